import type { GameChoice } from './game-choice.ts';

/** The games, as the header of every page lists them. */
export function gamesOnSite(): GameChoice[] {
  const link = document.querySelector<HTMLElement>('[data-search-games]');
  return JSON.parse(link?.dataset.searchGames ?? '[]');
}
