import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boxFile } from '#machines/core/box-format.ts';
import { writeDiary } from '#machines/core/companion/diary.ts';
import { Unreadable } from '#machines/core/reading.ts';
import { writeSave } from '#machines/core/save-format.ts';
import { toSave } from '#machines/core/save.ts';
import { playOut } from '#machines/core/simulation.ts';
import * as playable from '#machines/patatrap-quest/index.ts';
import { listDiaries } from '#src/companion/diaries.ts';
import { BACKUP_LIMITS, readBackup, writeBackup } from '#src/data/backup.ts';
import { restore } from '#src/data/restore.ts';
import { storedBox } from '#src/play/storage/own-box.ts';
import { readProgress } from '#src/play/storage/progress.ts';
import { listSaves } from '#src/play/storage/saves.ts';
import { store } from '#src/site/store.ts';
import { loadPlayable, playableSlugs } from '../../scripts/machines.ts';
import { releases } from '../released/releases.ts';
import { mutants } from '../share/mutants.ts';
import { RESAVED } from '../share/resaved.ts';
import { useStorage } from './storage.ts';

const { limit, clear } = useStorage();
const { game } = playable;
const SLUG = game.slug;
const lineup = { variant: 'shlob', seats: ['easy', 'easy'] };
const saveAt = (moves, seed = 5) =>
  writeSave(toSave(game, playOut(playable, lineup, seed, moves), 0));
const boxOf = (capacity) => JSON.stringify(boxFile(SLUG, { capacity }));

const findGame = async (slug) =>
  playableSlugs().includes(slug) ? (await loadPlayable(slug)).game : undefined;
