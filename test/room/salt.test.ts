import { describe, expect, test } from 'vitest';
import { ask } from '#machines/core/bot.ts';
import { fromBrief, toBrief } from '#machines/core/brief.ts';
import { makeChance, roll } from '#machines/core/chance.ts';
import { MatchHost } from '#machines/core/host/match-host.ts';
import { count, range } from '#machines/core/lists.ts';
import { startMatch } from '#machines/core/match.ts';
import { readSave, writeSave } from '#machines/core/save-format.ts';
import { fromSave, toSave } from '#machines/core/save.ts';
import { currentVariant } from '#machines/core/variant.ts';
import { continues } from '#src/play/storage/saves.ts';
import { loadPlayable, playableSlugs } from '../../scripts/machines.ts';
import { plain } from './network.ts';

const SALT = [11, 4_000_000_000, 33, 44];

function rollsFrom(chance, length) {
  return range(length).map(() => {
    const [face, next] = roll(chance, 'die', range(6));
    chance = next;
    return face;
  });
}

describe('a salted seed', () => {
  test('gives other rolls if any word of the salt differs', () => {
    const salts = [undefined, SALT, ...SALT.map((word, at) => SALT.with(at, word + 1))];
    const rolls = salts.map((salt) => rollsFrom(makeChance({ seed: 7, salt }), 20).join());
    expect(new Set(rolls).size).toBe(6);
    expect(rolls[0]).toBe(rollsFrom(makeChance(7), 20).join());
  });

  test('rolls each face as often as another', () => {
    const rolls = rollsFrom(makeChance({ seed: 7, salt: SALT }), 6000);
    for (const face of range(6)) expect(Math.abs(count(rolls, face) - 1000)).toBeLessThan(120);
  });

  /** If odd and even are linear in the state, those of two states give those of their XOR. */
  test.each([
    ['without a salt, odd and even rolls are linear in the state', undefined, true],
    ['with one, they are not', SALT, false],
  ])('%s', (_name, salt, isLinear) => {
    const [a, b] = [1, 2].map((seed) => makeChance({ seed, salt }).generator);
    const oddsOf = (generator) => rollsFrom({ generator, script: {} }, 64).map((face) => face % 2);
    const [first, second] = [oddsOf(a), oddsOf(b)];
    const third = oddsOf(a!.map((word, at) => word ^ b![at]!));
    expect(third.every((odd, at) => odd === (first[at]! ^ second[at]!))).toBe(isLinear);
  });
});

describe.each(playableSlugs())('a salted game of %s', async (slug) => {
  const { game, bots } = await loadPlayable(slug);
  const hostOf = (salt) => {
    const seats = range(game.seats.max).map((seat) => ({ name: `Seat ${seat}`, kind: 'easy' }));
    const variant = currentVariant(game, game.variants[0]);
    const setup = { variant, seats, components: game.components, seed: 7, ...(salt && { salt }) };
    return new MatchHost(game, startMatch(game, setup));
  };
  const host = hostOf(SALT);
  for (let moves = 0; moves < 30; moves++) {
    const [seat] = host.sight(null).awaited;
    host.attempt(seat, ask(bots, 'easy', host.question(seat)).move);
  }
  const save = toSave(game, host.match, 0);

  test('is another deal, with other luck for its bots, than its seed gives alone', () => {
    const [salted, bare] = [hostOf(SALT), hostOf(undefined)];
    expect(salted.step.position.state).not.toEqual(bare.step.position.state);
    expect(salted.question(0).luck).not.toEqual(bare.question(0).luck);
    expect(continues(save, toSave(game, salted.match, 0))).toBe(true);
    expect(continues(save, toSave(game, bare.match, 0))).toBe(false);
  });

  test('opens whole from its save and from its link', () => {
    const { match, replayed } = fromSave(game, readSave(writeSave(save)));
    expect(replayed).toBe(true);
    for (const opened of [match, fromBrief(game, plain(toBrief(game, host.match)))]) {
      expect(opened.setup).toEqual(host.setup);
      expect(opened.last.position).toEqual(host.step.position);
    }
  });

  test('goes on from its stored position, with the same luck, if its moves do not replay', () => {
    const { match, replayed } = fromSave(game, { ...save, seed: 8 });
    expect(replayed).toBe(false);
    expect(match.last.position.state.chance).toEqual(host.step.position.state.chance);
  });

  test('is refused if its salt is cut short', () => {
    expect(() => readSave(writeSave({ ...save, salt: SALT.slice(1) }))).toThrow(/salt/);
  });
});
