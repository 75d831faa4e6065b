// What the players are called, and the button that passes the turn.
import { nth } from '#machines/core/lists.ts';
import type { LaneCompanion } from '#machines/misfortune-lane/companion/index.ts';
import type { Report } from '#machines/misfortune-lane/companion/reports.ts';
import { hasLoneKidPlayer, isLastKid } from '#machines/misfortune-lane/companion/state.ts';
import { MONSTER_SEAT } from '#machines/misfortune-lane/components.ts';
import type { Choice, Moment } from '#src/companion/guide.ts';

export type Now = Moment<LaneCompanion>;

export const THE_MONSTER = 'The Monster';
export const ALL_KIDS = 'All the Kids';

export function kidName({ state, names }: Now, kid = state.kid): string {
  const name = nth(names, nth(state.kids, kid));
  return hasLoneKidPlayer(state) ? `${name}’s ${kid === 0 ? 'older' : 'younger'} Kid` : name;
}

export function monsterName({ names }: Now): string {
  const name = nth(names, MONSTER_SEAT);
  return name === THE_MONSTER ? name : `${name}, the Monster`;
}

export const goOn = (label: string): Choice<Report> => ({ label, report: { type: 'next' } });

export const endTurn = (now: Now): Choice<Report> =>
  goOn(`Next: ${isLastKid(now.state) ? 'the Monster' : kidName(now, now.state.kid + 1)}`);
