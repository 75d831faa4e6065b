import { routes } from '#src/site/site.ts';
import type { Request } from './messages.ts';
import { keepStoring, pause, say } from './storing.ts';

function offerUpdates(registration: ServiceWorkerRegistration, offer: HTMLElement): void {
  const watch = async (): Promise<void> => {
    do {
      // Firefox stops a worker that hears nothing for a minute.
      registration.installing?.postMessage(undefined);
      await pause();
    } while (registration.installing);
    if (registration.active && registration.waiting) offer.hidden = false;
  };
  registration.addEventListener('updatefound', watch);
  void watch();

  offer.querySelector('[data-accept]')?.addEventListener('click', () => {
    const { waiting } = registration;
    if (!waiting) return location.reload();
    // Only the tab that asked is reloaded. Any other keeps its offer, and its place.
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    waiting.postMessage({ type: 'SKIP_WAITING' } satisfies Request);
  });
  offer.querySelector('[data-later]')?.addEventListener('click', () => (offer.hidden = true));
}

/**
 * Has the site stored for offline use, and offers a newer build. `workbox-window` would add 2 kB to
 * every page, and misses a worker that is already installing.
 */
export async function goOffline(status: HTMLElement, offer: HTMLElement): Promise<void> {
  const registration = await navigator.serviceWorker
    .register(routes.file('sw.js'))
    .catch(() => undefined);
  if (!registration) return say(status, 'failed', 'The site cannot be saved for offline use here.');
  offerUpdates(registration, offer);
  await keepStoring(registration, status);
}
