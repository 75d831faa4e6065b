import { describe, expect, test } from 'vitest';
import { same } from '#machines/core/canonical.ts';
import { readDiary, writeDiary } from '#machines/core/companion/diary.ts';
import { range } from '#machines/core/lists.ts';
import { history } from '#machines/core/match.ts';
import { mixedLineup, playOut } from '#machines/core/simulation.ts';
import { houseRulesOf, settingsOf } from '#machines/core/variant.ts';
import { loadCatalogue } from '#src/catalogue/load.ts';
import { isForm } from '#src/companion/guide.ts';
import { kitOf } from '#src/companion/kit.ts';
import { Lead } from '#src/companion/lead.ts';

/** `npm run prove:companion` plays the full number. */
const IS_PROOF = import.meta.env.MODE === 'proof';
const catalogue = loadCatalogue();

/** A table that can only press what the companion's screen offers. It counts its taps. */
export class Table {
  taps = 0;
  turns = 0;
  private readonly content;
  readonly lead;
  readonly kit;

  constructor(
    readonly guide,
    game,
    variant: string,
    seats: number,
    readonly remembered = new Map(),
  ) {
    this.content = catalogue.games.find(({ slug }) => slug === guide.slug);
    this.kit = kitOf(this.content, game);
    const names = range(seats).map((seat) => `Name${seat}`);
    const blank = { terse: false, reports: [], page: 0, draft: {}, over: false, savedAt: 0 };
    this.lead = this.open({ ...blank, variant, names });
  }

  open(diary) {
    const { remembered } = this;
    const memory = {
      recall: (name) => remembered.get(name),
      keep: remembered.set.bind(remembered),
    };
    return new Lead(this.guide, this.kit, memory, diary);
  }

  get screen() {
    return this.lead.screen;
  }

  get state() {
    return this.screen.moment.state;
  }

  get phase() {
    return this.screen.moment.phase;
  }

  /** Presses the main button, after filling in its form. A checklist counts as no taps. */
  next(answers = {}) {
    const { next, setup } = this.checked();
    for (const [id, value] of Object.entries(answers)) {
      const field = isForm(next) && next.fields.find((each) => each.id === id);
      if (!field || value < field.min || value > field.max)
        throw new Error(`${this.phase} has no field "${id}" that takes ${value}`);
      if (this.screen.answers[id] !== value) this.taps++;
      this.lead.answer(id, value);
    }
    if (this.screen.refusal) throw new Error(`${this.phase} refuses: ${this.screen.refusal}`);
    const before = this.lead.diary.reports.length;
    this.lead.finishStep();
    if (this.lead.diary.reports.length === before) throw new Error(`${this.phase} does not go on`);
    if (!setup) this.taps++;
  }

  /** Presses whichever button makes this report. */
  tap(report) {
    const { next, choices, happenings } = this.checked();
    const makes = (each) => each && !isForm(each) && same(each.report, report);
    if (makes(next) || choices.some(makes)) this.taps++;
    else if (happenings.some(makes)) this.taps += 2;
    else throw new Error(`${this.phase} does not offer ${JSON.stringify(report)}`);
    this.lead.report(report);
  }

  correct(label: string, value: number, seat?: number) {
    const counter = this.checked().counters.find((c) => c.label === label && c.seat === seat);
    this.taps += 3;
    this.lead.correct(counter.correct(value));
  }

