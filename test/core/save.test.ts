import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ask, questionFor } from '#machines/core/bot.ts';
import { actionsOf, history, play } from '#machines/core/match.ts';
import { Unreadable } from '#machines/core/reading.ts';
import { readSave, writeSave } from '#machines/core/save-format.ts';
import { fromSave, toSave } from '#machines/core/save.ts';
import { playOut } from '#machines/core/simulation.ts';
import { bots, game } from '#machines/patatrap-quest/index.ts';
import { loadPlayable } from '../../scripts/machines.ts';

const match = playOut({ game, bots }, { variant: 'shlob', seats: ['easy', 'easy'] }, 5, 12);
const save = toSave(game, match, 1000);
const text = writeSave(save);
const open = (saved: string) => fromSave(game, readSave(saved));

test.each([
  ['cut short', text.slice(0, 200), 'cut short'],
  ['some other JSON', '{"a":1}', 'not a Tableside save'],
  ['null', 'null', 'not a Tableside save'],
  ['from a later release', JSON.stringify({ ...save, version: 2 }), 'newer Tableside (format 2)'],
  ['missing a field', JSON.stringify({ ...save, seed: undefined }), '"seed"'],
  ['edited', text.replace('"seed":5', '"seed":6'), 'damaged or edited'],
  ['of another game', writeSave({ ...save, game: 'chess' }), '"chess"'],
  ['of an unknown variant', writeSave({ ...save, variant: 'x' }), 'no variant "x"'],
  [
    'with bad components',
    writeSave({ ...save, components: { ...game.components, capacity: 0 } }),
    '"capacity"',
  ],
  [
    'in an unknown state',
    writeSave({ ...save, position: { ...save.position, at: ['limbo'] } }),
    'position',
  ],
])('a save that is %s is refused with the cause', (_kind, bad, cause) => {
  expect(() => open(bad)).toThrow(Unreadable);
  expect(() => open(bad)).toThrow(cause);
});

test('losing any one character is noticed', () => {
  const property = fc.property(fc.nat(text.length - 1), (at) => {
    expect(() => open(text.slice(0, at) + text.slice(at + 1))).toThrow(Unreadable);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('key order and spacing do not matter', () => {
  const reversed = Object.fromEntries(Object.entries(JSON.parse(text)).reverse());
  expect(open(JSON.stringify(reversed, null, 2)).match.last.position).toEqual(match.last.position);
});

test('after a rule change, play goes on from the stored position and later moves replay', () => {
  const changed = { ...game, setUp: (deal) => ({ ...game.setUp(deal), active: 1 }) };
  const { match: resumed, replayed } = fromSave(changed, readSave(text));
  expect([replayed, resumed.last.moves]).toEqual([false, 12]);
  expect(resumed.last.position.at).toEqual(match.last.position.at);
  expect(resumed.last.position.state).toEqual({ ...match.last.position.state, log: [] });

  const [seat] = game.toAct(resumed.last.position);
  const next = play(changed, resumed, {
    seat,
    move: game.legalMoves(resumed.last.position, seat)[0],
  });
  const again = fromSave(changed, readSave(writeSave(toSave(changed, next, 0))));
  expect(again.replayed).toBe(true);
  expect(history(again.match.last).map(({ moves }) => moves)).toEqual([12, 13]);
});

const FIXTURES = new URL('../fixtures/saves/', import.meta.url);

test.each(readdirSync(FIXTURES))('the stored save %s opens whole and plays on', async (name) => {
  const stored = readSave(readFileSync(new URL(name, FIXTURES), 'utf8'));
  const { game, bots } = await loadPlayable(stored.game);
  const { match, replayed } = fromSave(game, stored);
  expect(replayed).toBe(true);
  expect(actionsOf(match.last)).toEqual(stored.moves);
  expect(match.last.position.state).toMatchObject({
    ...stored.position.state,
    log: expect.any(Array),
  });
  expect(match.setup.seats).toEqual(stored.seats);
  const [seat] = game.toAct(match.last.position);
  const { move } = ask(bots, 'coach', questionFor(game, match.last, stored.seed, seat));
  expect(play(game, match, { seat, move }).last.moves).toBe(match.last.moves + 1);
});
