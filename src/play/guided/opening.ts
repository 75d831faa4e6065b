import { same } from '#machines/core/canonical.ts';
import type { GameTypes } from '#machines/core/game.ts';
import { fieldsOf, initialChoices, type Scene } from '#machines/core/scene.ts';
import { loadOrRetry } from '#src/site/load-or-retry.ts';
import type { Look } from '../look.ts';
import { explain } from '../storage/explain.ts';
import { loadStoredBox, storedBox } from '../storage/own-box.ts';
import { SceneWalk } from './scene-walk.ts';

interface Opening<T extends GameTypes> {
  /** If there is none, the widget stays as it was built. */
  walk?: SceneWalk<T>;
  notice?: string;
  /** Whether it was opened from a link whose values are not those that this browser uses. */
  foreign?: boolean;
}

/** Where a widget starts in this browser: at a shared position, or with the reader's own box. */
export async function openingOf<T extends GameTypes>(
  look: Look<T>,
  name: string,
  scene: Scene<T>,
): Promise<Opening<T>> {
  const packed = new URLSearchParams(location.search).get(`widget-${name}`);
  if (packed !== null) {
    const [{ widgetInLink }, game] = await loadOrRetry('The shared position', () =>
      Promise.all([import('#src/share/widget-link.ts'), look.loadGame()]),
    );
    try {
      const { box, choices, step } = await widgetInLink(game, scene, packed);
      const foreign = !same(box.components, storedBox(game).box.components);
      return { walk: new SceneWalk(game, scene, box, choices, step), foreign };
    } catch (error) {
      return { notice: `The shared position cannot be opened. ${explain(error)}` };
    }
  }

  const { box, problem } = await loadStoredBox(look);
  const { game } = look;
  if (box.fromBox.length === 0) return { notice: problem };
  try {
    const choices = initialChoices(fieldsOf(scene, box.components));
    return { walk: new SceneWalk(game, scene, box, choices) };
  } catch (error) {
    const notice = `This example cannot be set up from your box, so it uses our values. ${explain(error)}`;
    return { notice };
  }
}
