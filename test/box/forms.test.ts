import { toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { whole } from '#machines/core/schemas.ts';
import { game } from '#machines/patatrap-quest/index.ts';
import { labelledShape } from '#src/box/labelled-shape.ts';
import { Labeller } from '#src/box/labels.ts';
import { problemsIn } from '#src/box/problems.ts';
import { asKind, branchesOf, itemShape, shapeOf, type Shape } from '#src/box/shape.ts';
import { loadCatalogue } from '#src/catalogue/load.ts';
import { loadPlayable } from '../../scripts/machines.ts';

const { dice, adventures } = game.components;

test.each([
  [{ capacity: 9 }, 'capacity', 'This must be at most 8, not 9.'],
  [{ capacity: null }, 'capacity', 'This needs a value.'],
  [
    { adventures: { ...adventures, smok: { ...adventures.smok, trapdoors: { sword: 11 } } } },
    'adventures.smok.trapdoors',
    'An adventure has 12 trapdoors.',
  ],
  // The check of the whole box names no field, and the first two changes are harmless.
  [{ dice: { ...dice, white: [1, 2, 3, 4, 5, 6] }, capacity: 5, goldFrom: 6 }, 'goldFrom', 'gold'],
  [{ dice: { ...dice, yellow: [2, 2, 2, 3, 'wake', 'wake'] }, goldFrom: 4 }, 'goldFrom', 'gold'],
])('%j is laid on the field at fault', (groups, path, text) => {
  const problems = problemsIn(game, groups);
  expect(problems.map((each) => each.path.join('.'))).toEqual([path]);
  expect(problems[0].text).toContain(text);
});

const amount = v.pipe(
  v.array(whole(0, 9)),
  v.title('How much'),
  v.metadata({ itemTitles: ['2 Kids', '3 Kids'] }),
);
const Effect = v.variant('kind', [
  v.pipe(v.object({ kind: v.literal('heal'), amount }), v.title('Regain health')),
  v.pipe(
    v.object({ kind: v.literal('take'), amount, whom: v.picklist(['oneKid', 'all']) }),
    v.title('Take cards'),
  ),
]);
const effects = toJsonSchema(v.array(v.pipe(Effect, v.title('Effect')))) as Shape;
const effect = itemShape(effects, 0);
const [heal, take] = branchesOf(effect);

test('a form takes its words from the schema', () => {
  const labeller = new Labeller({ all: 'Every Kid' }, {});
  const summary = labeller.summary(effect, { kind: 'take', amount: [1, 2], whom: 'all' });
  expect(summary.map(({ label }) => label)).toEqual(['Take cards', '1', '2', 'Every Kid']);
  expect(labeller.item(effects, 1, {}).label).toBe('Effect 2');
  expect(labeller.field(heal, 'amount').label).toBe('How much');
  expect(labeller.item(heal.properties.amount, 1, 0).label).toBe('3 Kids');
});

test('changing a kind keeps the fields that both kinds have', () => {
  const taking = asKind(take, { kind: 'heal', amount: [4, 5] });
  expect(taking).toEqual({ kind: 'take', amount: [4, 5], whom: 'oneKid' });
  expect(asKind(heal, taking)).toEqual({ kind: 'heal', amount: [4, 5] });
});

/** The paths of the lists whose items would be called "Entry 1", "Entry 2". */
function unnamedLists(shape: Shape, path: string): string[] {
  return branchesOf(shape).flatMap((branch) => {
    const parts = Object.entries(branch.properties ?? {});
    if (branch.type !== 'array') {
      return parts.flatMap(([key, part]) => unnamedLists(part, `${path}.${key}`));
    }
    const { label } = new Labeller({}, {}).item({ ...shape, ...branch }, 0, undefined);
    const inner = unnamedLists(itemShape(branch, 0), `${path}.*`);
    return label === 'Entry 1' ? [path, ...inner] : inner;
  });
}

test.each(loadCatalogue().games)('every list in $slug’s forms names its items', async (content) => {
  const { properties } = shapeOf((await loadPlayable(content.slug)).game);
  const unnamed = content.box.flatMap((group) =>
    unnamedLists(labelledShape(properties[group.key], group), group.key),
  );
  expect(unnamed).toEqual([]);
});
