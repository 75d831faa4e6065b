import { expect, test } from 'vitest';
import { sum } from '#machines/core/lists.ts';
import { listed } from '#machines/core/words.ts';
import { BOX } from '#machines/patatrap-quest/box.ts';
import { ADVENTURES, TRAPDOORS } from '#machines/patatrap-quest/components.ts';
import { ITEM_NAMES, TRAPDOOR_NAMES } from '#machines/patatrap-quest/names.ts';
import { loadCatalogue } from '#src/catalogue/load.ts';
import { fact } from '../coverage/rules-met.ts';

const { rules } = loadCatalogue();
const text = (id: string) => rules.get(id)!.text;
const states = (id: string, words: string) => fact(id, text(id), expect.stringContaining(words));
const mixes = Object.values(BOX.adventures);

test('patatrap-components: the stand-ins come to 24 trapdoors, 48 cards and 82 Items', () => {
  const needed = TRAPDOORS.map((kind) => Math.max(...mixes.map((mix) => mix.trapdoors[kind] ?? 0)));
  expect(sum(needed)).toBe(24);
  expect(sum(mixes.flatMap((mix) => Object.values(mix.cards)))).toBe(48);
  expect(sum(Object.values(BOX.supply))).toBe(82);
});

test.each(ADVENTURES)('the entry for %s lists what the game deals', (adventure) => {
  const id = adventure === 'shlob' ? 'patatrap-shlob-mix' : `patatrap-${adventure}`;
  const [, trapdoors, cards] = /Trapdoors: (.*)\n.*Cards: (.*)/.exec(text(id))!;
  const mix = BOX.adventures[adventure];
  for (const [kind, n] of Object.entries(mix.trapdoors))
    fact(id, trapdoors, expect.stringContaining(`${n} ${TRAPDOOR_NAMES[kind]}`));
  for (const [kind, n] of Object.entries(mix.cards))
    fact(id, cards, expect.stringContaining(`${n} ${ITEM_NAMES[kind]}`));
});

test('the entries for the supply, dice, board and capacity state what the game uses', () => {
  const { supply, dice, board, capacity } = BOX;
  for (const [kind, n] of Object.entries(supply))
    states('patatrap-item-mix', `${n} ${ITEM_NAMES[kind]}`);
  states('patatrap-dice-faces', `white die shows ${dice.white.join(', ')}.`);
  states('patatrap-dice-faces', `yellow die shows ${dice.yellow.filter(Number).join(', ')} and`);
  states('patatrap-board-layout', listed(board.torches.map((space) => space + 1)));
  states('patatrap-board-layout', `Gargoyle's Tower stands between ${board.gargoyle} and`);
  states('patatrap-board-layout', `Raven's Tower between ${board.raven} and`);
  states('patatrap-capacity', `holds ${capacity} Items`);
});
