import { mapValues } from 'es-toolkit/object';
import { groupsOf, type Groups, type OwnBox } from '#machines/core/box-format.ts';
import { same } from '#machines/core/canonical.ts';
import type { Game, GameTypes } from '#machines/core/game.ts';
import { explain } from '#src/play/storage/explain.ts';
import { ourBox, storeBox, storedBox, type StoredBox } from '#src/play/storage/own-box.ts';
import { askToPersist } from '#src/site/store.ts';
import { boxFrom, tidyGroups } from './box-file.ts';
import type { ChoiceLists } from './choice-lists.ts';
import { changeDraft, readDraft } from './draft.ts';
import { boxInFile } from './open-file.ts';
import type { Path } from './paths.ts';
import { problemsIn, type Problem } from './problems.ts';
import { tryOut } from './trial.ts';

type Box = OwnBox<GameTypes>;

/** The groups of `now` that are not as they were. */
const changesFrom = (before: Groups, now: Groups): Groups =>
  Object.fromEntries(Object.entries(now).filter(([key, value]) => !same(value, before[key])));

/** An owner's values for one game: those in use, and those in the forms. */
export class BoxEditor {
  stored: StoredBox<GameTypes>;
  draft: Groups;
  message = $state.raw<{ text: string; good: boolean }>();
  busy = $state(false);
  /** What a save, a reset or a file replaced, so that it can be taken back. */
  replaced = $state.raw<Box>();
  /** What a save was refused for. Each goes as it is mended. */
  problems = $state.raw<Problem[]>([]);
  /** The field that the forms should open and focus. */
  sought = $state.raw<Path>();
  /** False if the browser would not store the latest change. */
  draftIsKept = $state(true);

  constructor(
    readonly game: Game<GameTypes>,
    readonly choiceLists: ChoiceLists = () => ({}),
    private readonly trial = tryOut,
  ) {
    const stored = storedBox(game);
    const left = readDraft(game.slug);
    this.stored = $state.raw(stored);
    this.draft = $state.raw(
      mapValues(groupsOf(stored.box.components), (value, key) => (key in left ? left[key] : value)),
    );
    if (stored.problem) this.message = { text: stored.problem, good: false };
  }

  /** The groups in the forms that differ from those in use. */
  get changes(): Groups {
    return changesFrom(groupsOf(this.stored.box.components), this.draft);
  }

  get unsaved(): boolean {
    return Object.keys(this.changes).length > 0;
  }

  change(key: string, value: unknown): void {
    // Null for a field that has been emptied, since JSON would drop `undefined`.
    this.#setDraft({ ...this.draft, [key]: value ?? null });
    this.message = undefined;
    if (this.problems.length > 0) this.problems = this.#findProblems();
  }

  async save(): Promise<void> {
    const refusal = 'This box was not saved.';
    this.problems = this.#findProblems();
    const [first, ...others] = this.problems;
    if (!first) return this.#attempt(refusal, async () => boxFrom(this.game, this.draft));
    const more = others.length > 0 ? ` ${others.length} more to mend.` : '';
    this.message = { text: `${refusal} ${first.text}${more}`, good: false };
    this.sought = first.path;
  }

  import(file: File): Promise<void> {
    return this.#attempt(`${file.name} was not used.`, () => boxInFile(this.game, file));
  }

  reset(): void {
    this.#use(ourBox(this.game), {});
  }

  undo(): void {
    if (this.replaced) this.#use(this.replaced, this.changes);
    this.replaced = undefined;
  }

  #findProblems(): Problem[] {
    try {
      return problemsIn(this.game, tidyGroups(this.game, this.draft), this.stored.box.components);
    } catch (error) {
      // A draft from another release may have a field that the forms no longer show.
      return [{ path: [], text: explain(error) }];
    }
  }

  /** `touched` are the groups to store even if they have not changed, as when they are now saved. */
  #setDraft(draft: Groups, touched: Groups = {}): void {
    const groups = { ...touched, ...changesFrom(this.draft, draft) };
    this.draft = draft;
    const { changes } = this;
    this.draftIsKept = changeDraft(
      this.game.slug,
      mapValues(groups, (_, key) => changes[key]),
    );
  }

  async #attempt(refusal: string, read: () => Promise<Box>): Promise<void> {
    if (this.busy) return;
    const atStart = this.draft;
    this.busy = true;
    this.message = undefined;
    try {
      const box = await read();
      if (box.fromBox.length > 0) await this.trial(this.game.slug, box.components);
      this.#use(box, changesFrom(atStart, this.draft));
    } catch (error) {
      this.message = { text: `${refusal} ${explain(error)}`, good: false };
    } finally {
      this.busy = false;
    }
  }

  /** Stores a box and shows it in the forms, with the `kept` groups on top. */
  #use(box: Box, kept: Groups): void {
    const before = storedBox(this.game);
    if (before.text !== this.stored.text) {
      this.stored = before;
      const text = 'Your box was changed in another tab. Do this again to replace that change.';
      this.message = { text, good: false };
      return;
    }
    const { changes } = this;
    const isStored = storeBox(this.game, box);
    this.stored = storedBox(this.game);
    this.#setDraft({ ...groupsOf(box.components), ...kept }, { ...changes, ...kept });
    this.problems = [];
    if (!isStored) {
      const text =
        'Not saved: the browser’s storage is full or blocked. Download the file to keep your values.';
      this.message = { text, good: false };
      return;
    }
    askToPersist();
    this.replaced = before.box.fromBox.length > 0 ? before.box : undefined;
    const whose =
      box.fromBox.length > 0
        ? 'Saved. New games and widgets use your'
        : 'New games and widgets use our';
    const rest = this.unsaved
      ? 'Your later changes are not saved yet.'
      : 'Saved games keep their own.';
    this.message = { text: `${whose} values. ${rest}`, good: true };
  }
}
