import * as v from 'valibot';
import { reportWriter } from '#machines/core/companion/companion.ts';
import type { Refusal, Seat } from '#machines/core/game.ts';
import type { MoveIn } from '#machines/core/moves.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { whole } from '#machines/core/schemas.ts';
import { MONSTERS } from '../cards.ts';
import { NIGHT_ROUNDS, SEATS } from '../components.ts';
import { isLastRound, roundsIn, TOPICS, type State } from './state.ts';

/** The box's location cards and Monster cards together. */
export const MOST_CARDS = 85;
/** We have not seen the real cards, so these are only bounds that no table should reach. */
export const MOST_LUCK = 999;
export const MOST_HEALTH = 99;

const report = reportWriter<State>();
const player = whole(0, SEATS.max - 1);
const kid = whole(0, SEATS.max - 2);
const monster = v.picklist(MONSTERS);
const cards = whole(1, MOST_CARDS);

const isKid = ({ kids }: State, { kid }: { kid: number }): Refusal | undefined =>
  kid < kids.length ? undefined : refuse(cite('lane-players'), 'There are not that many Kids.');

const playsAKid = (seats: readonly Seat[], player: Seat): Refusal | undefined =>
  seats.includes(player)
    ? undefined
    : refuse(cite('lane-turn-order'), 'That player has no Kid to put there.');

const hasHealth = ({ night }: State): Refusal | undefined =>
  night ? undefined : refuse(cite('lane-night-setup'), 'The Monster has no health until Night.');

export const reports = {
  next: report({}),
  nextOldest: report({ player }, ({ kids, kid }, { player }) => playsAKid(kids.slice(kid), player)),
  encounter: report({}),
  ambush: report({}),
  explain: report({ topic: v.picklist(TOPICS) }, (state, { topic }) =>
    topic === 'health' ? hasHealth(state) : undefined,
  ),
  waitForNight: report({}, (state) =>
    isLastRound(state) ? refuse(cite('lane-day-length'), 'The Day is over anyway.') : undefined,
  ),
  unmask: report({ monster }),
  count: report({ cards }),
  confront: report({
    luck: whole(0, MOST_LUCK),
    weapons: whole(0, MOST_CARDS),
    extra: whole(-MOST_HEALTH, MOST_HEALTH),
  }),
  setHealth: report({ health: whole(0, MOST_HEALTH) }, hasHealth),
  correctKid: report({ kid }, isKid),
  correctStep: report(
    { step: v.picklist(['passive', 'influence', 'together']) },
    ({ night }, { step }) =>
      night || step !== 'passive'
        ? undefined
        : refuse(cite('lane-passive'), 'The passive power works only at Night.'),
  ),
  correctOrder: report(
    { player, kid },
    (state, fields) => isKid(state, fields) ?? playsAKid(state.kids, fields.player),
  ),
  correctRound: report({ round: whole(1, NIGHT_ROUNDS) }, (state, { round }) =>
    round <= roundsIn(state)
      ? undefined
      : refuse(cite('lane-day-length'), 'The Day does not have that many rounds.'),
  ),
  correctMonster: report({ monster }),
  correctCount: report({ cards }),
};

export type Report = MoveIn<typeof reports>;
