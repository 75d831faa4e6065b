// "I own the box", a switch for each game. `Base.astro` reads it too, before the first paint.

import { store } from './store.ts';

const keyOf = (game: string): string => `owner:${game}`;

export function ownsBox(game: string): boolean {
  return store.read(keyOf(game)) !== undefined;
}

/** If storage is blocked, the choice lasts for this page only. */
export function setOwner(game: string, owns: boolean): void {
  const root = document.documentElement;
  if (root.dataset.of === game) root.toggleAttribute('data-owner', owns);
  for (const input of document.querySelectorAll<HTMLInputElement>(`[data-owns="${game}"]`))
    input.checked = owns;
  if (owns) store.write(keyOf(game), 'true');
  else store.remove(keyOf(game));
}
