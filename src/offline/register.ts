import { routes } from '#src/site/site.ts';

const MESSAGES = {
  saving: 'Saving the site for offline use…',
  ready: 'Ready to use offline.',
  failed: 'The site could not be saved for offline use. It will try again on your next visit.',
};

/**
 * Saves the site for offline use, says how that is going, and offers a newer build. `workbox-window`
 * would add 2 kB to every page, and misses a worker that is already installing.
 */
export async function goOffline(status: HTMLElement, offer: HTMLElement): Promise<void> {
  const { serviceWorker } = navigator;
  const say = (state: keyof typeof MESSAGES): void => {
    status.dataset.offline = state;
    status.textContent = MESSAGES[state];
  };
  const registration = await serviceWorker.register(routes.file('sw.js')).catch(() => undefined);
  if (!registration) return say('failed');

  const update = (): void => {
    const { active, waiting, installing } = registration;
    if (active && waiting) offer.hidden = false;
    say(active ? 'ready' : (waiting ?? installing) ? 'saving' : 'failed');
    (installing ?? waiting)?.addEventListener('statechange', update);
  };
  registration.addEventListener('updatefound', update);
  serviceWorker.addEventListener('controllerchange', update);
  update();

  offer.querySelector('[data-accept]')?.addEventListener('click', () => {
    const { waiting } = registration;
    if (!waiting) return location.reload();
    // Only the tab that asked is reloaded. Any other keeps its offer, and its place.
    serviceWorker.addEventListener('controllerchange', () => location.reload());
    waiting.postMessage({ type: 'SKIP_WAITING' });
  });
  offer.querySelector('[data-later]')?.addEventListener('click', () => (offer.hidden = true));
}
