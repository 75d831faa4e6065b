// "I own the box", a switch for each game. `Base.astro` reads it too, before the first paint.

const keyOf = (game: string): string => `tableside:owner:${game}`;

export function ownsBox(game: string): boolean {
  try {
    return localStorage.getItem(keyOf(game)) !== null;
  } catch {
    return false;
  }
}

/** If storage is blocked, the choice lasts for this page only. */
export function setOwner(game: string, owns: boolean): void {
  const root = document.documentElement;
  if (root.dataset.of === game) root.toggleAttribute('data-owner', owns);
  for (const input of document.querySelectorAll<HTMLInputElement>(`[data-owns="${game}"]`))
    input.checked = owns;
  try {
    if (owns) localStorage.setItem(keyOf(game), 'true');
    else localStorage.removeItem(keyOf(game));
  } catch {
    // As above.
  }
}
