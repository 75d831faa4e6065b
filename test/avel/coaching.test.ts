import { describe, expect, test } from 'vitest';
import { Gate } from '#machines/avel/bots/gate.ts';
import { bots, game } from '#machines/avel/index.ts';
import type { Move } from '#machines/avel/moves.ts';
import { SHAPES } from '#machines/avel/pieces.ts';
import { judge } from '#machines/avel/review/judge.ts';
import { ask, questionFor } from '#machines/core/bot.ts';
import { history } from '#machines/core/match.ts';
import { Random, seedState } from '#machines/core/random.ts';
import { judgeDecision } from '#machines/core/review/decisions.ts';
import { playTrial } from '#machines/core/review/proof.ts';
import { routineAction } from '#machines/core/routine.ts';
import { jumble, nearest, touched } from '#src/games/avel/groping.ts';
import { childAdvice } from '#src/games/avel/show/child-coach.ts';
import { linger, timeOf } from '#src/games/avel/timing.ts';
import * as t from './table.ts';

type Script = Record<string, string[]>;

const { A, D, S, _ } = t;
const questionAt = (position: t.Position) =>
  questionFor(game, { position, moves: 0 }, 1, game.toAct(position)[0]!);
const coach = (position: t.Position) => ask(bots, 'coach', questionAt(position));
const routine = (position: t.Position) => routineAction(game, position, [0])?.move;

const followed = (variant: string, seats: number, seed: number) =>
  history(playTrial({ game, bots, judge }, { variant, seats, seat: 0, playouts: 0 }, seed, 0).last);

/** The last hero's turn on the first night, with a rich prize at hand and a Boar beside the castle. */
const firstNight = (walls = 0) =>
  t.after(
    t.arrange({
      heroes: [{}, { tile: t.MARKET, items: t.items('Lucky axe+', 'Raven cap+') }],
      bosses: [{}],
      monsters: [
        { token: t.BOAR, tile: t.WOODS },
        { token: t.WOLF, tile: t.MARKET },
      ],
      walls,
    }),
    t.endTurn,
  );

describe('the castle’s gate', () => {
  test('is lost if a monster beside it cannot be reached and fought in time', () => {
    expect(Gate.of(firstNight().state)!.chance).toBe(0);
  });

  test('holds as often as a battle is won, when a wall takes the other monster', () => {
    const gate = Gate.of(firstNight(1).state)!;
    expect(gate.chance).toBeGreaterThan(0.8);
    expect(gate.chanceAfter(t.endTurn)).toBe(0);
    expect(gate.chanceAfter(t.to(t.CASTLE))).toBe(0);
  });

  test('needs no guard behind enough walls', () => {
    expect(Gate.of(firstNight(2).state)).toBeUndefined();
  });

  test('left open is a mistake, which cites avel-defeat', () => {
    const position = firstNight(1);
    expect(coach(position).move.type).toBe('fight');
    expect(judgeDecision(bots, judge, questionAt(position), t.to(t.CASTLE), 0)).toMatchObject({
      kind: 'mistake',
      rule: 'avel-defeat',
    });
  });
});

test.each([1, 2, 3])(
  'the coach never walks back over known tiles in one turn (seed %i)',
  (seed) => {
    let [walked, steps]: [number[], number] = [[], 0];
    for (const { from } of followed('moon-machines+titania', 1, seed).slice(1)) {
      const { move } = from!.action;
      const { state } = from!.step.position;
      if (state.log.some(({ event }) => event.type === 'turn')) walked = [];
      if (move.type === 'move' && state.tiles[move.tile]) {
        expect(walked.at(-1), `move ${from!.step.moves}`).not.toBe(move.tile);
        walked.push(state.heroes[0]!.tile);
        steps++;
      } else if (move.type !== 'call' || move.spirit !== 'stride') walked = [];
    }
    expect(steps).toBeGreaterThan(10);
  },
);

describe('a step plays itself', () => {
  const rolled = (items: string[], dice: Script) =>
    t.after(t.battling(t.BOAR, { items: t.items(...items) }, { script: dice }), t.roll);
  const CALM = { black: [_], purple: [_] };

  test.each<[string, string[], Script, Move | undefined]>([
    ['deal 0, take 0', [], { green: [_, _], ...CALM }, t.stand],
    ['not with a reroll to use', ['Lucky axe'], { green: [_, _], ...CALM }, undefined],
    ['a clean win, with a reroll to spare', ['Lucky axe'], { green: [A, A], ...CALM }, t.stand],
    [
      'a spell with nothing to block',
      ['Frost sword+'],
      { green: [_, D], yellow: [S], ...CALM },
      t.stand,
    ],
    [
      'a spell that only blocking can use',
      ['Frost sword+'],
      { green: [A, A], yellow: [S], black: [A], purple: [_] },
      { type: 'resolve', guard: 1 },
    ],
    [
      'not a spell that may hit or block',
      ['Frost sword+'],
      { green: [_, _], yellow: [S], black: [A], purple: [_] },
      undefined,
    ],
  ])('%s', (_name, items, dice, move) => {
    expect(routine(rolled(items, dice))).toEqual(move);
  });

  test('but never a roll or a story', () => {
    expect(routine(t.battling(t.BOAR))).toBeUndefined();
    expect(routine(followed('campaign', 1, 1)[0]!.position)).toBeUndefined();
  });
});

test.each([
  'moon-monster+oberon+titania+cruel-hunters',
  'precious-transport',
  'moon-machines+oberon',
])('in %s a child’s advice has ten words at most, and every moment has its time', (variant) => {
  for (const { position } of followed(variant, 2, 3).slice(0, -1)) {
    const { words } = childAdvice({ view: questionAt(position).view, advice: coach(position) });
    expect(words).toMatch(/^[A-Z][^%#\d]+[.!?]$/);
    expect(words.split(' ').length, words).toBeLessThanOrEqual(10);
    const latest = position.state.log.map(({ event }) => event);
    expect(linger(latest)).toBeGreaterThan(timeOf(latest));
  }
});

test('the bag can be groped for each shape that it holds, and no other', () => {
  const random = new Random(seedState(1, 0));
  const shapesIn = (position: t.Position) =>
    new Set(jumble(position.state, random).map(({ shape }) => shape));
  expect(shapesIn(t.solo({}))).toEqual(new Set(SHAPES));

  const { state } = t.solo({});
  const weapons = state.components.items.flatMap(({ shape }, id) =>
    shape === 'weapon' ? { id, upgraded: false } : [],
  );
  const hoarder = { ...state, heroes: [{ ...state.heroes[0]!, items: weapons }] };
  const lumps = jumble(hoarder, random);
  expect(lumps.map(({ shape }) => shape)).not.toContain('weapon');
  for (const lump of lumps) expect(touched(lumps, lump)).toBe(lump);
  expect(touched(lumps, { x: 0, y: 0 })).toBeUndefined();
  expect(lumps).toContain(nearest(lumps, { x: 0, y: 0 }));
});
