import { expect, test } from 'vitest';
import { game as key } from '#machines/key-to-the-kingdom/index.ts';
import { game } from '#machines/patatrap-quest/index.ts';
import { boxInFile } from '#src/box/open-file.ts';

const CLEAN = `{
  "format": "tableside-box",
  "version": 1,
  "game": "patatrap-quest",
  "components": {
    "capacity": 5,
    "dice": { "white": [1, 1, 2, 2, 3, 4], "yellow": [1, 2, 3, 3, "wake", "wake"] }
  }
}`;

const open = (text: string) => boxInFile(game, new Blob([text]));
const inChat = (text: string) => `Here it is:\n\n\`\`\`json\n${text}\n\`\`\`\nHave fun!`;

test.each([
  ['trailing commas', CLEAN.replace('"wake"] }', '"wake",], },')],
  ['comments', `// Mine\n${CLEAN.replace('5,', '5, // "was" 4\n/* the dice */')}`],
  ['curly quotes', CLEAN.replace(/"([^"]*)"/g, '“$1”')],
  ['one curly quote', CLEAN.replace('"wake"]', '"wake”]')],
  ['German quotes', CLEAN.replace(/"([^"]*)"/g, '„$1“')],
  ['single quotes and bare keys', CLEAN.replace(/"(\w+)":/g, '$1:').replaceAll('"', "'")],
  ['odd spaces', CLEAN.replaceAll('  ', '\u00A0\u2003').replaceAll(': ', ':\u200B')],
  ['a chat’s code fence', inChat(CLEAN)],
  ['capitals', CLEAN.toUpperCase()],
  ['a note', CLEAN.replace('{', '{ "note": "Grandma’s copy",')],
])('a file with %s reads like the clean one', async (_, text) => {
  expect(text).not.toBe(CLEAN);
  expect(await open(text)).toEqual(await open(CLEAN));
});

test('mending a file’s quotes leaves those inside a name', async () => {
  const monster = { ...key.components.monsters[0], name: 'The Giant’s “Pet” Rat' };
  const components = { monsters: [monster] };
  const text = JSON.stringify({ format: 'tableside-box', version: 1, game: key.slug, components });
  const typed = text.replace('"version"', '“version”').replace('"kind"', '"Kind"');
  expect((await boxInFile(key, new Blob([typed]))).components.monsters).toEqual([monster]);
});

test.each([
  [CLEAN.replace('5,', '5, "capacity": 4,'), '"capacity" is given twice, on line 6.'],
  [CLEAN.replace('5,', '5,\n"Capacity": 4,'), 'given twice, on lines 6 and 7.'],
  [CLEAN.replace('1,\n', '1,\n"goldFrom": "3",\n'), 'Line 4: Its "goldFrom" is misplaced'],
  [CLEAN.replace('1,\n', '1,\n"capacty": 3,\n'), 'Line 4: Its "capacty" is misplaced'],
  [CLEAN.replace('"white"', '"goldFrom": 3, "white"'), 'Line 7: Its "dice.goldFrom" is not a'],
  [inChat(CLEAN.replace('5,', '9,')), 'Line 9: Its "capacity" must be at most 8'],
  [CLEAN.replace('5,', '5'), 'typing mistake near line 7'],
  [CLEAN.slice(0, -4), 'cut short'],
  [inChat(CLEAN) + inChat(CLEAN), 'more than one block'],
  ['['.repeat(100_000), 'nests more than'],
  ['Dear Sam', 'not a Tableside file'],
  ['{ "format": "tableside-save", "version": 1, "moves": [] }', 'It is a saved game'],
])('faulty file %# is refused, with its line if it has one', async (text, message) => {
  await expect(open(text)).rejects.toThrow(message);
});
