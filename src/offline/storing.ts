import type { Progress, Request } from './messages.ts';

/** The milliseconds between questions. Each also keeps the worker awake. */
const PULSE = 1000;
/** The milliseconds after which storing that has failed is tried again. */
const RETRY = 60_000;

export const pause = (): Promise<void> => new Promise((done) => setTimeout(done, PULSE));

export function say(status: HTMLElement, state: string, text: string, action = ''): void {
  const [words, , button] = status.children;
  status.dataset.offline = state;
  if (words && words.textContent !== text) words.textContent = text;
  if (button) button.textContent = action;
}

/** Undefined if there is no worker yet, or it is slow to answer. */
function ask(worker: ServiceWorker | null, type: 'LOOK' | 'STORE'): Promise<Progress | undefined> {
  const { port1, port2 } = new MessageChannel();
  const game = document.documentElement.dataset.of;
  worker?.postMessage({ type, game } satisfies Request, [port2]);
  return new Promise((done) => {
    port1.onmessage = ({ data }: MessageEvent<Progress>) => done(data);
    setTimeout(done, worker ? 5 * PULSE : 0);
  });
}

/** Has the worker store the site, and starts it again whenever it stops. */
export async function keepStoring(
  registration: ServiceWorkerRegistration,
  status: HTMLElement,
): Promise<void> {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  const button = status.querySelector('button');
  /** How much was stored when the worker was last asked to go on. */
  let askedAt = -1;
  for (; ; await pause()) {
    const progress = await ask(registration.active, 'LOOK');
    if (!progress) continue;
    const { share, hasGame, isStoring, megabytes } = progress;
    if (share === 1) return say(status, 'ready', 'Ready to use offline.');

    const sofar = hasGame ? 'This game and search work offline. ' : '';
    if (!isStoring && askedAt < 0 && connection?.saveData) {
      say(status, 'asking', `${sofar}Save the site for offline use?`, `Save ${megabytes} MB`);
      await new Promise((done) => button?.addEventListener('click', done));
    } else if (!isStoring && share <= askedAt) {
      say(status, 'failed', `${sofar}Saving for offline use has stopped.`, 'Try again');
      await new Promise((done) => {
        button?.addEventListener('click', done);
        addEventListener('online', done);
        setTimeout(done, RETRY);
      });
    }
    say(status, 'saving', `${sofar}Saving the site for offline use…`);
    status.querySelector('progress')?.setAttribute('value', String(share));
    if (isStoring) continue;
    askedAt = share;
    // The page's own files come first.
    await pause();
    await ask(registration.active, 'STORE');
  }
}
