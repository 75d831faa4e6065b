import type { CompanionTypes } from '#machines/core/companion/companion.ts';
import type { Diary } from '#machines/core/companion/diary.ts';
import { range } from '#machines/core/lists.ts';
import { Unreadable } from '#machines/core/reading.ts';
import { currentVariant } from '#machines/core/variant.ts';
import { newId } from '#src/play/storage/saves.ts';
import { keep } from '#src/site/history.ts';
import { askToPersist, store } from '#src/site/store.ts';
import { noteTable } from '#src/site/table-left.ts';
import { makeQuery, parseQuery } from './address.ts';
import { deleteDiary, findDiary, keepDiary, listDiaries, memoryOf, type Kept } from './diaries.ts';
import type { Guide } from './guide.ts';
import { Lead, type Kit, type Screen } from './lead.ts';

export type Party = Pick<Diary, 'variant' | 'names' | 'terse'>;

/** Joins a `Lead` to the page: its address, its storage, and the screen to draw. */
export class Sitting<C extends CompanionTypes> {
  screen = $state.raw<Screen<C>>();
  /** Why the game in the address could not be opened. */
  problem = $state<string>();
  kept = $state.raw<Kept[]>([]);
  unsaved = $state<'full' | 'blocked'>();
  #open: { id: string; lead: Lead<C> } | undefined;

  constructor(
    readonly guide: Guide<C>,
    readonly kit: Kit,
  ) {}

  seatName(seat: number): string {
    return this.guide.seatName?.(seat) ?? `Player ${seat + 1}`;
  }

  /** Opens the game that the address names, or starts the one that it describes. */
  follow(search: string): void {
    const wish = parseQuery(search, this.kit.choosable);
    this.catchUp();
    if (wish?.kind === 'resume') this.resume(wish.id);
    if (wish?.kind === 'problem') this.problem = wish.problem;
    if (wish?.kind === 'start') {
      const names = range(wish.players).map((seat) => this.seatName(seat));
      this.start({ variant: wish.variant, names, terse: false });
    }
  }

  start(party: Party): void {
    const { slug } = this.guide;
    for (const { id, diary } of listDiaries(slug)) {
      if (diary?.reports.length === 0 && diary.page === 0) deleteDiary(slug, id);
    }
    const variant = currentVariant(this.kit.choosable, party.variant);
    const blank = { reports: [], page: 0, draft: {}, over: false, savedAt: 0 };
    this.#show(newId(), { ...party, ...blank, variant });
    this.change(() => undefined);
    askToPersist();
  }

  resume(id: string): void {
    try {
      const diary = findDiary(this.guide.slug, id);
      if (diary) this.#show(id, diary);
      else this.problem = 'That game is not stored in this browser.';
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.problem = `That game cannot be opened. ${error.message}`;
    }
  }

  /** Takes up what another tab has done. */
  catchUp(): void {
    this.kept = listDiaries(this.guide.slug);
    const latest = this.kept.find(({ id }) => id === this.#open?.id);
    if (latest?.diary && !this.unsaved) this.resume(latest.id);
  }

  change(action: (lead: Lead<C>) => void): void {
    if (!this.#open) return;
    const { id, lead } = this.#open;
    action(lead);
    this.screen = lead.screen;
    const isKept = keepDiary(this.guide.slug, id, { ...lead.diary, savedAt: Date.now() });
    this.unsaved = isKept ? undefined : store.trouble();
    this.#setAddress(id);
  }

  leave(): void {
    this.#open = this.screen = this.unsaved = undefined;
    this.#setAddress(undefined);
    this.catchUp();
  }

  #show(id: string, diary: Diary): void {
    const lead = new Lead(this.guide, this.kit, memoryOf(this.guide.slug), diary);
    this.#open = { id, lead };
    this.screen = lead.screen;
    this.problem = undefined;
    this.#setAddress(id);
  }

  #setAddress(id: string | undefined): void {
    const address = location.pathname + makeQuery(id, location.search);
    if (address !== location.pathname + location.search) keep({}, address);
    noteTable(id && !this.screen?.moment.winners ? address : undefined);
  }
}
