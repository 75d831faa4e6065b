import type { CompanionTypes } from '#machines/core/companion/companion.ts';
import { positionsIn, type Diary } from '#machines/core/companion/diary.ts';
import type { Choosable } from '#machines/core/game.ts';
import { nth } from '#machines/core/lists.ts';
import type { Position } from '#machines/core/statechart.ts';
import { listed } from '#machines/core/words.ts';
import type { ChecklistStep } from '#src/catalogue/schema.ts';
import { applies, stepText } from '#src/learn/table-choices.ts';
import { isForm } from './guide.ts';
import type { Answers, Choice, Counter, Form, Guide, Line, Moment, Prompt } from './guide.ts';

const MOST_TIPS = 2;

/** What the page hands a companion from the game's rules and content, so that it loads neither. */
export interface Kit {
  readonly choosable: Choosable;
  /** The steps that hold for a real box. */
  readonly checklist: readonly ChecklistStep[];
  /** Each entry that is not the rulebook's, so that a line has its badge before any entry is fetched. */
  readonly caveats: Readonly<Record<string, 'reported' | 'ruling'>>;
  /** Which rulebook we worked from. */
  readonly coverage: string;
}

/** The values that a table has read off its own box, by the `remember` of the form that asked. */
export interface Memory {
  recall(name: string): Answers | undefined;
  keep(name: string, answers: Answers): void;
}

/** All that is on the screen. */
export interface Screen<C extends CompanionTypes> extends Omit<Prompt<C['report']>, 'checklist'> {
  readonly moment: Moment<C>;
  readonly progress: string;
  /** The rules that are new here, and the others that bear on this step. */
  readonly teach: readonly Line[];
  readonly reminders: readonly Line[];
  readonly counters: readonly Counter<C['report']>[];
  readonly setup?: { readonly step: ChecklistStep; readonly page: number; readonly pages: number };
  readonly answers: Answers;
  /** What the form's answers come to, or why they cannot be right. */
  readonly outcome?: string;
  readonly refusal?: string;
  readonly canUndo: boolean;
}

interface Step<C extends CompanionTypes> {
  readonly position: Position<C['state']>;
  readonly moment: Moment<C>;
  readonly prompt: Prompt<C['report']>;
  /** The rules taught before this step, and on it. */
  readonly taught: ReadonlySet<string>;
  readonly tips: readonly Line[];
  /** What was entered here, for when undo comes back to it. */
  draft?: Answers;
}

/** Leads one real game: takes what the table reports, and says what to do next. It has no DOM. */
export class Lead<C extends CompanionTypes> {
  readonly #steps: Step<C>[] = [];
  #diary: Diary;

  constructor(
    private readonly guide: Guide<C>,
    private readonly kit: Kit,
    private readonly memory: Memory,
    diary: Diary,
  ) {
    this.#diary = diary;
    for (const position of positionsIn(guide.companion, kit.choosable, diary)) this.#push(position);
  }

