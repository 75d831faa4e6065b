import type { EventOf, GameTypes } from '#machines/core/game.ts';
import type { Line, Sight } from '#machines/core/host/sight.ts';
import type { Decision } from '#machines/core/review/decisions.ts';
import type { Findings, Review } from '#machines/core/review/review.ts';
import type { TurningPoint } from '#machines/core/review/turning-points.ts';
import { plural } from '#machines/core/words.ts';

const MOST_LINES = 2;

export type Moment<T extends GameTypes> = TurningPoint | Decision<T>;

/** The move that a moment is about, counted from 1. */
export const moveOf = <T extends GameTypes>({ kind, moves }: Moment<T>): number =>
  kind === 'turn' ? moves : moves + 1;

/** In the order of play. A decision that was also a turning point is told once, as the decision. */
export function momentsOf<T extends GameTypes>({ turns, findings }: Review<T>): Moment<T>[] {
  const decisions = [
    ...(findings?.mistakes ?? []),
    ...(findings?.praised ? [findings.praised] : []),
  ];
  const others = turns.filter((turn) => !decisions.some((each) => moveOf(each) === turn.moves));
  return [...others, ...decisions].sort((a, b) => moveOf(a) - moveOf(b));
}

export function titleOf<T extends GameTypes>(moment: Moment<T>, { findings }: Review<T>): string {
  if (moment.kind === 'good') return 'Well played';
  if (moment.kind === 'turn') {
    if (moment.byLuck) return moment.swing > 0 ? 'A stroke of luck' : 'Bad luck';
    return moment.swing > 0 ? 'The game swung your way' : 'The game swung against you';
  }
  const [worst, second] = findings?.mistakes ?? [];
  return second && moment.moves === worst?.moves ? 'Your costliest decision' : 'There was better';
}

/** The lines that tell what a move did: its news, or else its last lines. */
export function tellingLines<T extends GameTypes>(
  { log, moves }: Sight<T>,
  isNews: (event: EventOf<T>) => boolean,
): Line<T>[] {
  const lines = log.filter((line) => line.moves === moves);
  const news = lines.filter(({ event }) => isNews(event));
  return news.length > 0 ? news.slice(0, MOST_LINES) : lines.slice(-MOST_LINES);
}

/** Tells luck from play. */
export function verdictOf<T extends GameTypes>(
  { judged, sound, mistakes }: Findings<T>,
  fortune: NonNullable<Review<T>['fortune']>,
  won: boolean,
): string {
  const luck = {
    good: 'Luck was with you',
    even: 'Luck was about even',
    bad: 'Luck was against you',
  };
  if (judged === 0) return `${luck[fortune]}. You had no decision that we can judge.`;
  const slips = judged - sound;
  const play =
    slips === 0
      ? `We found no fault in your ${plural(judged, 'decision')}`
      : `${slips} of your ${plural(judged, 'decision')} could have been better`;
  const shown = slips > mistakes.length ? ` The ${mistakes.length} costliest are here.` : '';
  const both = `${luck[fortune]}. ${play}.${shown}`;
  if (won) return fortune !== 'good' && slips === 0 ? `You earned this win. ${both}` : both;
  if (fortune === 'bad' && slips === 0) return `That was bad luck, and not bad play. ${play}.`;
  return both;
}
