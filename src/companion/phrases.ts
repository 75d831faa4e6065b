// Parts of a guide that several games share.
import type { CompanionTypes } from '#machines/core/companion/companion.ts';
import type { Seat } from '#machines/core/game.ts';
import { resultTitle } from '#src/play/game/titles.ts';
import type { Choice, Counter, Moment, Prompt } from './guide.ts';

/** Equal choices. Each is a button, and the first is also how play goes on. */
export function pickOne<Report>(
  choices: readonly Choice<Report>[],
): Pick<Prompt<Report>, 'next' | 'choices'> {
  return { next: choices[0], choices };
}

/** `team` is what to call several winners, if they are not to be named. */
export function whoWins({ winners = [], names }: Moment<CompanionTypes>, team?: string): string {
  return resultTitle({ winners }, names, team);
}

export function turnCounter<Report>(
  names: readonly string[],
  value: number,
  correct: (seat: Seat) => Report,
): Counter<Report> {
  return { label: 'Whose turn', value, min: 0, max: names.length - 1, words: names, correct };
}
