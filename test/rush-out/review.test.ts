import { describe, expect, test } from 'vitest';
import { ROWS } from '#content/rush-out/widgets/table.ts';
import { questionFor } from '#machines/core/bot.ts';
import { Random, seedState } from '#machines/core/random.ts';
import { judgeDecision } from '#machines/core/review/decisions.ts';
import { bots, game, judge } from '#machines/rush-out/review/index.ts';
import { after, CURSE, DOOR, FAMILIAR, GUST, KNIGHT, leave, put, roll, SORCERER } from './table.ts';
import { table, THIEF, TROLL, type At, type Made } from './table.ts';

function verdict(position: At, [seat, move]: Made) {
  const question = questionFor(game, { position, moves: 0 }, 1, seat);
  const decision = judgeDecision(bots, judge, question, move, 0);
  return typeof decision === 'object' ? `${decision.kind}: ${decision.rule}` : decision;
}

describe.each([
  ['real-time', roll(KNIGHT)],
  ['relaxed+roll-first', [KNIGHT, { type: 'wait' }] as Made],
])('%s', (variant, passing) => {
  const nearlyDone = table(
    { [KNIGHT]: { on: DOOR, placed: ['key', 'key'], hand: ['key'] } },
    { variant },
  );

  test('passing up the last die of a card is a mistake, and placing it is praised', () => {
    expect(verdict(nearlyDone, passing)).toBe('mistake: rush-complete');
    expect(verdict(nearlyDone, put(KNIGHT, 2, DOOR, 'key'))).toBe('good: rush-complete');
  });

  test('throwing away a placed Familiar and a die is a mistake', () => {
    const knight = { on: TROLL, placed: ['sword'], hand: ['sword'], familiars: ['sword'] } as const;
    const rows = { heroes: [{ needs: Array(4).fill('sword') }] };
    const at = table({ [KNIGHT]: knight }, { variant, rows });
    expect(verdict(at, leave(KNIGHT))).toBe('mistake: rush-familiar-returns');
  });

  test('either of two alike dice will do, and so will a Familiar on the last space', () => {
    expect(
      verdict(
        table({ [KNIGHT]: { hand: ['key', 'key'] } }, { variant }),
        put(KNIGHT, 1, DOOR, 'key'),
      ),
    ).toBe('fair');
    const at = table(
      { [KNIGHT]: { on: DOOR, placed: ['key', 'key'], familiars: ['active'] } },
      { variant },
    );
    expect(verdict(at, put(KNIGHT, FAMILIAR, DOOR, 'key'))).not.toMatch(/mistake/);
  });
});

test('a Gust that spares four pieces to hit one is a mistake', () => {
  const at = table(
    {
      [SORCERER]: { on: GUST, placed: ['shield', 'shield'], hand: ['shield'] },
      [KNIGHT]: { on: TROLL, placed: ['sword', 'sword', 'sword'], familiars: ['sword'] },
      [THIEF]: { on: DOOR, placed: ['key'] },
    },
    {
      rows: {
        heroes: [{ needs: Array(5).fill('sword') }, { needs: Array(3).fill('key') }],
        sorcerer: ROWS.sorcerer,
      },
    },
  );
  expect(verdict(at, put(SORCERER, 2, GUST, 'shield', 1))).toBe('mistake: rush-remove-how-many');
});

test('the heroes stand worse for each step of the dragon, and better for a shorter deck', () => {
  const heroes = (rest: object) => judge.standing(table({}, rest))[1]!;
  const steps = [0, 1, 2, 3].map((dragon) => heroes({ dragon }));
  expect(steps).toEqual([...new Set(steps)].sort((a, b) => b - a));
  expect(heroes({ left: { heroes: 3 } })).toBeGreaterThan(steps[0]!);
});

test('dealing afresh changes the decks, but leaves a Curse on top of the heroes’', () => {
  const needs = ROWS.sorcerer[2]!.needs;
  const at = table({
    [SORCERER]: { on: CURSE, placed: needs.slice(0, -1), hand: needs.slice(-1) },
  });
  const { state } = after(at, put(SORCERER, needs.length - 1, CURSE, needs.at(-1)!));
  const { decks } = judge.redeal(state, KNIGHT, new Random(seedState(1, 0)));
  expect(decks.heroes[0]).toMatchObject({ effect: 'curse', needs });
  expect(decks.heroes).not.toEqual(state.decks.heroes);
  expect(decks.sorcerer).not.toEqual(state.decks.sorcerer);
});
