import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { battle } from '#content/avel/guides/battle-scene.ts';
import { same } from '#machines/core/canonical.ts';
import type { Game, GameTypes } from '#machines/core/game.ts';
import { history } from '#machines/core/match.ts';
import { fieldsOf, ImpossibleTable, type Choices, type Scene } from '#machines/core/scene.ts';
import { boxInFile } from '#src/box/open-file.ts';
import { widgetInLink } from '#src/share/widget-link.ts';
import { loadPlayable, playableSlugs } from '../../scripts/machines.ts';
import { anyChoices, stepThrough } from '../conformance/guided.ts';
import { releases } from '../released/releases.ts';
import { variedBoxes } from './varied-boxes.ts';

/** Set `BOXES` to a few hundred for a longer run. */
const BOXES = Number(process.env.BOXES ?? 12);
const IN_GUIDES = { avel: { battle } };
const FIXTURES = new URL('../fixtures/boxes/', import.meta.url);

/** Steps through a widget, trying each of its temptations on the way. */
function expectToPlay(game: Game<GameTypes>, scene: Scene<GameTypes>, box, choices: Choices = {}) {
  const last = stepThrough(game, scene, choices, box);
  expect(last.position.state.components).toBe(box);
  for (const { position } of history(last)) {
    expect(game.brokenInvariants(position)).toEqual([]);
    for (const seat of game.toAct(position)) {
      for (const { move } of scene.temptations ?? []) game.whyNot(position, seat, move);
    }
  }
}

describe.each(playableSlugs())('%s', async (slug) => {
  const { game } = await loadPlayable(slug);
  const { scenes: inRules } = await import(`../../content/${slug}/widgets/scenes.ts`);
  const scenes: Record<string, Scene<GameTypes>> = { ...inRules, ...IN_GUIDES[slug] };

  function expectWidgetsToWork(box, seed = 1) {
    for (const [name, scene] of Object.entries(scenes)) {
      try {
        expectToPlay(game, scene, box);
        for (const choices of fc.sample(anyChoices(fieldsOf(scene, box)), { seed, numRuns: 4 })) {
          try {
            expectToPlay(game, scene, box, choices);
          } catch (error) {
            if (!(error instanceof ImpossibleTable)) throw error;
          }
        }
      } catch (cause) {
        throw new Error(`The ${name} widget fails: ${cause}`, { cause });
      }
    }
  }

  test('every widget opens and steps to its end with any accepted box', () => {
    let varied = 0;
    const property = fc.property(variedBoxes(game), fc.noShrink(fc.nat()), (box, seed) => {
      varied += Number(!same(box, game.components));
      expectWidgetsToWork(box, seed);
    });
    fc.assert(property, { seed: 1, numRuns: BOXES });
    expect(varied).toBeGreaterThan(BOXES / 2);
  });

  const files = readdirSync(FIXTURES).map((name) => readFileSync(new URL(name, FIXTURES), 'utf8'));
  test('every widget works with each stored box', async () => {
    const own = files.filter((text) => JSON.parse(text).game === slug);
    expect(own).not.toEqual([]);
    for (const text of own) {
      expectWidgetsToWork((await boxInFile(game, new Blob([text]))).components);
    }
  });

  test('every released widget link still replays its moves', async () => {
    const links = releases.flatMap((each) => each.widgetLinks);
    for (const link of links.filter((each) => each.startsWith(`/${slug}/`))) {
      const [, name, packed] = /\?widget-([^=]+)=([^#]+)/.exec(link)!;
      expect((await widgetInLink(game, scenes[name], packed)).step.moves, name).toBeGreaterThan(0);
    }
  });
});
