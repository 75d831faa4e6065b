import { readdirSync, readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toBrief } from '#machines/core/brief.ts';
import { range } from '#machines/core/lists.ts';
import { actionsOf } from '#machines/core/match.ts';
import { LIMITS, Unreadable } from '#machines/core/reading.ts';
import { writeSave } from '#machines/core/save-format.ts';
import { toSave } from '#machines/core/save.ts';
import { playOut } from '#machines/core/simulation.ts';
import { bots, game } from '#machines/patatrap-quest/index.ts';
import { gameInFile, gameInLink, packGame } from '#src/share/game-link.ts';
import { pack } from '#src/share/pack.ts';
import { loadPlayable, playableSlugs } from '../../scripts/machines.ts';
import { mutants } from './mutants.ts';
import { RESAVED } from './resaved.ts';

const played = playOut({ game, bots }, { variant: 'shlob', seats: ['easy', 'easy'] }, 5, 20);
const seats = ['Zoë <b>', '7'].map((name) => ({ name, kind: 'human' }));
const match = { ...played, setup: { ...played.setup, seats } };
const save = toSave(game, match, 1000);
const text = writeSave(save);
const links = await packGame(game, match);
const fromFile = (contents) => gameInFile(game, new Blob([contents]));

function expectSame({ match: opened, replayed }, original = match) {
  expect(replayed).toBe(true);
  expect(opened.setup).toEqual(original.setup);
  expect(opened.last.position).toEqual(original.last.position);
  expect(actionsOf(opened.last)).toEqual(actionsOf(original.last));
}

/** Whatever a reader is given, it opens a game or says why not. */
const openedOrRefused = (opening) =>
  opening.catch((error) => void expect(error).toBeInstanceOf(Unreadable));

