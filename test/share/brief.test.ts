import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as avel from '#machines/avel/index.ts';
import { ownBox } from '#machines/core/box-format.ts';
import { choiceDecoder, encodeChoices, SHARES } from '#machines/core/brief-coder.ts';
import { applyPatch, makePatch, PatchSchema } from '#machines/core/brief-patch.ts';
import { toBrief } from '#machines/core/brief.ts';
import { checksum } from '#machines/core/canonical.ts';
import { actionsOf, play, startMatch } from '#machines/core/match.ts';
import { parseWith } from '#machines/core/reading.ts';
import { toSave } from '#machines/core/save.ts';
import { playOut } from '#machines/core/simulation.ts';
import * as rushOut from '#machines/rush-out/index.ts';
import { gameInLink, linkToSave } from '#src/share/game-link.ts';
import { qrCode } from '#src/share/qr-code.ts';
import { loadPlayable, playableSlugs } from '../../scripts/machines.ts';
import { timedRace } from './timed-race.ts';

const NAMES = ['Grandma', 'Zoë', 'Matteo', 'Priya', 'Ben', 'Aunt Lu'];
const untimed = (match) => actionsOf(match.last).map(({ seat, move }) => ({ seat, move }));
const apartFromClock = ({ last }) => ({ ...last.position.state, clock: null });

/** The address that a game is shared at, once it has been seen to open as the same game. */
async function shared(game, played) {
  const seats = played.setup.seats.map((seat, index) => ({ ...seat, name: NAMES[index] }));
  const match = { ...played, setup: { ...played.setup, seats } };
  const { packed, isBrief } = await linkToSave(game, toSave(game, match, 0));
  const { match: opened } = await gameInLink(game, packed);
  expect(isBrief).toBe(true);
  expect(opened.setup).toEqual(match.setup);
  expect(opened.practice).toBe(match.practice);
  expect(untimed(opened)).toEqual(untimed(match));
  expect(apartFromClock(opened)).toEqual(apartFromClock(match));
  return `https://example.org/tableside/${game.slug}/play/#replay=${packed}`;
}

