// The buttons and lines that several prompts share.
import type { Seat } from '#machines/core/game.ts';
import { nth } from '#machines/core/lists.ts';
import { cite } from '#machines/core/rule-id.ts';
import { lockIn } from '#machines/key-to-the-kingdom/companion/flight.ts';
import type { KeyCompanion } from '#machines/key-to-the-kingdom/companion/index.ts';
import type { Report } from '#machines/key-to-the-kingdom/companion/reports.ts';
import { current } from '#machines/key-to-the-kingdom/companion/state.ts';
import { rivals } from '#machines/key-to-the-kingdom/state.ts';
import type { Choice, Guide, Line, Moment } from '#src/companion/guide.ts';

export type Now = Moment<KeyCompanion>;
export type Prompts = Guide<KeyCompanion>['prompts'];

type Button = Choice<Report>;

export const line = (rule: Line['rule'], text: string, ...pictures: string[]): Line => ({
  rule,
  text,
  pictures,
});

export const KING: Button = {
  label: 'King caught someone',
  picture: 'king',
  report: { type: 'kingCaught' },
};
export const WHITE_DAGGER: Button = {
  label: 'White Dagger',
  picture: 'white-dagger',
  report: { type: 'hazard' },
};
export const BLACK_DAGGER: Button = {
  label: 'Black Dagger',
  picture: 'black-dagger',
  report: { type: 'fight' },
};
export const SITES: Button[] = [
  { label: 'Ring of Stones', picture: 'magic', report: { type: 'ring' } },
  { label: 'Wizard of Plenty', picture: 'wizard', report: { type: 'wizard' } },
  { label: 'Snake Pit', picture: 'cobra', report: { type: 'snakePit' } },
];
export const STOP: Button = { label: 'Skip the last throws', report: { type: 'stop' } };

export const eight = ({ state }: Now): Button => ({
  label: 'I threw a winning 8',
  picture: 'die-8',
  report: { type: 'eight', player: state.active },
});

/** Names the next player, unless this one's last throw must be dealt with first. */
export function nextLabel({ state, names }: Now): string {
  const [next] = rivals(lockIn(state));
  const { throwsLeft } = current(state);
  const isLast = throwsLeft !== null && throwsLeft <= Number(state.throwIsDue);
  return next === undefined || isLast ? 'Next' : `Next: ${nth(names, next)}`;
}

export const nextPlayer = (now: Now): Button => ({
  label: nextLabel(now),
  report: { type: 'next' },
});

/** A button for each player. Those of whom it cannot be true are left off the screen. */
export function forEachPlayer(
  { names }: Now,
  type: 'start' | 'capture' | 'cast' | 'jail' | 'release' | 'threw' | 'eight' | 'bringOut',
  label = (name: string): string => name,
): Button[] {
  return names.map((name, player) => ({ label: label(name), report: { type, player } }));
}

export const activeName = ({ names, state }: Now): string => nth(names, state.active);

export const namesOf = ({ names }: Now, seats: readonly Seat[]): string[] =>
  seats.map((seat) => nth(names, seat));

export const countEveryThrow = ({ state }: Now): Line[] =>
  state.winner === null
    ? []
    : [line(cite('key-flee-throws'), 'Every throw here uses up one of your last throws.')];
