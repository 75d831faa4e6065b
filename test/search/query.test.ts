import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { wordsSinceAsking } from '#src/search/focus.ts';
import { wordsOf } from '#src/search/language/words.ts';
import { readQuery } from '#src/search/query.ts';
import { rank } from '#src/search/rank.ts';
import { unknownThing } from '#src/search/unknown-thing.ts';
import { makeWordList, parseWordList } from '#src/search/word-list.ts';
import { serveSmallGames } from './small-games.ts';

const { library, engine, close } = await serveSmallGames();
afterAll(close);
const [keep, reef] = await Promise.all(library.games.map((game) => library.index(game)));
const read = (text, index = keep) => readQuery(text, index);
const terms = (text) => wordsOf(text).map(({ term }) => term);
const subjects = async (text) =>
  (await read(text)).concepts.flatMap(({ finds, word }) => (finds ? word.text : []));
const found = async (text, index = keep) =>
  rank(await read(text, index), index).map(({ entry }) => entry.id);

describe('words', () => {
  test.each([
    ['three', '3'],
    ['threw', 'throwing'],
    ['die', 'dice'],
    ['color', 'colours'],
    ['Oberon’s', 'oberon'],
    ['can’t', 'cant'],
    ['“DÚNGEON”?!', 'dungeon'],
  ])('%s is read as %s', (typed, plain) => {
    expect(terms(typed)).toEqual(terms(plain));
  });

  test('question words find nothing by themselves', async () => {
    expect(await subjects('What happens if I have to leave the dungeon?')).toEqual([
      'leave',
      'dungeon',
    ]);
    expect(await subjects('can I')).toEqual([]);
  });

  test('an entry need not hold every word', async () => {
    expect((await found('steal the shiny treasure'))[0]).toBe('keep-steal');
  });

  test.each([
    ['the unfinished last word', 'leave dung', 'keep-dungeon'],
    ['a word typed as two', 'trap door', 'keep-trapdoor'],
    ['a comparative of a synonym', 'faster ', 'keep-trapdoor'],
  ])('%s is understood', async (_, text, id) => {
    expect((await found(text))[0]).toBe(id);
    expect((await read(text)).corrections).toEqual([]);
  });

  test('a word list gives back its words', () => {
    const words = fc.uniqueArray(fc.stringMatching(/^[abł3]{1,30}$/u));
    fc.assert(
      fc.property(words, (list) => {
        expect(parseWordList(makeWordList(list.sort()))).toEqual(list);
      }),
    );
  });
});

test('Pagefind’s places are the layout’s', async () => {
  const occurrences = await keep.find(terms('dragon'));
  const fields = [...occurrences].map(([record, { places }]) => [
    keep.entries[record].id,
    places.map((place) => keep.passages[record][place].field).sort(),
  ]);
  expect(Object.fromEntries(fields)).toEqual({
    'keep-dragon': ['asks', 'lead', 'title'],
    'keep-dragon-asleep': ['asks', 'lead'],
  });
  expect([...(await keep.find(terms('snoring dragon'))).keys()]).toHaveLength(1);
  expect((await keep.find(terms('dragon snoring'))).size).toBe(0);
});

describe('spelling', () => {
  test.each([
    ['oberron', 'oberon'],
    ['dungoen', 'dungeon'],
    ['Tresure', 'treasure'],
    ['fammilier', 'familiar'],
    ['stealtreasure', 'steal treasure'],
  ])('%s is corrected to %s, and the correction is reported', async (typed, meant) => {
    expect((await read(`${typed}?`)).corrections).toEqual([{ typed, meant }]);
  });

  test.each([
    'ride',
    'fail',
    'xylophone',
    '33',
    'tide',
    'so this time it is the turn of Robi and she is by the door',
  ])('"%s" is left alone', async (typed) => {
    expect((await read(`${typed}?`)).corrections).toEqual([]);
  });
});

describe('synonyms', () => {
  test.each([
    ['jail', keep, 'keep-dungeon'],
    ['I am locked up', keep, 'keep-dungeon'],
    ['pets', reef, 'reef-reroll'],
  ])('"%s" finds its entry', async (text, index, id) => {
    expect((await found(text, index))[0]).toBe(id);
  });

  test("a glossary's synonym holds only in its own game", async () => {
    expect(await found('pet?')).toEqual([]);
  });

  test('the typed word beats its synonym', async () => {
    expect(await found('rob')).toEqual(['keep-rob', 'keep-steal']);
    expect(await found('steal')).toEqual(['keep-steal', 'keep-rob']);
  });
});

describe('a story', () => {
  test('its question is found where the verb comes first', () => {
    const words = wordsOf('we can see the dragon so can I creep past');
    expect(words[wordsSinceAsking(words).indexOf(0)].start).toBe(
      'we can see the dragon so '.length,
    );
  });

  test('a situation beats the entry that names its noun', async () => {
    expect((await found('the dragon'))[0]).toBe('keep-dragon');
    const story = 'the dragon is on the bridge and the dragon is snoring so can I creep past it';
    expect((await found(story))[0]).toBe('keep-dragon-asleep');
  });
});

describe('a thing that the game does not have', () => {
  test.each([
    ['what do I roll to beat the Dragon Pirate card', 'Dragon Pirate card'],
    ['what does the hourglass do', 'hourglass'],
    ['can I steal the dragon card', undefined],
    ['can I steal Hannah’s card', undefined],
  ])('in "%s" is %s', async (text, name) => {
    expect(unknownThing(text, await read(text))).toBe(name);
  });
});

describe('scope', () => {
  test.each(['tide in coral reef', 'Coarl Reef: tide'])(
    '"%s" overrules the choice',
    async (text) => {
      expect(await engine.search(text, 'keep')).toMatchObject({ game: 'reef', unnamed: 'tide' });
    },
  );

  test('a game that the site does not cover is noticed', async () => {
    expect((await read('roll the dice in monopoly')).namesOtherGame).toBe(true);
    expect((await read('roll the dice')).namesOtherGame).toBe(false);
  });
});
