import { expect, test } from 'vitest';
import { ask, questionFor } from '#machines/core/bot.ts';
import { range } from '#machines/core/lists.ts';
import { history } from '#machines/core/match.ts';
import { playOut, simulate } from '#machines/core/simulation.ts';
import * as playable from '#machines/key-to-the-kingdom/index.ts';
import { after, cross, die, go, steal, table, thrown, type Position } from './table.ts';

const { game, bots } = playable;
const advice = (position: Position) =>
  ask(bots, 'coach', questionFor(game, { position, moves: 0 }, 1, game.toAct(position)[0]!));
const coach = (position: Position) => advice(position).move;
const cards = { ice: 'key', temple: 'chalice', tower: 'cobra' } as const;

test('the coach beats random play nine times in ten', { timeout: 120_000 }, () => {
  const { winsBySeat } = simulate(
    playable,
    { variant: 'standard', seats: ['random', 'coach'] },
    20,
    1,
  );
  expect(winsBySeat[1]).toBeGreaterThanOrEqual(18);
});

test('two coaches finish in a median of under 80 turns each', { timeout: 120_000 }, () => {
  const turns = range(15).map((seed) => {
    const { last } = playOut(
      playable,
      { variant: 'standard', seats: ['coach', 'coach'] },
      seed,
      5000,
    );
    expect(game.result(last.position)).toBeDefined();
    return history(last).filter(({ position }) => position.at.includes('throw')).length / 2;
  });
  expect(turns.sort((a, b) => a - b)[7]).toBeLessThan(80);
});

test('it goes home with the winning cards, but to the Snake Pit with the Cobra', () => {
  const carrying = (...holders: (keyof typeof cards)[]) =>
    coach(thrown([{ place: 'b-pool-w', holders }, 'i-north'], [6], { cards }));
  expect(carrying('ice', 'temple')).toEqual(go('start'));
  expect(carrying('ice', 'temple', 'tower')).not.toEqual(go('start'));
  const near = thrown(
    [{ place: 'b-pool-e', holders: ['ice', 'temple', 'tower'] }, 'i-north'],
    [6],
    { cards },
  );
  expect(coach(near)).toEqual(go('snake-w'));
});

test('it steals back a Key that it has seen, and cannot tell holders that it has not', () => {
  const landed = (hidden: object) =>
    after(
      thrown(['b-fork', { place: 'b-pool-w', holders: ['temple', 'ice'] }], [2], { cards: hidden }),
      go('b-pool-w'),
    );
  expect(coach(landed(cards))).toEqual(coach(landed({ ice: 'cobra', temple: 'key' })));
  const { at, state } = landed(cards);
  expect(coach({ at, state: { ...state, seenBy: { ...state.seenBy, ice: [0, 1] } } })).toEqual(
    steal('ice'),
  );
});

test.each([
  ['ice', false, 'claim', /^Take the Key/],
  ['tower', false, 'leave', /^Leave the Cobra/],
  ['tower', true, 'claim', /cannot stop a win with an 8/],
] as const)(
  'at the Wizard it explains the face-up %s card (quick: %s)',
  (holder, quick, type, why) => {
    const atRainbow = thrown(['rainbow-w', 'sand-e'], [2, 1, 2, 3], {
      cards,
      quick,
      lost: [holder],
    });
    const { move, reason } = advice(after(atRainbow, cross, die, die, die));
    expect(move.type).toBe(type);
    expect(reason).toMatch(why);
  },
);

test('it does not cross a hazard to a rival, since that robs nobody', () => {
  const rival = {
    place: 'sand-e',
    holders: ['banshee', 'ice', 'temple', 'castle', 'tower', 'island'],
  } as const;
  const across = thrown(['sand-e', rival], [1]);
  expect(coach(across)).toEqual(go('c-south/sand-e/1'));
});

test('it plays Deep Magic to protect a run for home', () => {
  const runner = { place: 'long', holders: ['ice', 'temple'], magic: 'held' } as const;
  expect(coach(after(thrown(['b-pool-w', runner], [1], { cards }), go('b-pool')))).toEqual({
    type: 'cast',
  });
});

test.each([
  ['b-pool-n', 'a 5 sends you to the dungeon'],
  ['rat-n', 'walk on, or try the Rat Pit'],
  ['banshee', 'either Black Dagger'],
  ['b-fork', 'One throw moves the Demon King'],
])('before a throw at %s, it says "%s"', (place, words) => {
  expect(advice(table([place, 'i-north'], [])).reason).toContain(words);
});

test.each([
  ['b-pool-e', 2, [], /Banshee Towers/],
  ['b-pool-e', 2, ['banshee', 'temple', 'castle', 'tower', 'island'], /Ice Palace/],
  ['b-east', 1, ['banshee', 'ice', 'castle', 'tower', 'island'], /Whirlpool.*Temple of Martyrs/],
] as const)('from %s with a %i and %j taken, it names %s', (place, face, holders, words) => {
  const hidden = { banshee: 'cobra', ice: 'crown', temple: 'key' } as const;
  const position = thrown([place, { place: 'i-north', holders }], [face], { cards: hidden });
  expect(advice(position).reason).toMatch(words);
});

test('it does not give away the card in a holder that is being opened', () => {
  const opening = (holder: keyof typeof cards) => {
    const landing = thrown(['long', { place: 'b-fork', holders: [holder] }], [3], { cards });
    return advice(after(landing, go('b-fork'), steal(holder))).reason;
  };
  expect(new Set([opening('ice'), opening('temple'), opening('tower')]).size).toBe(1);
});
