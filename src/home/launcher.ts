import { loadOrRetry } from '#src/site/load-or-retry.ts';
import { routes } from '#src/site/site.ts';
import { store } from '#src/site/store.ts';
import type { Plan } from './plan.ts';

const hasPlayed = (): boolean =>
  store.keysAfter('').some((key) => /^(save|guest|companion|lessons|record):/.test(key));

async function fetchPlans(): Promise<Plan[]> {
  const response = await fetch(routes.file('home.json'));
  if (!response.ok) throw new Error(`home.json answered ${response.status}`);
  return response.json();
}

/** Keeps the home page in step with storage. A newcomer loads nothing more, and nothing moves. */
export function watchStorage(): void {
  let loading: Promise<[typeof import('./welcome-back.ts'), Plan[]]> | undefined;

  async function refresh(): Promise<void> {
    if (!loading && !hasPlayed()) return;
    loading ??= loadOrRetry('Your games and progress', () =>
      Promise.all([import('./welcome-back.ts'), fetchPlans()]),
    );
    const [{ welcomeBack }, plans] = await loading;
    welcomeBack(plans);
  }

  void refresh();
  addEventListener('storage', refresh);
  // Back may bring the page out of the browser's cache, as it was before the game.
  addEventListener('pageshow', ({ persisted }) => persisted && refresh());
}
