import { loadOrRetry } from '#src/site/load-or-retry.ts';
import { store } from '#src/site/store.ts';

function showRulings(): void {
  if (store.keysAfter('ruling:').length === 0) return;
  void loadOrRetry('Your table’s rulings', () => import('./ruling-element.ts'));
}

/** Call once on each page. A `data-verdict` control names one of `sheets.ts`, a game and an entry. */
export function launchVerdicts(): void {
  addEventListener('pageshow', showRulings);
  addEventListener('storage', showRulings);
  addEventListener('click', async ({ target }) => {
    const { verdict } = (target as Element).closest<HTMLElement>('[data-verdict]')?.dataset ?? {};
    if (verdict) (await loadOrRetry('That', () => import('./sheets.ts'))).openSheet(verdict);
  });
}
