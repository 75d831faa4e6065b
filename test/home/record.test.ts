import fc from 'fast-check';
import { expect, test } from 'vitest';
import { game } from '#machines/patatrap-quest/index.ts';
import { readBackup, writeBackup } from '#src/data/backup.ts';
import { restore } from '#src/data/restore.ts';
import { eraseRecord, recordResult } from '#src/home/keep-record.ts';
import { readRecord, recordLine } from '#src/home/record.ts';
import { store } from '#src/site/store.ts';
import { useStorage } from '../play/storage.ts';

const { limit, clear } = useStorage();
const { slug } = game;
const [ADA, BO] = ['Ada', 'Bo'].map((name) => ({ name, kind: 'human' }));
const BOT = { name: 'Owl', kind: 'easy' };

function finish(seed, winners, { seats = [ADA, BOT], ...rest } = {}) {
  const setup = { variant: 'shlob', seats, seed };
  recordResult(slug, { setup, winners, practice: false, endedHere: true, ...rest }, seed);
}

const line = () => recordLine(readRecord(slug).played);
const restoreText = async (text) => restore(await readBackup(new Blob([text])), async () => game);

test('a game counts once, with its first result', () => {
  finish(1, [1]);
  finish(1, [0]);
  expect(line()).toBe('1 game played, no win yet');
  finish(2, [0]);
  finish(2, [0], { endedHere: false });
  finish(2, [0]);
  expect(line()).toBe('Won 1 of 2 games');
});

test('practice, bots alone and a friend’s finished game do not count', () => {
  finish(1, [0], { practice: true });
  finish(2, [0], { seats: [BOT, BOT] });
  finish(3, [0], { endedHere: false });
  finish(3, [0]);
  expect(readRecord(slug).played).toEqual([]);
});

test('a team shares its wins, and rivals are named', () => {
  finish(1, [0, 1], { seats: [ADA, BO] });
  finish(2, [], { seats: [ADA, BO] });
  expect(line()).toBe('Won 1 of 2 games');
  finish(3, [1], { seats: [ADA, BO] });
  expect(line()).toBe('Wins in 3 games: Bo\u00a02, Ada\u00a01');
});

test('a backup’s record joins the one here, once', async () => {
  finish(1, [0]);
  finish(2, [0]);
  finish(4, [0]);
  const backup = writeBackup(0);
  clear();
  finish(2, [0]);
  finish(3, [1]);
  finish(4, [0], { endedHere: false });
  expect((await restoreText(backup)).restored.record).toBe(1);
  expect(readRecord(slug).played.map(({ at }) => at)).toEqual([1, 2, 3, 4]);
  expect(await restoreText(backup)).toMatchObject({ restored: { record: 0 }, present: 1 });
  eraseRecord(slug);
  expect(store.keysAfter('')).toEqual([]);
});

test.each(['{', '[]', '{"played":[{"id":"a"}],"seen":[]}'])(
  'a backup’s record of %s is left out and named',
  async (text) => {
    store.write(`record:${slug}`, text);
    const backup = writeBackup(0);
    clear();
    expect((await restoreText(backup)).failed).toMatchObject([{ kind: 'record', game: slug }]);
    expect(store.keysAfter('')).toEqual([]);
  },
);

test('a damaged entry costs no other, and full storage keeps what it had', () => {
  finish(1, [0]);
  const { played } = readRecord(slug);
  fc.assert(
    fc.property(fc.jsonValue(), (junk) => {
      store.write(`record:${slug}`, JSON.stringify({ played: [junk, ...played], seen: junk }));
      expect(line()).toBe('Won 1 of 1 game');
    }),
  );
  limit.room = 0;
  finish(2, [0]);
  expect(line()).toBe('Won 1 of 1 game');
});
