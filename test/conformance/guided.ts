import { pick } from 'es-toolkit/object';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Game, GameTypes } from '#machines/core/game.ts';
import { learnerToAct, nextAction, replyAction } from '#machines/core/guided.ts';
import { stepOn, type Step } from '#machines/core/match.ts';
import { fieldsOf, ImpossibleTable, initialChoices } from '#machines/core/scene.ts';
import type { Choices, Field, Lesson, Scene } from '#machines/core/scene.ts';

const LONGEST_SCENE = 200;

/** Presses "Next" until the widget stops, or the rules refuse its move. */
export function stepThrough<T extends GameTypes>(
  game: Game<T>,
  scene: Scene<T>,
  choices: Choices = {},
  components = game.components,
) {
  const initial = initialChoices(fieldsOf(scene, components));
  let step: Step<T> = {
    position: scene.position({ ...initial, ...choices }, components),
    moves: 0,
  };
  for (let action; (action = nextAction(game, scene, step));) {
    if (game.whyNot(step.position, action.seat, action.move)) break;
    step = stepOn(game, step, action);
    expect(step.moves).toBeLessThan(LONGEST_SCENE);
  }
  return step;
}

/** Every field changed, or only a few: with many fields, the first is seldom a possible table. */
export function anyChoices(fields: readonly Field[]): fc.Arbitrary<Choices> {
  const all = fc.record(
    Object.fromEntries(
      fields.map(({ id, options }) => [id, fc.constantFrom(...options.map(({ value }) => value))]),
    ),
  );
  const ids = fields.map(({ id }) => id);
  const few = fc
    .tuple(all, fc.subarray(ids, { maxLength: Math.min(3, ids.length) }))
    .map(([choices, changed]) => pick(choices, changed));
  return fc.oneof(all, few);
}

export function scenesWork<T extends GameTypes>(game: Game<T>, scenes: Record<string, Scene<T>>) {
  describe.each(Object.entries(scenes))('the %s widget', (_name, scene) => {
    const fields = fieldsOf(scene, game.components);

    test('is set up with the components that it is given', () => {
      const own = structuredClone(game.components);
      expect(scene.position(initialChoices(fields), own).state.components).toBe(own);
    });

    test('steps to its end as it first appears', () => {
      for (const { initial, options } of fields) {
        expect(options.map(({ value }) => value)).toContain(initial);
      }
      expect(stepThrough(game, scene).moves).toBeGreaterThan(0);
    });

    test('steps to its end, or names the problem, however it is changed', () => {
      const choices = anyChoices(fields);
      let possible = 0;
      const property = fc.property(choices, (chosen) => {
        try {
          expect(game.brokenInvariants(stepThrough(game, scene, chosen).position)).toEqual([]);
          possible++;
        } catch (error) {
          if (!(error instanceof ImpossibleTable)) throw error;
        }
      });
      fc.assert(property, { seed: 1, numRuns: 150 });
      expect(possible).toBeGreaterThan(10);
    });
  });
}

/** The step after the other seats have replied. */
export function replied<T extends GameTypes>(
  game: Game<T>,
  lesson: Lesson<T>,
  step: Step<T>,
): Step<T> {
  const reply = replyAction(game, lesson, step);
  return reply ? replied(game, lesson, stepOn(game, step, reply)) : step;
}

function stepAfter<T extends GameTypes>(game: Game<T>, lesson: Lesson<T>, moves: T['move'][]) {
  return moves.reduce(
    (step, move) => {
      expect(lesson.judge(step), 'no verdict comes before the last move').toBeUndefined();
      const seat = learnerToAct(game, lesson, step)!;
      return replied(game, lesson, stepOn(game, step, { seat, move }));
    },
    replied(game, lesson, { position: lesson.position, moves: 0 }),
  );
}

/** Makes the learner's moves, with the other seats' replies between them, and gives the verdict. */
export function attempt<T extends GameTypes>(game: Game<T>, lesson: Lesson<T>, moves: T['move'][]) {
  return lesson.judge(stepAfter(game, lesson, moves));
}

function expectEveryWayPasses(game, lesson, moves) {
  const step = stepAfter(game, lesson, moves);
  const verdict = lesson.judge(step);
  if (verdict) return expect(verdict.passed, JSON.stringify(moves)).toBe(true);
  expect(moves.length, 'every way ends soon').toBeLessThan(10);
  for (const move of game.legalMoves(step.position, learnerToAct(game, lesson, step))) {
    expectEveryWayPasses(game, lesson, [...moves, move]);
  }
}

/** `wrong: 'none'` claims that a lesson cannot be failed, so every way through it is tried. */
export function lessonsWork<T extends GameTypes>(
  game: Game<T>,
  lessons: readonly Lesson<T>[],
  attempts: Record<string, { right: T['move'][][]; wrong: T['move'][][] | 'none' }>,
) {
  test.each(lessons)('the lesson "$title" passes right answers and fails wrong ones', (lesson) => {
    const { right = [], wrong = [] } = attempts[lesson.id] ?? {};
    expect(right.length, `right answers given for "${lesson.id}"`).toBeGreaterThan(0);
    for (const moves of right) expect(attempt(game, lesson, moves)?.passed).toBe(true);
    if (wrong === 'none') return expectEveryWayPasses(game, lesson, []);
    expect(wrong.length, `wrong answers given for "${lesson.id}"`).toBeGreaterThan(0);
    for (const moves of wrong) expect(attempt(game, lesson, moves)?.passed).toBe(false);
  });
}
