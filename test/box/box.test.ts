import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boxFile } from '#machines/core/box-format.ts';
import { Unreadable } from '#machines/core/reading.ts';
import { trialLineups, trialProblem } from '#machines/core/trial.ts';
import { bots, game } from '#machines/patatrap-quest/index.ts';
import { boxFileSchema } from '#src/box/box-file.ts';
import { boxInFile } from '#src/box/open-file.ts';
import { loadCatalogue } from '#src/catalogue/load.ts';
import { loadPlayable, playableSlugs } from '../../scripts/machines.ts';
import { mutants } from '../share/mutants.ts';
import { RESAVED } from '../share/resaved.ts';

const { games } = loadCatalogue();
const fileOf = (groups, slug = game.slug) => new Blob([JSON.stringify(boxFile(slug, groups))]);
const { adventures, dice } = game.components;
const withShlob = (change) => ({
  adventures: { ...adventures, shlob: { ...adventures.shlob, ...change } },
});

describe.each(playableSlugs())('%s', async (slug) => {
  const { game } = await loadPlayable(slug);
  const { box } = games.find((each) => each.slug === slug);
  // Escaped, so that the text is the same in every encoding.
  const text = JSON.stringify(boxFile(slug, game.components)).replace(
    /[^ -~]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

  test('box.yaml and the published schema describe every group', () => {
    const keys = Object.keys(game.components).sort();
    expect(box.map(({ key }) => key).sort()).toEqual(keys);
    expect(Object.keys(boxFileSchema(game, box).properties.components.properties).sort()).toEqual(
      keys,
    );
  });

  test.each(Object.keys(RESAVED))('our own values, saved with %s, read the same', async (kind) => {
    const read = await boxInFile(game, new Blob([RESAVED[kind](text)]));
    expect(read).toEqual({ components: game.components, fromBox: [] });
  });

  test('a file with any one field changed is used or refused', async () => {
    const property = fc.asyncProperty(mutants(game.components), (groups) =>
      boxInFile(game, fileOf(groups, slug)).then(
        () => true,
        (error) => error instanceof Unreadable,
      ),
    );
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

test('a file replaces only the groups that it holds, however they were typed', async () => {
  const typed = { ' Capacity': ' 5', dice: { ...dice, yellow: ['1', 2, 3, 4, 5, 'Wake '] } };
  expect(await boxInFile(game, fileOf(typed))).toEqual({
    components: {
      ...game.components,
      capacity: 5,
      dice: { ...dice, yellow: [1, 2, 3, 4, 5, 'wake'] },
    },
    fromBox: ['dice', 'capacity'],
  });
});

test.each([
  [{ capacity: 9 }, '"capacity" must be at most 8, not 9'],
  [{ capacity: '1.000' }, '"capacity" must be a number'],
  [{ capacty: 3 }, '"capacty" is not a field'],
  [{ capacity: 3, Capacity: 4 }, '"Capacity" is given twice'],
  [{ dice: { white: dice.white } }, '"dice.yellow" is missing'],
  [withShlob({ trapdoors: { sword: 11 } }), 'has 12 trapdoors'],
  [withShlob({ cards: { sword: 9, garlic: 1 } }), 'can give a garlic'],
  [{ goldFrom: 6 }, 'can give a gold'],
])('%j is refused, naming the field or the cause', async (groups, cause) => {
  await expect(boxInFile(game, fileOf(groups))).rejects.toThrow(cause);
});

test('a file for another game is refused', async () => {
  await expect(boxInFile(game, fileOf({}, 'chess'))).rejects.toThrow('another game: "chess"');
});

test('a trial passes our values, and catches a game that cannot end', () => {
  const playable = { game: { ...game, moveLimit: 300 }, bots };
  const [lineup] = trialLineups(playable);
  const stuck = { ...game.components, ...withShlob({ cards: { tiger: 10 } }) };
  expect(trialProblem(playable, game.components, lineup)).toBeUndefined();
  expect(trialProblem(playable, stuck, lineup)).toContain('had not ended after 300 moves');
});

const FIXTURES = new URL('../fixtures/boxes/', import.meta.url);

test.each(readdirSync(FIXTURES))('the stored box %s opens whole', async (name) => {
  const text = readFileSync(new URL(name, FIXTURES), 'utf8');
  const stored = JSON.parse(text);
  const { game } = await loadPlayable(stored.game);
  expect((await boxInFile(game, new Blob([text]))).components).toMatchObject(stored.components);
});
