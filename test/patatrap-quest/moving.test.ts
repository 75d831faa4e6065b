import { describe, expect, test } from 'vitest';
import { startMatch } from '#machines/core/match.ts';
import { arrange } from '#machines/patatrap-quest/arrange.ts';
import { game } from '#machines/patatrap-quest/game.ts';
import { fact } from '../coverage/rules-met.ts';
import { after, cited, first, go, legal, pass, refusal, reroll, roll, rolled } from './table.ts';

const reachable = (position) => legal(position).flatMap((move) => move.to ?? []);

test('patatrap-setup-characters: pawns start at the entrance, Awake, with 12 hidden trapdoors', () => {
  const seats = ['A', 'B', 'C'].map((name) => ({ name, kind: 'human' as const }));
  const { position } = startMatch(game, {
    variant: 'shlob',
    seats,
    seed: 3,
    components: game.components,
  }).last;
  const view = game.view(position, 0);
  fact(
    'patatrap-setup-characters',
    view.daredevils,
    Array(3).fill({ place: 'entrance', items: [], cards: [], awake: true }),
  );
  expect(view.remembered).toEqual(Array(12).fill(null));
});

describe('moving', () => {
  test("patatrap-choose-dice: the rulebook's 2 and 1 move you 1, 2 or 3", () => {
    expect(reachable(rolled(2, 1))).toEqual([0, 1, 2]);
    expect(refusal(rolled(2, 1), go(3))).toBe('patatrap-choose-dice');
  });

  test('patatrap-choose-dice: a 3 and a 3 move you 3 or 6, and nothing between', () => {
    expect(reachable(rolled(3, 3))).toEqual([2, 5]);
  });

  test("patatrap-skip-open: the rulebook's Blue moves 3 without counting Red's trapdoor", () => {
    const start = rolled(2, 1, {
      daredevils: [{ place: 0 }, { place: 2 }],
      trapdoors: { 4: 'sword' },
    });
    expect(refusal(start, go(2))).toBe('patatrap-skip-open');
    const moved = after(start, go(4));
    expect(moved.state.log[0]!.event).toMatchObject({ path: [1, 3, 4], skipped: 1 });
  });

  test('patatrap-open-trapdoor: the trapdoors that you pass stay hidden', () => {
    const moved = after(rolled(2, 1, { trapdoors: { 2: 'bow' } }), go(2));
    expect(game.view(moved, null).remembered.slice(0, 3)).toEqual([null, null, 'bow']);
  });

  test('patatrap-must-move: you cannot pass, stay or go backwards', () => {
    const start = rolled(1, 2, { daredevils: [{ place: 5 }, {}] });
    for (const move of [pass, go(5), go(4)])
      expect(refusal(start, move)).toBe('patatrap-must-move');
  });

  test('patatrap-turn: play passes on after the trapdoor, and nobody moves out of turn', () => {
    const moved = after(rolled(1, 1, { trapdoors: { 0: 'sword' } }), go(0));
    expect(game.toAct(moved)).toEqual([1]);
    expect(game.whyNot(moved, 0, roll)?.rule).toBe('patatrap-turn');
  });

  test('patatrap-trapdoors-close: a trapdoor that was left can be used again', () => {
    const start = rolled(1, 1, {
      trapdoors: { 0: 'sword' },
      seen: [0],
      daredevils: [{}, { place: 6 }],
    });
    fact('patatrap-trapdoors-close', first(after(start, go(0))).items, ['sword']);
  });

  test('patatrap-side-tower-space: from a side tower, the next closed trapdoor is step 1', () => {
    const onTower = rolled(1, 'wake', { daredevils: [{ place: 'gargoyle' }, {}] });
    fact('patatrap-side-tower-space', reachable(onTower), [3]);
    expect(
      reachable(rolled(1, 'wake', { daredevils: [{ place: 'raven' }, { place: 9 }] })),
    ).toEqual([10]);
  });
});

describe('the stairs', () => {
  const twoAway = { daredevils: [{ place: 3 }, {}], stairs: 4 };

  test("patatrap-stairs: the rulebook's pawn needs 2 or more", () => {
    expect(reachable(rolled(1, 'wake', twoAway))).not.toContain('tower');
    expect(reachable(rolled(2, 'wake', twoAway))).toContain('tower');
    expect(reachable(rolled(3, 3, twoAway))).toContain('tower');
    const climbed = after(rolled(3, 3, twoAway), go('tower'));
    expect([cited(climbed), legal(climbed)]).toEqual([['patatrap-stairs'], [{ type: 'draw' }]]);
  });

  test('patatrap-stairs-optional: you may walk past', () => {
    fact('patatrap-stairs-optional', reachable(rolled(3, 'wake', twoAway)), [6, 'tower']);
  });

  test.each([
    ['standing at their foot', [{ place: 4 }, {}], true],
    ['with a rival at their foot', [{ place: 3 }, { place: 4 }], true],
    ['just past them', [{ place: 5 }, {}], false],
  ])('patatrap-stairs-count: a 1, %s', (_where, daredevils, reaches) => {
    const rule = refusal(rolled(1, 'wake', { daredevils, stairs: 4 }), go('tower'));
    expect(rule).toBe(reaches ? undefined : 'patatrap-stairs-count');
  });
});

describe('Familiars', () => {
  const rolling = (awake: boolean, white, yellow) =>
    after(arrange({ daredevils: [{ awake }, {}], stairs: 11, script: { white, yellow } }), roll);

  test('patatrap-reroll, patatrap-reroll-both: a reroll throws both dice and puts it to sleep', () => {
    const again = after(rolling(true, [1, 3], [1, 2]), reroll);
    fact('patatrap-reroll-both', again.state.roll, { white: 3, yellow: 2, woke: false });
    expect(first(again).awake).toBe(false);
    expect(refusal(again, reroll)).toBe('patatrap-reroll');
  });

  test('patatrap-wake, patatrap-wake-move: the symbol wakes it, and you move by the other die', () => {
    const woken = rolling(false, [2], ['wake']);
    expect(first(woken).awake).toBe(true);
    expect(cited(woken)).toContain('patatrap-wake');
    expect(reachable(woken)).toEqual([1]);
    expect(refusal(woken, go(0))).toBe('patatrap-wake-move');
  });

  test('patatrap-wake-then-reroll: a roll that wakes it stands, even if it was a reroll', () => {
    expect(refusal(rolling(false, [2], ['wake']), reroll)).toBe('patatrap-wake-then-reroll');
    const again = after(rolling(true, [1, 2], [1, 'wake']), reroll);
    expect(first(again).awake).toBe(true);
    expect(refusal(again, reroll)).toBe('patatrap-wake-then-reroll');
  });

  test('patatrap-wake-already-awake: the symbol is worth nothing, and you may still reroll', () => {
    expect(legal(rolling(true, [3], ['wake']))).toEqual([go(2), reroll]);
  });
});
