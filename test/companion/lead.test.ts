import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { goesOnFrom, readDiary, writeDiary } from '#machines/core/companion/diary.ts';
import { Unreadable } from '#machines/core/reading.ts';
import { currentVariant } from '#machines/core/variant.ts';
import { isForm } from '#src/companion/guide.ts';
import { Table } from './proof.ts';

const guides = import.meta.glob('../../content/*/companion/guide.ts', {
  eager: true,
  import: 'guide',
});
const games = import.meta.glob('../../machines/*/index.ts', { eager: true, import: 'game' });
const gameOf = ({ slug }) => Object.values(games).find((game) => game.slug === slug);

function tableOf(guide, variant = gameOf(guide).variants[0], seats = 3, remembered?) {
  const game = gameOf(guide);
  return new Table(guide, game, currentVariant(game, variant), seats, remembered);
}

/** Presses anything that is on the screen, chosen by two numbers. */
function press(table, [which, amount]) {
  const { next, choices, happenings, counters } = table.checked();
  const within = ({ min, max }) => min + (amount % (max - min + 1));
  const { lead } = table;
  const presses = [
    ...Array(4).fill(() => lead.finishStep()),
    ...[...choices, ...happenings].map(
      ({ report }) =>
        () =>
          lead.report(report),
    ),
    ...(isForm(next) ? next.fields : []).map((field) => () => lead.answer(field.id, within(field))),
    () => {
      const counter = counters[amount % counters.length];
      if (counter?.correct) lead.correct(counter.correct(within(counter)));
    },
    () => lead.undo(),
  ];
  presses[which % presses.length]();
}

test('every game has a companion', () => {
  const slugs = (all) => Object.values(all).map(({ slug }) => slug);
  expect(slugs(guides)).toEqual(slugs(games));
});

describe.each(Object.values(guides))('the companion of $slug', (guide) => {
  const game = gameOf(guide);
  const presses = fc.array(fc.tuple(fc.nat(1000), fc.nat(1000)), { minLength: 60, maxLength: 200 });
  const tables = fc.record({
    base: fc.constantFrom(...game.variants),
    extras: fc.subarray([...game.extras]),
    seats: fc.integer(game.seats),
  });

  test('survives any run of taps, and resumes on the same screen', () => {
    const property = fc.property(tables, presses, ({ base, extras, seats }, all) => {
      const table = tableOf(guide, [base, ...extras].join('+'), seats);
      for (const each of all) press(table, each);
      const resumed = table.open(readDiary(writeDiary(table.lead.diary)));
      expect(JSON.stringify(resumed.screen)).toBe(JSON.stringify(table.checked()));
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
  });

  test('goes on for a table that only ever presses the main button', () => {
    for (const base of game.variants) {
      const table = tableOf(guide, base);
      for (let taps = 0; taps < 60 && !table.screen.moment.winners; taps++) table.next();
      expect(table.lead.diary.reports.length).toBeGreaterThan(3);
    }
  });

  test('undo goes back to the first screen', () => {
    const table = tableOf(guide);
    const first = JSON.stringify(table.screen);
    for (let taps = 0; taps < 30; taps++) table.lead.goOn();
    expect(JSON.stringify(table.screen)).not.toBe(first);
    while (table.screen.canUndo) table.lead.undo();
    expect(table.screen.say).toBe(JSON.parse(first).say);
    expect(table.lead.diary).toMatchObject({ reports: [], page: 0 });
  });

  test('a stored game with any report in it opens, or is refused with the cause', () => {
    const table = tableOf(guide);
    for (let taps = 0; taps < 4; taps++) table.next();
    const { diary } = table.lead;
    const forged = fc.record({
      at: fc.nat(diary.reports.length - 1),
      key: fc.constantFrom(...diary.reports.flatMap(Object.keys), 'extra'),
      value: fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.nat(9)),
    });
    let refused = 0;
    const property = fc.property(forged, ({ at, key, value }) => {
      const reports = diary.reports.with(at, { ...diary.reports[at], [key]: value });
      try {
        expect(table.open(readDiary(writeDiary({ ...diary, reports }))).screen.say).toBeTruthy();
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        refused++;
      }
    });
    fc.assert(property, { seed: 1 });
    expect(refused).toBeGreaterThan(0);
  });
});

describe('a lead', () => {
  const guide = Object.values(guides).find(({ slug }) => slug === 'patatrap-quest');
  const taught = (table) => table.screen.teach.map(({ rule }) => rule);

  function firstTurn() {
    const table = tableOf(guide);
    table.next();
    table.next();
    return table;
  }

  test('teaches two rules at a time, each once, and then only reminds', () => {
    const table = firstTurn();
    const all = [];
    for (let turn = 0; turn < 8; turn++) {
      expect(taught(table).length).toBeLessThanOrEqual(2);
      all.push(...taught(table));
      table.next();
    }
    expect(taught(table)).toEqual([]);
    expect(all).toEqual(table.screen.reminders.map(({ rule }) => rule));
  });

  test('a correction does not take a new rule off the screen', () => {
    const table = firstTurn();
    const before = taught(table);
    table.correct('Cards won', 1, 2);
    expect(taught(table)).toEqual(before);
  });

  test('a table that knows the rules is taught none', () => {
    const table = firstTurn();
    expect(taught(table)).not.toEqual([]);
    expect(table.open({ ...table.lead.diary, terse: true }).screen.teach).toEqual([]);
  });

  test('a later diary goes on from an earlier one, and not the other way', () => {
    const table = firstTurn();
    const earlier = table.lead.diary;
    table.next();
    expect(goesOnFrom(table.lead.diary, earlier)).toBe(true);
    expect(goesOnFrom(earlier, table.lead.diary)).toBe(false);
  });

  test('asks for a remembered value once, and undo goes back to the question', () => {
    const form = {
      label: 'Start',
      remember: 'starter',
      fields: [{ id: 'player', label: 'Who', min: 0, max: 2 }],
      report: (answer) => ({ type: 'start', player: answer('player') }),
    };
    const firstPlayer = () => ({ say: 'Who starts?', next: form });
    const asking = { ...guide, prompts: { ...guide.prompts, firstPlayer } };
    const first = tableOf(asking);
    first.next();
    first.next();
    expect(first.remembered.size).toBe(0);
    first.lead.undo();
    first.next({ player: 2 });

    const second = tableOf(asking, 'shlob', 3, first.remembered);
    second.next();
    expect(second.screen.who).toBe('Name2');
    second.lead.undo();
    expect(second.screen).toMatchObject({ say: 'Who starts?', answers: { player: 2 } });
  });
});