  /** The screen, which must show nothing of ours and no broken words. */
  checked() {
    const { screen } = this;
    const { steps = [], teach, reminders, choices, happenings, counters, next, setup } = screen;
    const lines = [...steps, ...teach, ...reminders, ...(setup ? [setup.step] : [])];
    const dials = [...choices, ...happenings, ...counters, ...(isForm(next) ? next.fields : [])];
    const pieces = this.content.pieces.flatMap((group) => group.pieces);
    const pictured = [
      ...(screen.pictures ?? []),
      ...[...steps, ...teach, ...reminders].flatMap(({ pictures = [] }) => pictures),
      ...dials.flatMap(({ picture }) => picture ?? []),
    ].map((id) => pieces.find((each) => each.id === id)?.rule ?? `no piece "${id}"`);
    for (const id of [...lines.map(({ rule }) => rule), ...pictured]) {
      const standing = catalogue.rules.get(id)?.provenance.standing ?? 'missing';
      if (/stand-in|missing/.test(standing)) throw new Error(`${this.phase}: ${id} is ${standing}`);
    }
    const words = [screen.who, screen.say, screen.progress, screen.outcome, next?.label]
      .concat(
        lines.map(({ text }) => text),
        dials.map(({ label }) => label),
      )
      .join(' ');
    if (/undefined|NaN|\bnull\b|\[object/.test(words)) throw new Error(`${this.phase}: ${words}`);
    if (!next && !screen.moment.winners) throw new Error(`${this.phase} has no way on`);
    return screen;
  }
}

interface Proof {
  playable;
  guide;
  /** Reports to the companion what everyone saw of one move, and counts `table.turns`. */
  relay(table: Table, step): void;
  /** The phase, the player and every counter: as the full game has them, and as the companion does. */
  compare(table: Table, position): [full: unknown, companion: unknown] | undefined;
  /** How many games of each variant `npm test` plays. */
  games?: number;
  /** The bots, if random ones would never finish. */
  levels?: string[];
}

function lineupFor({ game }, base: string, seed: number, levels?: string[]) {
  const { variant, seats } = mixedLineup({ ...game, variants: [base] }, seed);
  return {
    variant,
    seats: seats.map((kind, seat) => levels?.[(seed + seat) % levels.length] ?? kind),
  };
}

/** Plays games between bots, and leads each through the companion as a table would. */
export function proveCompanion({ playable, guide, relay, compare, games = 3, levels }: Proof) {
  const { game } = playable;

  describe('the companion', () => {
    test('offers only what the game has', () => {
      const known = game.variants.flatMap((base) => [
        ...[base, ...game.extras, ...houseRulesOf(game, base)],
        ...settingsOf(game, base).flatMap(({ options }) => options),
      ]);
      expect(known).toEqual(expect.arrayContaining(Object.keys(guide.offers)));
    });

    test.for(game.variants)('agrees with the full game: %s', { timeout: 3_600_000 }, (base) => {
      const count = IS_PROOF ? 200 : games;
      let [taps, turns, compared, finished] = [0, 0, 0, 0];
      for (let seed = 1; seed <= count; seed++) {
        const { setup, last } = playOut(playable, lineupFor(playable, base, seed, levels), seed);
        const table = new Table(guide, game, setup.variant, setup.seats.length);
        for (const step of history(last)) {
          const place = `seed ${seed}, ${setup.variant}, move ${step.moves}`;
          try {
            relay(table, step);
          } catch (cause) {
            throw new Error(`${place}: ${cause.message}`, { cause });
          }
          const pair = compare(table, step.position);
          if (pair && !same(...pair)) expect(pair[1], place).toEqual(pair[0]);
          if (pair) compared++;
        }
        const winners = game.result(last.position)?.winners;
        expect(table.checked().moment.winners, `seed ${seed}`).toEqual(winners);
        const resumed = table.open(readDiary(writeDiary(table.lead.diary)));
        expect(resumed.screen.moment).toEqual(table.screen.moment);
        taps += table.taps;
        turns += table.turns;
        finished += Number(!!winners);
      }
      expect(finished).toBeGreaterThan(0);
      expect(compared).toBeGreaterThanOrEqual(turns);
      if (IS_PROOF) {
        const each = (taps / turns).toFixed(2);
        console.log(`${game.slug} ${base}: ${finished} of ${count} finished, ${each} taps a turn`);
      }
    });
  });
}
