import { wrap } from 'comlink';
import { withDeadline } from '#src/site/deadline.ts';
import type { Trial } from './trial-worker.ts';
import workerUrl from './trial-worker.ts?worker-chunk';

/** The seconds after which the trial games count as hung. */
const PATIENCE = 120;

/** Has bots play with these components, and throws if they cannot finish. */
export async function tryOut(slug: string, components: unknown): Promise<void> {
  const worker = new Worker(workerUrl, { type: 'module' });
  const failure = new Promise<string>((done) =>
    worker.addEventListener('error', () =>
      done('The trial games could not be started. Try again.'),
    ),
  );
  try {
    const trial = Promise.race([wrap<Trial>(worker)(slug, components), failure]);
    const problem = await withDeadline(
      trial,
      PATIENCE,
      'The trial games took too long. Try again.',
    );
    if (problem) throw new Error(problem);
  } finally {
    worker.terminate();
  }
}