/** A box with one number raised by one: the last that the game's schema lets us. */
function boxWithOneChange(game) {
  const text = JSON.stringify(game.components);
  for (const { 0: digits, index } of [...text.matchAll(/(?<=[:,[])\d+/g)].reverse()) {
    const changed = text.slice(0, index) + (+digits + 1) + text.slice(index + digits.length);
    try {
      return ownBox(game, JSON.parse(changed));
    } catch {
      continue;
    }
  }
  throw new Error('No number can be changed');
}

describe.each(playableSlugs())('%s', async (slug) => {
  const { game, bots } = await loadPlayable(slug);
  const lineups = game.variants.flatMap((variant) => [
    { variant, seats: Array(game.seats.min).fill('easy') },
    { variant, seats: Array(game.seats.max).fill('coach') },
  ]);

  test.each(lineups)('a whole $variant game of $seats.length has a coarse code', async (lineup) => {
    const match = playOut({ game, bots }, lineup, 11);
    expect(game.result(match.last.position)).toBeDefined();
    const link = await shared(game, match);
    // A campaign goes on for as long as its chapters are lost, and may need the next size up.
    if (lineup.variant === 'campaign') expect(link.length).toBeLessThan(1000);
    else expect(qrCode(link).isCoarse).toBe(true);
  });

  test('so has a whole game with one value from an own box', async () => {
    const { components, fromBox } = boxWithOneChange(game);
    const match = playOut({ game: { ...game, components }, bots }, lineups[1], 11);
    const theirs = { ...match, practice: true, setup: { ...match.setup, fromBox } };
    expect(qrCode(await shared(game, theirs)).isCoarse).toBe(true);
  });
});

describe('a real-time race of five seats and three rounds', () => {
  const lineup = { variant: 'real-time+familiars', seats: Array(5).fill('easy') };

  function longRace(people) {
    for (let seed = 1; seed < 60; seed++) {
      const match = timedRace(rushOut, lineup, seed, people);
      if (match.last.position.state.rounds.length === 3) return match;
    }
    throw new Error('No race went to a third round');
  }

  test('has a coarse code with two people in it', async () => {
    const match = longRace(2);
    expect(qrCode(await shared(rushOut.game, match)).isCoarse).toBe(true);
  });

  test('has a link of about 1,000 characters with five', async () => {
    const match = longRace(5);
    expect((await shared(rushOut.game, match)).length).toBeLessThan(1050);
  });
});

test('a campaign that loses chapters again and again still fits a chat message', async () => {
  const variant = ['campaign', ...avel.game.extras].join('+');
  const match = playOut(avel, { variant, seats: Array(4).fill('easy') }, 15);
  expect(match.last.moves).toBeGreaterThan(3000);
  expect((await shared(avel.game, match)).length).toBeLessThan(2000);
});

test('a race has no brief if its times changed more than the clock', () => {
  const { game } = rushOut;
  const send = (position, move) => {
    const { at, state } = game.chart.send(position, move);
    return { at, state: { ...state, lastTime: move.time ?? null } };
  };
  const timed = { ...game, chart: { start: (state) => game.chart.start(state), send } };
  const { setup } = playOut(rushOut, { variant: 'real-time', seats: Array(3).fill('easy') }, 1, 0);
  const start = startMatch(timed, setup);
  const action = { seat: 0, move: game.legalMoves(start.last.position, 0)[0] };
  expect(toBrief(timed, play(timed, start, action))).toBeDefined();
  expect(toBrief(timed, play(timed, start, { ...action, time: 900 }))).toBeUndefined();
});

test('a game that went on from a stored position is shared as its whole save', async () => {
  const { game } = avel;
  const match = playOut(avel, { variant: 'beast', seats: ['easy'] }, 1, 30);
  const resumed = { ...match, last: { position: match.last.position, moves: 30 } };
  const { packed, isBrief } = await linkToSave(game, toSave(game, resumed, 0));
  expect(isBrief).toBe(false);
  const { at, state } = match.last.position;
  expect((await gameInLink(game, packed)).match.last).toEqual({
    position: { at, state: { ...state, log: [] } },
    moves: 30,
  });
});

test('a move with a player’s own words keeps them', async () => {
  const { game, bots } = avel;
  const legalMoves = (position, seat) =>
    game.legalMoves(position, seat).map((move) => (move.text ? { ...move, text: 'Bóbr' } : move));
  const lineup = { variant: 'beast+oberon+titania', seats: ['random', 'random'] };
  const match = [1, 2, 3, 4, 5, 6, 7, 8]
    .map((seed) => playOut({ game: { ...game, legalMoves }, bots }, lineup, seed))
    .find(({ last }) => actionsOf(last).some(({ move }) => move.text));
  expect(JSON.stringify(toBrief(game, match))).toContain('Bóbr');
  await shared(game, match);
});

test('any run of choices decodes as it was encoded', () => {
  const choice = fc
    .tuple(
      fc.array(fc.integer({ min: 1, max: SHARES / 4 }), { minLength: 1, maxLength: 4 }),
      fc.nat(),
    )
    .map(([shares, any]) => ({ shares, chosen: any % shares.length }));
  const extreme = fc.nat(1).map((chosen) => ({ shares: [1, SHARES - 1], chosen }));
  const property = fc.property(fc.array(fc.oneof(choice, extreme), { size: 'large' }), (run) => {
    const decode = choiceDecoder(encodeChoices(run));
    expect(run.map(({ shares }) => decode(shares))).toEqual(run.map(({ chosen }) => chosen));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a patch turns any data into any other', () => {
  const { data } = fc.letrec((tie) => ({
    data: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 1, 'a'),
      fc.array(tie('data'), { maxLength: 4 }),
      fc.dictionary(fc.constantFrom('a', 'b', '0'), tie('data'), { noNullPrototype: true }),
    ),
  }));
  const property = fc.property(data, data, (from, to) => {
    const patch = parseWith(PatchSchema, JSON.parse(JSON.stringify(makePatch(from, to))));
    expect(applyPatch(from, patch)).toEqual(to);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('a patch that adds one card to a deck holds only that card', () => {
  expect(makePatch({ deck: [1, 2, 3, 4] }, { deck: [1, 2, 9, 3, 4] })).toEqual({
    deck: [2, 0, [9]],
  });
});

const STORED = readFileSync(new URL('../fixtures/briefs/v2.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(STORED)('the stored brief of $game, $variant opens with every move', async (stored) => {
  const { game } = await loadPlayable(stored.game);
  const { match } = await gameInLink(game, stored.brief);
  expect(match.last.moves).toBe(stored.moves);
  expect(checksum(actionsOf(match.last))).toBe(stored.movesChecksum);
});
