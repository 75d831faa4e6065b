import * as v from 'valibot';
import { expect, test } from 'vitest';
import { BOX } from '#machines/avel/box.ts';
import { ComponentsSchema, type Components } from '#machines/avel/components.ts';
import { gearOf } from '#machines/avel/gear.ts';
import { priceText } from '#machines/avel/names.ts';
import { COLOURS, MAGIC, SCENARIOS } from '#machines/avel/pieces.ts';
import { unique } from '#machines/core/lists.ts';
import { listed, plural } from '#machines/core/words.ts';
import { loadCatalogue } from '#src/catalogue/load.ts';
import { fact } from '../coverage/rules-met.ts';

const { rules } = loadCatalogue();
const text = (id: string) => rules.get(id)!.text;
const dice = ({ black, purple }: { black: number; purple: number }) =>
  [black && `${black} black`, purple && `${purple} purple`].filter(Boolean).join(', ');
const prize = ({ coins, items, upgrades }) =>
  listed(
    [items && 'an item', upgrades && 'an upgrade', coins && plural(coins, 'coin')].filter(Boolean),
  );
const listIn = (id: string) => text(id).split('\n').slice(1).filter(Boolean);
const expectList = (id: string, lines: string[]) =>
  fact(
    id,
    listIn(id),
    lines.map((line) => expect.stringContaining(line)),
  );

test('avel-base-components, avel-components, avel-equipment-mix: the counts are those of the two boxes', () => {
  const kinds = (kind: string) => BOX.monsters.filter((monster) => monster.kind === kind).length;
  expect(['small', 'big', 'hunter'].map(kinds)).toEqual([24, 6, 6]);
  const shapes = (shape: string) => BOX.items.filter((item) => item.shape === shape).length;
  fact('avel-equipment-mix', ['weapon', 'shield', 'helmet', 'elixir'].map(shapes), [6, 6, 6, 7]);
});

test.each(COLOURS)('avel-small-%s lists the monsters that the game deals', (colour) => {
  const monsters = BOX.monsters.filter(
    (monster) => monster.kind === 'small' && monster.colour === colour,
  );
  expectList(
    `avel-small-${colour}`,
    monsters.map((monster) => `${monster.toughness}: ${dice(monster)}; ${prize(monster.reward)}`),
  );
});

test('the entries for tokens, prices and hunters list what the game uses', () => {
  const { immediate, permanent } = BOX.moonMonster;
  expectList(
    'avel-token-values',
    [...immediate, ...permanent].map((token) => `: ${token.colour}; ${dice(token)}`),
  );
  expectList(
    'avel-oberon-price-list',
    MAGIC.map((item) => `${gearOf(BOX, item).name}: ${priceText(BOX.oberon[item])}`),
  );
  const hunters = BOX.monsters.filter(({ kind }) => kind === 'hunter');
  expectList(
    'avel-hunter-values',
    hunters.map(
      (hunter) => `${hunter.name}, ${hunter.colour} ${hunter.toughness}: ${dice(hunter)};`,
    ),
  );
  const { blank, attack, defence } = BOX.walk;
  fact(
    'avel-walk-faces',
    text('avel-walk-faces'),
    expect.stringContaining(
      `${blank} tile on a blank, ${attack} tiles on an attack and ${defence} tiles on a defence`,
    ),
  );
  expect(text('avel-feel')).toContain(`${BOX.feel} times in 6`);
});

test('the entries for the scenarios state what the game uses', () => {
  for (const [id, trio] of [
    ['avel-amphioze-values', BOX.amphiozes],
    ['avel-dugbeetle-values', BOX.dugbeetles],
  ] as const) {
    expect(text(id)).toContain(listed(trio.toughness, 'or'));
    expectList(
      id,
      COLOURS.map((colour) => `${colour}: ${dice(trio.dice[colour])}`),
    );
  }
  expectList(
    'avel-scenario-maps',
    SCENARIOS.map((scenario) => listed(BOX.maps[scenario].map(({ name }) => name))),
  );
  const { start, cost, firstPower, secondPower, colours } = BOX.machines;
  expect(text('avel-machine-tracks')).toContain(
    `from level ${firstPower}, and its second at level ${secondPower}`,
  );
  expectList('avel-machine-tracks', [
    `starts on level ${listed(unique(start), 'or')}`,
    listed(cost, 'or'),
    `${colours.reroll} rerolls, ${colours.heal} heals and ${colours.move} moves`,
  ]);
  expectList(
    'avel-supplies-needed',
    BOX.needed.slice(1).map(({ wall }) => `${wall} of each`),
  );
});

test('avel-moon-monster-toughness: the entry gives the Beast’s figures', () => {
  const [, two, three, four] = BOX.beast.toughness;
  expect(text('avel-moon-monster-toughness')).toContain(
    `${two} for one or two players, ${three} for three and ${four} for four`,
  );
});

test.each<[string, (box: Components) => unknown]>([
  ['no battle can be won', (box) => box.dice.green.fill('blank')],
  ['unbeatable', (box) => box.dice.purple.fill('defence')],
  ['must include the alchemist, quarry', (box) => (box.deck[3] = 'lake')],
  ['before the Black Moon', (box) => (box.moon.start[0] = 12)],
  ['more supplies than setup leaves', (box) => (box.needed[1]!.trap = 2)],
  ['a power of its own', (box) => (box.machines.colours.heal = 'blue')],
  ['needs a direction', (box) => delete box.moonMonster.immediate[0]!.direction],
  ['cannot be reached', (box) => (box.maps['jump-the-castle'][0]!.plans[0]!.half = [6, 14])],
  ['two tiles lie on one spot', (box) => (box.maps.basic.plans[0]!.spots[0] = [0, 0])],
  ['a mark is on no tile', (box) => (box.maps.basic.plans[0]!.crater = 13)],
  ['this map needs: crater', (box) => delete box.maps.basic.plans[0]!.crater],
])('a box is refused with its reason: %s', (reason, spoil) => {
  const box = structuredClone(BOX);
  spoil(box);
  expect(v.safeParse(ComponentsSchema, box).issues?.[0].message).toContain(reason);
});
