import type { Game, GameTypes } from '#machines/core/game.ts';
import type { Look } from '#src/play/look.ts';

const loaders = import.meta.glob<{ look: Look<GameTypes> }>('/src/games/*/look.ts');

/** Loads one game and its look, and no other. Undefined if the site cannot play such a game. */
export async function loadLook(
  slug: string,
): Promise<{ look: Look<GameTypes>; game: Game<GameTypes> } | undefined> {
  const { look } = (await loaders[`/src/games/${slug}/look.ts`]?.()) ?? {};
  return look && { look, game: await look.loadGame() };
}
