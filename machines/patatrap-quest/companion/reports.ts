import * as v from 'valibot';
import { reportWriter } from '#machines/core/companion/companion.ts';
import type { Refusal, Seat } from '#machines/core/game.ts';
import type { MoveIn } from '#machines/core/moves.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { whole } from '#machines/core/schemas.ts';
import { ADVENTURES, CARDS_TO_WIN, SEATS } from '../components.ts';
import { adventuresLeft } from '../great-adventure.ts';
import { current, DOORS, played, type State } from './state.ts';

/** The box holds this many Item tokens in all. */
export const MOST_COINS = 82;

const report = reportWriter<State>();
const player = whole(0, SEATS.max - 1);
const Coins = whole(0, MOST_COINS);

const isSeated = ({ daredevils }: State, { player }: { player: Seat }): Refusal | undefined =>
  player < daredevils.length ? undefined : refuse(cite('patatrap-players'), 'Nobody sits there.');

export const reports = {
  next: report({}),
  begin: report({ adventure: v.picklist(ADVENTURES) }, (state, { adventure }) =>
    adventuresLeft(state).includes(adventure)
      ? undefined
      : refuse(cite('patatrap-great-adventure'), 'That adventure has been played.'),
  ),
  start: report({ player }, isSeated),
  reroll: report({}, (state) =>
    current(state).awake ? undefined : refuse(cite('patatrap-reroll'), 'Your Familiar is Asleep.'),
  ),
  wake: report({}, (state) =>
    current(state).awake
      ? refuse(cite('patatrap-wake-already-awake'), 'Your Familiar is already Awake.')
      : undefined,
  ),
  open: report({ door: v.picklist(DOORS) }),
  climb: report({}),
  hit: report({}),
  miss: report({}),
  setAside: report(
    { coins: v.array(v.strictObject({ silver: Coins, gold: Coins })) },
    (state, { coins }) =>
      coins.length === state.daredevils.length
        ? undefined
        : refuse(cite('patatrap-great-adventure'), 'Every player sets coins aside.'),
  ),
  correctTurn: report({ player }, isSeated),
  correctFamiliar: report({ player, awake: v.boolean() }, isSeated),
  correctCards: report({ player, cards: whole(0, CARDS_TO_WIN) }, isSeated),
  correctCoins: report(
    { player, haul: whole(0, ADVENTURES.length), coin: v.picklist(['silver', 'gold']), to: Coins },
    (state, fields) =>
      fields.haul < played(state)
        ? isSeated(state, fields)
        : refuse(cite('patatrap-great-adventure'), 'That adventure has not been played.'),
  ),
};

export type Report = MoveIn<typeof reports>;