describe.each(playableSlugs())('%s', async (slug) => {
  const playable = await loadPlayable(slug);
  const { game } = playable;
  const lineup = { variant: game.variants[0], seats: range(game.seats.min).map(() => 'easy') };
  const match = playOut(playable, lineup, 3, 150);

  test('both links hold the game, and the brief one fits a QR code', async () => {
    const { whole, brief } = await packGame(game, match);
    expectSame(await gameInLink(game, whole), match);
    expectSame(await gameInLink(game, brief), match);
    expect(brief.length).toBeLessThan(1000);
  });

  test('a brief with any field forged opens or is refused', async () => {
    const brief = { ...toBrief(game, playOut(playable, lineup, 3, 12)), components: {} };
    const property = fc.asyncProperty(mutants(brief), async (forged) => {
      await openedOrRefused(gameInLink(game, await pack(JSON.stringify(forged))));
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test('a brief does not depend on the order in which seats and moves are listed', async () => {
    const reversed = {
      ...game,
      toAct: (position) => [...game.toAct(position)].reverse(),
      legalMoves: (position, seat) => [...game.legalMoves(position, seat)].reverse(),
    };
    expectSame(await gameInLink(reversed, (await packGame(game, match)).brief), match);
  });

  test('a save with any field forged, checksum and all, opens or is refused', async () => {
    const short = toSave(game, playOut(playable, lineup, 3, 6), 0);
    const property = fc.asyncProperty(mutants(short), (forged) =>
      openedOrRefused(gameInFile(game, new Blob([writeSave(forged)]))).then(() => true),
    );
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

test.each(Object.keys(RESAVED))('a save file with %s opens the same', async (kind) => {
  expectSame(await fromFile(RESAVED[kind](text)));
});

test('a link carries components that are not ours', async () => {
  const own = { game: { ...game, components: { ...game.components, capacity: 2 } }, bots };
  const theirs = playOut(own, { variant: 'shlob', seats: ['easy', 'easy'] }, 5, 20);
  for (const link of Object.values(await packGame(game, theirs))) {
    expectSame(await gameInLink(game, link), theirs);
  }
});

const AFTER_A_LINK = [...']?">)}!*\'’”»…。', '">', '%22', '%3E', '%5d', '%E2%80%9D', '%22).', '%'];

test.each(AFTER_A_LINK)('a link followed by %s opens', async (mark) => {
  for (const link of Object.values(links)) {
    expectSame(await gameInLink(game, link + mark));
    expectSame(await gameInLink(game, link + encodeURI(mark)));
  }
});

test('a link that a browser has encoded the line breaks of opens', async () => {
  expectSame(await gameInLink(game, links.brief.replace(/.{70}/g, '$&%0D%0A%20')));
});

test('a link that was wrapped, or ends a sentence, still opens', async () => {
  expectSame(await gameInLink(game, `${links.whole.replace(/.{70}/g, '$&\n')}).`));
});

test.each([
  ['empty', '', 'empty'],
  ['too large', ' '.repeat(LIMITS.characters + 1), 'too large'],
  ['nested too deep', '['.repeat(1_000_000), 'nests more than 40'],
  [
    'too long a game',
    writeSave({ ...save, moves: Array(LIMITS.moves + 1).fill(save.moves[0]) }),
    'limit is 50,000 moves',
  ],
])('a file that is %s is refused', async (_kind, contents, cause) => {
  await expect(fromFile(contents)).rejects.toThrow(cause);
});

test('brackets inside a name do not count as nesting', async () => {
  const named = { ...save, seats: seats.map((seat) => ({ ...seat, name: `"${'['.repeat(50)}` })) };
  expect((await fromFile(writeSave(named))).match.setup.seats).toEqual(named.seats);
});

test('a link that inflates hugely is refused', async () => {
  const bomb = deflateSync(Buffer.alloc(100_000_000, ' ')).toString('base64url');
  await expect(gameInLink(game, bomb)).rejects.toThrow('too large');
});

test.each([
  ['of another game', { game: 'chess' }, '"chess"'],
  ['from a later release', { version: 3 }, 'newer Tableside'],
  ['whose moves no longer replay', { seed: 6 }, 'as a file'],
  ['of too many moves', { moves: LIMITS.moves + 1 }, 'limit is 50,000 moves'],
  ['with more moves than it codes', { moves: LIMITS.moves }, 'do not replay'],
])('a brief link %s is refused', async (_kind, change, cause) => {
  const link = await pack(JSON.stringify({ ...toBrief(game, match), ...change }));
  await expect(gameInLink(game, link)).rejects.toThrow(cause);
});

test.each(['whole', 'brief'])(
  'a %s link that is cut or edited never opens as another game',
  async (kind) => {
    const link = links[kind];
    const place = fc.nat(link.length - 2);
    await fc.assert(
      fc.asyncProperty(place, (at) =>
        expect(gameInLink(game, link.slice(0, at)))
          .rejects.toThrow(Unreadable)
          .then(() => true),
      ),
      { seed: 1, numRuns: 60 },
    );
    await fc.assert(
      fc.asyncProperty(place, fc.string({ maxLength: 3 }), async (at, typed) => {
        const opened = await openedOrRefused(
          gameInLink(game, link.slice(0, at) + typed + link.slice(at + 1)),
        );
        if (opened) expectSame(opened);
      }),
      { seed: 1, numRuns: 100 },
    );
  },
);

test('any bytes at all are refused as a file', async () => {
  const property = fc.asyncProperty(fc.oneof(fc.uint8Array(), fc.json()), async (contents) => {
    await expect(fromFile(contents)).rejects.toThrow(Unreadable);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a brief link outlives a change to our components, if the former ones are kept', async () => {
  const later = { ...game, components: { ...game.components, capacity: 6 } };
  await expect(gameInLink(later, links.brief)).rejects.toThrow('Ask for the game as a file');
  expectSame(await gameInLink({ ...later, formerComponents: [game.components] }, links.brief));
});

const FIXTURES = new URL('../fixtures/links/', import.meta.url);

test.each(readdirSync(FIXTURES))('the stored link %s opens whole', async (name) => {
  const stored = JSON.parse(readFileSync(new URL(name, FIXTURES), 'utf8'));
  const { game } = await loadPlayable(stored.game);
  for (const link of [stored.whole, stored.brief]) {
    expect((await gameInLink(game, link)).match.last.moves).toBe(stored.moves);
  }
});
