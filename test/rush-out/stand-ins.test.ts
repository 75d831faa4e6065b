import * as v from 'valibot';
import { expect, test } from 'vitest';
import { unique } from '#machines/core/lists.ts';
import { listed } from '#machines/core/words.ts';
import { BOX } from '#machines/rush-out/box.ts';
import { EFFECTS } from '#machines/rush-out/components.ts';
import { CHARACTERS, faceName, SPELL_NAMES } from '#machines/rush-out/names.ts';
import { ComponentsSchema } from '#machines/rush-out/components-schema.ts';
import { loadCatalogue } from '#src/catalogue/load.ts';
import { fact } from '../coverage/rules-met.ts';

const { rules } = loadCatalogue();
const text = (id: string) => rules.get(id)!.text;
/** Checks that an entry gives the machine's value, in these words. */
const states = (id: string, words: string) => fact(id, text(id), expect.stringContaining(words));

test('the entries state the dice, characters, Dragon tile and reactions that the game uses', () => {
  states('rush-die-faces', listed(BOX.faces.map(faceName)));
  BOX.characters.forEach((symbol, hero) =>
    states('rush-characters', `${CHARACTERS[hero + 1]}'s Star is a ${faceName(symbol)}`),
  );
  states('rush-dragon-stars', `takes ${BOX.dragonStars} Stars`);
  const { roll, other } = BOX.reactions;
  states('rush-bot-speed', `${roll / 1000} seconds after a roll, and ${other / 1000}`);
});

test('rush-components: the 29 Ordeals and 47 Spells are as their entries say', () => {
  states(
    'rush-components',
    `${BOX.spells.length} Spell cards and ${BOX.ordeals.length} Ordeal cards`,
  );
  const spaces = [...BOX.ordeals, ...BOX.spells].map(({ needs }) => needs.length);
  fact('rush-card-size', Math.min(...spaces), 3);
  for (const { needs, banner } of BOX.ordeals) {
    const alike = BOX.ordeals.filter((card) => card.needs.length === needs.length);
    states('rush-ordeal-mix', `${alike.length} need ${needs.length} dice`);
    expect([unique(needs).length, banner !== null]).toEqual([1, needs.length > 3]);
  }
  for (const effect of EFFECTS) {
    const cards = BOX.spells.filter((card) => card.effect === effect);
    const sizes = listed(unique(cards.map(({ needs }) => needs.length)).sort(), 'or');
    states('rush-spell-mix', `${cards.length} ${SPELL_NAMES[effect]} cards of ${sizes} dice`);
    expect(unique(cards.map(({ banner }) => banner !== null))).toEqual([effect === 'gust']);
  }
});

test.each([0, 1, 2])('rush-deck-sizes states row %i of the deck sizes', (row) => {
  const [relaxed, timed] = [BOX.decks.relaxed[row]!, BOX.decks.realTime[row]!];
  states(
    'rush-deck-sizes',
    `${row + 2} heroes: ${timed.heroes} Ordeals against ${timed.sorcerer} Spells in real time, and ${relaxed.heroes} against ${relaxed.sorcerer} when relaxed`,
  );
});

const swords = (length: number) => ({ needs: Array(length).fill('sword'), banner: null });

test.each([
  [{ faces: ['sword', 'sword', 'shield', 'key', 'torch', 'star'] }, 'a Potion, which no die shows'],
  [{ faces: ['sword', 'sword', 'shield', 'key', 'torch', 'potion'] }, 'needs a Star'],
  [{ ordeals: [...BOX.ordeals, swords(7)] }, 'two heroes have only 6 dice'],
  [{ spells: [...BOX.spells, { ...swords(6), effect: 'gust' }] }, 'the sorcerer has only 5 dice'],
  [{ ordeals: BOX.ordeals.slice(0, 10) }, 'too few Ordeals'],
  [{ spells: BOX.spells.slice(0, 10) }, 'too few Spells'],
])('values that could not be played are refused with the reason (%#)', (change, reason) => {
  expect(() => v.parse(ComponentsSchema, { ...BOX, ...change })).toThrow(new RegExp(reason, 'i'));
});