const restoreFile = async (contents) => restore(await readBackup(new Blob([contents])), findGame);
const everything = () =>
  Object.fromEntries(
    Object.entries(localStorage).map(([key, text]) => [
      key,
      /^[[{]/.test(text) ? JSON.parse(text) : text,
    ]),
  );

function backupOf(items) {
  for (const [key, text] of Object.entries(items)) store.write(key, text);
  const [text, held] = [writeBackup(0), { ...localStorage }];
  clear();
  return { text, held };
}

const diaryOf = (reports) =>
  writeDiary({
    variant: 'shlob',
    names: ['Ada', 'Bo'],
    terse: false,
    reports,
    page: 0,
    draft: {},
    over: false,
    savedAt: 0,
  });
const REPORTS = [{ type: 'next' }, { type: 'start', player: 1 }, { type: 'reroll' }];

test('a game with the box comes back, goes on from an earlier copy, and is checked', async () => {
  const key = `companion:${SLUG}:a`;
  const extras = { [`owner:${SLUG}`]: 'true', [`remembered:${SLUG}`]: '{"health":{"hearts":7}}' };
  const { text } = backupOf({
    ...extras,
    [key]: diaryOf(REPORTS),
    [`companion:${SLUG}:b`]: diaryOf([{ type: 'reroll' }]),
  });
  store.write(key, diaryOf(REPORTS.slice(0, 2)));
  const { restored, failed } = await restoreFile(text);
  expect(restored).toMatchObject({ companion: 1, setting: 2 });
  expect(failed.map(({ cause }) => cause.message)).toEqual([
    'Its step 1 is wrong. That cannot happen now.',
  ]);
  expect(listDiaries(SLUG)).toMatchObject([{ id: 'a', diary: { reports: REPORTS } }]);
  expect((await restoreFile(text)).present).toBe(3);
});

test('the settings of a game with a digit in its slug come back', async () => {
  const { text } = backupOf({ 'owner:connect-4': 'true', 'table:connect-4': '["players=2"]' });
  expect(await restoreFile(text)).toMatchObject({ restored: { setting: 2 }, failed: [] });
});

const HOUSEHOLD = {
  [`save:${SLUG}:a`]: saveAt(6),
  [`box:${SLUG}`]: boxOf(2),
  [`lessons:${SLUG}`]: '["roll","move"]',
  preferences: '{"coach":false,"pace":"slow"}',
  theme: 'dark',
  [`box-draft:${SLUG}`]: '{"capacity":null}',
  'recent-searches': '[{"text":"who starts"}]',
};

test('a backup brings back all that a release stored, and a second time adds nothing', async () => {
  const saves = releases
    .flatMap(({ games }) => games)
    .map(({ game, save }, n) => [`save:${game}:s${n}`, save]);
  const items = { ...HOUSEHOLD, ...Object.fromEntries(saves) };
  for (const [key, text] of Object.entries(items)) store.write(key, text);
  const [before, text] = [everything(), writeBackup(0)];
  clear();
  expect((await restoreFile(text)).failed).toEqual([]);
  expect(everything()).toEqual(before);
  expect((await restoreFile(text)).present).toBe(Object.keys(items).length);
  expect(everything()).toEqual(before);
});

test('restoring loses nothing that is here', async () => {
  const { text } = backupOf({
    ...HOUSEHOLD,
    [`save:${SLUG}:b`]: saveAt(8, 6),
    [`save:${SLUG}:c`]: saveAt(2, 7),
  });
  store.write(`save:${SLUG}:a`, saveAt(9));
  store.write(`save:${SLUG}:other`, saveAt(3, 6));
  store.write(`save:${SLUG}:c`, saveAt(5, 8));
  store.write(`box:${SLUG}`, boxOf(3));
  store.write(`lessons:${SLUG}`, '["clash"]');
  const { otherBoxes } = await restoreFile(text);

  const saves = listSaves(SLUG).map(({ save }) => [save.seed, save.moves.length]);
  expect(saves.sort()).toEqual([
    [5, 9],
    [6, 8],
    [7, 2],
    [8, 5],
  ]);
  expect(readProgress(SLUG).sort()).toEqual(['clash', 'move', 'roll']);
  expect(storedBox(game).box.components.capacity).toBe(3);
  otherBoxes[0].use();
  expect(storedBox(game).box.components.capacity).toBe(2);
});

test.each([
  ['a damaged save', `save:${SLUG}:x`, saveAt(3, 9).slice(0, 200), 'cut short'],
  ['an edited save', `save:${SLUG}:x`, saveAt(3, 9).replace('"seed":9', '"seed":8'), 'edited'],
  ['a save under the wrong game', 'save:avel:x', saveAt(3, 9), 'another game'],
  ['an unknown game', 'lessons:chess', '["castling"]', 'does not have'],
  ['an impossible box', 'box:avel', JSON.stringify(boxFile('avel', { dice: 3 })), '"dice"'],
  ['an unknown key', 'surprise', '1', 'does not know'],
])('%s is left out with its cause, and the rest is restored', async (_kind, key, bad, cause) => {
  const { failed } = await restoreFile(backupOf({ [key]: bad, ...HOUSEHOLD }).text);
  expect(failed.map((each) => each.cause.message)).toEqual([expect.stringContaining(cause)]);
  expect(store.keysAfter('').sort()).toEqual(Object.keys(HOUSEHOLD).sort());
});

test('what there is no room for is reported', async () => {
  const { text } = backupOf(HOUSEHOLD);
  store.write('theme', 'dark');
  limit.room = 500;
  const { failed, restored } = await restoreFile(text);
  expect(failed.map(({ kind, cause }) => [kind, cause.message])).toEqual([
    ['save', 'This browser’s storage is full.'],
  ]);
  expect(restored.box).toBe(1);
});

test.each(Object.keys(RESAVED).filter((kind) => !/quotes|spaces/.test(kind)))(
  'a backup with %s restores the same',
  async (kind) => {
    const { text, held } = backupOf(HOUSEHOLD);
    expect((await restoreFile(RESAVED[kind](text))).failed).toEqual([]);
    expect(Object.keys(localStorage).sort()).toEqual(Object.keys(held).sort());
  },
);

const envelope = (fields) => JSON.stringify({ format: 'tableside-backup', version: 1, ...fields });
const tooMany = Object.fromEntries(
  Array.from({ length: BACKUP_LIMITS.items + 1 }, (_, n) => [n, 0]),
);

test.each([
  ['too large', ' '.repeat(BACKUP_LIMITS.characters + 1), 'too large'],
  ['nested too deep', '['.repeat(100_000), 'nests more than'],
  ['too full', envelope({ items: tooMany }), 'limit is 5,000 items'],
  ['from a later release', envelope({ version: 2 }), 'newer Tableside'],
  ['one saved game', saveAt(3), 'It is a saved game, which opens on'],
  ['a letter', 'Dear Gran', 'not a Tableside file'],
  ['mistyped', '{\n"format": "tableside-backup",\n"items": {,}\n}', 'typing mistake near line 3.'],
])('a file that is %s is refused', async (_kind, contents, cause) => {
  await expect(restoreFile(contents)).rejects.toThrow(cause);
});

test('a backup with any field changed stores only what opens', async () => {
  const backup = JSON.parse(backupOf(HOUSEHOLD).text);
  const property = fc.asyncProperty(mutants(backup), async (forged) => {
    clear();
    await restoreFile(JSON.stringify(forged) ?? '').catch((error) =>
      expect(error).toBeInstanceOf(Unreadable),
    );
    expect(listSaves(SLUG).filter(({ problem }) => problem)).toEqual([]);
    expect(storedBox(game).problem).toBeUndefined();
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});
