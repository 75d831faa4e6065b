import type { GameTypes } from '#machines/core/game.ts';
import type { Look } from '#src/play/look.ts';

const loaders = import.meta.glob<{ look: Look<GameTypes> }>('/src/games/*/look.ts');

/** Loads one game's look, and no other's. Undefined if the site cannot play such a game. */
export function loadLook(slug: string): Promise<Look<GameTypes>> | undefined {
  return loaders[`/src/games/${slug}/look.ts`]?.().then(({ look }) => look);
}
