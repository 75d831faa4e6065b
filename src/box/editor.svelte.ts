import { wrap } from 'comlink';
import { groupsOf, type Groups, type OwnBox } from '#machines/core/box-format.ts';
import { same } from '#machines/core/canonical.ts';
import type { Game, GameTypes } from '#machines/core/game.ts';
import { explain } from '#src/play/storage/explain.ts';
import { ourBox, storeBox, storedBox, type StoredBox } from '#src/play/storage/own-box.ts';
import { askToPersist } from '#src/play/storage/store.ts';
import { withDeadline } from '#src/site/deadline.ts';
import { boxFrom, boxInFile } from './box-file.ts';
import type { Trial } from './trial-worker.ts';

type Box = OwnBox<GameTypes>;

/** The seconds after which the trial games count as hung. */
const PATIENCE = 120;

async function tryOut(slug: string, components: unknown): Promise<void> {
  const worker = new Worker(new URL('./trial-worker.ts', import.meta.url), { type: 'module' });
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

/** An owner's values for one game: those in use, and those in the forms. */
export class BoxEditor {
  stored: StoredBox<GameTypes>;
  draft: Groups;
  message = $state.raw<{ text: string; good: boolean }>();
  busy = $state(false);
  /** What a reset or a file replaced, so that it can be taken back. */
  replaced = $state.raw<Box>();

  constructor(readonly game: Game<GameTypes>) {
    const stored = storedBox(game);
    this.stored = $state.raw(stored);
    this.draft = $state.raw(groupsOf(stored.box.components));
    if (stored.problem) this.message = { text: stored.problem, good: false };
  }

  get unsaved(): boolean {
    return !same(this.draft, this.stored.box.components);
  }

  change(key: string, value: unknown): void {
    this.draft = { ...this.draft, [key]: value };
    this.message = undefined;
  }

  save(): Promise<void> {
    return this.#attempt('This box was not saved.', async () => boxFrom(this.game, this.draft));
  }

  import(file: File): Promise<void> {
    return this.#attempt(`${file.name} was not used.`, () => boxInFile(this.game, file));
  }

  reset(): void {
    this.#use(ourBox(this.game));
  }

  undo(): void {
    if (this.replaced) this.#use(this.replaced);
    this.replaced = undefined;
  }

  async #attempt(refusal: string, read: () => Promise<Box>): Promise<void> {
    this.busy = true;
    this.message = undefined;
    try {
      const box = await read();
      if (box.fromBox.length > 0) await tryOut(this.game.slug, box.components);
      this.#use(box);
    } catch (error) {
      this.message = { text: `${refusal} ${explain(error)}`, good: false };
    } finally {
      this.busy = false;
    }
  }

  #use(box: Box): void {
    const before = storedBox(this.game);
    if (before.text !== this.stored.text) {
      this.stored = before;
      const text = 'Your box was changed in another tab. Do this again to replace that change.';
      this.message = { text, good: false };
      return;
    }
    this.draft = groupsOf(box.components);
    if (!storeBox(this.game, box)) {
      const text =
        'Not saved: the browser’s storage is full or blocked. Download the file to keep your values.';
      this.message = { text, good: false };
      return;
    }
    askToPersist();
    this.stored = storedBox(this.game);
    this.replaced = before.box.fromBox.length > 0 ? before.box : undefined;
    const whose =
      box.fromBox.length > 0
        ? 'Saved. New games and widgets use your'
        : 'New games and widgets use our';
    this.message = { text: `${whose} values. Saved games keep their own.`, good: true };
  }
}
