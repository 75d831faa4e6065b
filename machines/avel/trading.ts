import type { Refusal, Seat } from '#machines/core/game.ts';
import { withoutOne } from '#machines/core/lists.ts';
import { logged } from '#machines/core/log.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { fits } from './backpack.ts';
import { withHero } from './changes.ts';
import { gearOf, withItem, withoutItem } from './gear.ts';
import type { MoveOf, MoveRule, MoveRules } from './moves.ts';
import { spiritName } from './names.ts';
import type { Hero, Table } from './state.ts';
import { enemiesOn, heroOf, present } from './table.ts';

type Gift = MoveOf<'giveItem' | 'giveSpirit' | 'giveCoin'>;

function noTrading(table: Table): Refusal | undefined {
  const { tile } = heroOf(table);
  const met = table.heroes.some((hero, seat) => seat !== table.active && hero.tile === tile);
  if (met && enemiesOn(table, tile).length === 0) return undefined;
  return refuse(cite('avel-trading'), 'Heroes trade only on one tile, with no monster there.');
}

/** The active hero both gives and receives. */
function partners({ heroes, active }: Table): { from: Seat; to: Seat }[] {
  const pairs: { from: Seat; to: Seat }[] = [];
  heroes.forEach(({ tile }, seat) => {
    if (seat === active || tile !== heroes[active]?.tile) return;
    pairs.push({ from: active, to: seat }, { from: seat, to: active });
  });
  return pairs;
}

function handedOver(giver: Hero, taker: Hero, gift: Gift): [Hero, Hero] {
  if (gift.type === 'giveCoin')
    return [
      { ...giver, coins: giver.coins - 1 },
      { ...taker, coins: taker.coins + 1 },
    ];
  if (gift.type === 'giveSpirit') {
    return [
      { ...giver, spirits: withoutOne(giver.spirits, gift.spirit) },
      { ...taker, spirits: [...taker.spirits, gift.spirit] },
    ];
  }
  return [
    withoutItem(giver, gift.item),
    withItem(taker, present(giver.items.find(({ id }) => id === gift.item))),
  ];
}

function giving<G extends Gift>(
  rule: RuleId,
  gifts: (giver: Hero, between: { from: Seat; to: Seat }) => G[],
  name: (table: Table, gift: G) => string,
): MoveRule<G> {
  const after = (table: Table, gift: G): [Hero, Hero] =>
    handedOver(heroOf(table, gift.from), heroOf(table, gift.to), gift);
  return {
    bar: noTrading,
    offers(table) {
      const offered: G[] = [];
      for (const between of partners(table))
        offered.push(...gifts(heroOf(table, between.from), between));
      return offered;
    },
    stray: () =>
      refuse(
        cite('avel-trading'),
        'Only what a hero has can pass between you and a hero on your tile.',
      ),
    check: (table, gift) =>
      fits(table.components, after(table, gift)[1])
        ? undefined
        : refuse(cite('avel-backpack'), 'That would not fit in the backpack.'),
    apply(state, gift) {
      const [giver, taker] = after(state, gift);
      const next = withHero(
        withHero({ ...state, ongoing: null }, gift.from, giver),
        gift.to,
        taker,
      );
      return logged(next, rule, {
        type: 'gave',
        seat: gift.from,
        to: gift.to,
        item: name(state, gift),
      });
    },
  };
}

export const tradingMoves: MoveRules<Gift['type']> = {
  giveItem: giving(
    cite('avel-trading'),
    ({ items }, { from, to }) => items.map(({ id }) => ({ type: 'giveItem', from, to, item: id })),
    ({ components }, { item }) => `the ${gearOf(components, item).name}`,
  ),
  giveSpirit: giving(
    cite('avel-spirit-keeping'),
    ({ spirits }, { from, to }) =>
      spirits.map((spirit) => ({ type: 'giveSpirit', from, to, spirit })),
    (table, { spirit }) => spiritName(table, spirit),
  ),
  giveCoin: giving(
    cite('avel-trading'),
    ({ coins }, { from, to }) => (coins > 0 ? [{ type: 'giveCoin', from, to }] : []),
    () => 'a coin',
  ),
};
