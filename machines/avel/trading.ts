import * as v from 'valibot';
import { defined } from '#machines/core/defined.ts';
import type { Favour, Refusal, Seat } from '#machines/core/game.ts';
import { withoutOne } from '#machines/core/lists.ts';
import { logged } from '#machines/core/log.ts';
import type { MoveRule } from '#machines/core/moves.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { fits } from './backpack.ts';
import { withHero } from './changes.ts';
import { gearOf, withItem, withoutItem } from './gear.ts';
import { enemiesOn, heroOf } from './lookups.ts';
import { itemField, move, ofItems, spiritField } from './move-parts.ts';
import { spiritName } from './names.ts';
import type { ItemId, Spirit } from './pieces.ts';
import type { Hero, PublicState, State } from './state.ts';

/** With no item and no spirit, it is a coin. */
interface Gift {
  readonly from: Seat;
  readonly to: Seat;
  readonly item?: ItemId;
  readonly spirit?: Spirit;
}

function noTrading(state: PublicState): Refusal | undefined {
  const { tile } = heroOf(state);
  const met = state.heroes.some((hero, seat) => seat !== state.active && hero.tile === tile);
  if (met && enemiesOn(state, tile).length === 0) return undefined;
  return refuse(cite('avel-trading'), 'Heroes trade only on one tile, with no monster there.');
}

/** The active hero both gives and receives. */
function partners({ heroes, active }: PublicState): Gift[] {
  return heroes.flatMap(({ tile }, seat) =>
    seat === active || tile !== heroes[active]?.tile
      ? []
      : [
          { from: active, to: seat },
          { from: seat, to: active },
        ],
  );
}

/** The giver and the taker after a gift. */
function handedOver(state: PublicState, { from, to, item, spirit }: Gift): [Hero, Hero] {
  const [giver, taker] = [heroOf(state, from), heroOf(state, to)];
  if (item !== undefined) {
    const held = defined(giver.items.find(({ id }) => id === item));
    return [withoutItem(giver, item), withItem(taker, held)];
  }
  if (spirit)
    return [
      { ...giver, spirits: withoutOne(giver.spirits, spirit) },
      { ...taker, spirits: [...taker.spirits, spirit] },
    ];
  return [
    { ...giver, coins: giver.coins - 1 },
    { ...taker, coins: taker.coins + 1 },
  ];
}

function giftName(state: PublicState, { item, spirit }: Gift): string {
  if (item !== undefined) return `the ${gearOf(state.components, item).name}`;
  return spirit ? spiritName(state, spirit) : 'a coin';
}

export function favourIn(state: PublicState, gift: Gift): Favour | undefined {
  return gift.from === state.active ? undefined : { from: gift.from, thing: giftName(state, gift) };
}

export function give(state: State, gift: Gift): State {
  const [{ from, to }, [giver, taker]] = [gift, handedOver(state, gift)];
  const next = withHero(withHero({ ...state, ongoing: null }, from, giver), to, taker);
  const rule = gift.spirit ? cite('avel-spirit-keeping') : cite('avel-trading');
  return logged(next, rule, { type: 'gave', seat: from, to, item: giftName(state, gift) });
}

/** The rule for one kind of gift, from the things of that kind that a hero has. */
const giving = <Thing>(
  things: (giver: Hero) => Thing[],
): Required<Omit<MoveRule<PublicState, Gift & Thing>, 'fields'>> => ({
  blocked: noTrading,
  candidates: (state) =>
    partners(state).flatMap((pair) =>
      things(heroOf(state, pair.from)).map((thing) => ({ ...pair, ...thing })),
    ),
  otherwise: () =>
    refuse(
      cite('avel-trading'),
      'Only what a hero has can pass between you and a hero on your tile.',
    ),
  check: (state, gift) =>
    fits(state.components, handedOver(state, gift)[1])
      ? undefined
      : refuse(cite('avel-backpack'), 'That would not fit in the backpack.'),
});

const between = { from: v.number(), to: v.number() };

export const tradingMoves = {
  giveItem: move(
    { ...between, ...itemField },
    giving(({ items }) => ofItems(items)),
  ),
  giveSpirit: move(
    { ...between, ...spiritField },
    giving(({ spirits }) => spirits.map((spirit) => ({ spirit }))),
  ),
  giveCoin: move(
    between,
    giving(({ coins }) => (coins > 0 ? [{}] : [])),
  ),
};