  get diary(): Diary {
    return { ...this.#diary, over: !!this.#step.moment.winners };
  }

  get screen(): Screen<C> {
    const { moment, prompt, tips } = this.#step;
    const { next, choices = [], happenings = [], teach = [] } = prompt;
    const possible = ({ report }: Choice<C['report']>): boolean => !this.#whyNot(report);
    const pages = this.#checklist();
    const page = Math.min(this.#diary.page, pages.length - 1);
    const answers = isForm(next) ? this.#answersTo(next) : {};
    const refusal = isForm(next) ? this.#whyNot(next.report(reader(answers))) : undefined;
    return {
      ...prompt,
      moment,
      progress: this.guide.progress(moment),
      who: prompt.who ?? listed(moment.actors.map((seat) => nth(moment.names, seat))),
      choices: choices.filter(possible),
      happenings: happenings.filter(possible),
      teach: tips,
      reminders: teach.filter(({ rule }) => !tips.some((tip) => tip.rule === rule)),
      counters: this.guide.counters(moment),
      setup: pages.length > 0 ? { step: nth(pages, page), page, pages: pages.length } : undefined,
      answers,
      outcome: isForm(next) && !refusal ? next.outcome?.(reader(answers)) : undefined,
      refusal,
      canUndo: this.#steps.length > 1 || page > 0,
    };
  }

  /** Turns the checklist's page, or makes the prompt's own report. */
  goOn(): void {
    const { page } = this.#diary;
    if (page + 1 < this.#checklist().length) this.#diary = { ...this.#diary, page: page + 1 };
    else this.finishStep();
  }

  /** Makes the prompt's own report, whatever is left of its checklist. */
  finishStep(): void {
    const { next } = this.#step.prompt;
    if (!isForm(next)) return next && this.report(next.report);
    const answers = this.#answersTo(next);
    const report = next.report(reader(answers));
    // A form that was passed over untouched says nothing about the box.
    const isAnswered = Object.keys(this.#diary.draft).length > 0 && !this.#whyNot(report);
    if (next.remember && isAnswered) this.memory.keep(next.remember, answers);
    this.report(report);
  }

  /** A refused report changes nothing. */
  report(report: C['report']): void {
    if (!this.#take(report)) return;
    const { next } = this.#step.prompt;
    if (isForm(next) && next.remember && this.memory.recall(next.remember)) this.finishStep();
  }

  /** A report that keeps a half-filled form, unless it moves the game on. */
  correct(report: C['report']): void {
    const { phase } = this.#step.moment;
    const { draft } = this.#diary;
    this.#take(report);
    if (this.#step.moment.phase === phase) this.#diary = { ...this.#diary, draft };
  }

  answer(id: string, value: number): void {
    this.#diary = { ...this.#diary, draft: { ...this.#diary.draft, [id]: value } };
  }

  undo(): void {
    const { reports, page } = this.#diary;
    if (page > 0) this.#diary = { ...this.#diary, page: page - 1 };
    else if (reports.length > 0) {
      this.#steps.pop();
      const last = Math.max(0, this.#checklist().length - 1);
      const draft = this.#step.draft ?? {};
      this.#diary = { ...this.#diary, reports: reports.slice(0, -1), page: last, draft };
    }
  }

  get #step(): Step<C> {
    return nth(this.#steps, this.#steps.length - 1);
  }

  #whyNot(report: C['report']): string | undefined {
    return this.guide.companion.whyNot(this.#step.position, report);
  }

  #take(report: C['report']): boolean {
    if (this.#whyNot(report)) return false;
    const { reports, draft } = this.#diary;
    this.#step.draft = draft;
    this.#push(this.guide.companion.after(this.#step.position, report));
    this.#diary = { ...this.#diary, reports: [...reports, report], page: 0, draft: {} };
    return true;
  }

  #push(position: Position<C['state']>): void {
    const { names, terse } = this.#diary;
    const before = this.#steps.at(-1);
    const moment = { ...this.guide.companion.standing(position), names };
    const prompt = this.guide.prompts[moment.phase as C['phase']](moment);
    const taught = new Set(before?.taught);
    if (before && !isSameStep(before.moment, moment))
      for (const { rule } of before.tips) taught.add(rule);
    const fresh = (prompt.teach ?? []).filter(({ rule }) => !terse && !taught.has(rule));
    this.#steps.push({ position, moment, prompt, taught, tips: fresh.slice(0, MOST_TIPS) });
  }

  #checklist(): ChecklistStep[] {
    const { checklist } = this.#step.prompt;
    if (!checklist) return [];
    const { mode, extras = [], without = [] } = checklist;
    const table = { players: this.#diary.names.length, mode, extras: [...extras] };
    return this.kit.checklist
      .filter((step) => applies(step, table) && !without.some((id) => id === step.rule))
      .map((step) => ({ ...step, text: stepText(step.text, table) }));
  }

  #answersTo({ fields, remember }: Form<C['report']>): Answers {
    const known = { ...(remember && this.memory.recall(remember)), ...this.#diary.draft };
    return Object.fromEntries(
      fields.map(({ id, min, max, initial = min }) => [
        id,
        Math.min(max, Math.max(min, Math.round(known[id] ?? initial))),
      ]),
    );
  }
}

const reader =
  (answers: Answers) =>
  (id: string): number =>
    answers[id] ?? 0;

const isSameStep = (a: Moment<CompanionTypes>, b: Moment<CompanionTypes>): boolean =>
  a.phase === b.phase && a.actors.join() === b.actors.join();
