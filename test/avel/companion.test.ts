import { describe, expect, test } from 'vitest';
import { guide } from '#content/avel/companion/guide.ts';
import { TOPICS } from '#machines/avel/companion/topics.ts';
import { bots, game } from '#machines/avel/index.ts';
import { isForm } from '#src/companion/guide.ts';
import { proveCompanion, Table } from '../companion/proof.ts';
import { compare, relay } from './companion-relay.ts';

// Seats take levels in turn from here. Strong teams win, and random ones lose quickly.
const levels = [...Array(5).fill('coach'), ...Array(15).fill('random')];

proveCompanion({ playable: { game, bots }, guide, relay, compare, games: 2, levels });

function pressOn(table, isThere) {
  for (let taps = 0; !isThere(table); taps++) {
    if (taps > 100) throw new Error(`Still at ${table.phase}`);
    table.next();
  }
  return table;
}

const until = (table, phase) => pressOn(table, () => table.phase === phase);
const at = (phase, variant, seats = 2, memory = undefined) =>
  until(new Table(guide, game, variant, seats, memory), phase);
const steps = (table) => table.checked().steps.map(({ text }) => text);
const offered = ({ screen }) => [...screen.choices, ...screen.happenings].map(({ label }) => label);

test('the End round button names what the next space does (avel-round-end)', () => {
  const table = at('act', 'beast', 1);
  const labels = [];
  while (labels.length < 13) {
    labels.push(table.screen.next.label.replace('End round: ', ''));
    table.next();
    until(table, 'act');
  }
  expect(labels.slice(0, 2)).toEqual(['refill lairs', 'heroes heal']);
  expect(labels.slice(10)).toEqual(['refill lairs', 'Black Moon!', 'monsters march']);
});

test.each([
  ['beast', ['seal', 'trap', 'wall']],
  ['precious-transport', []],
])(
  'in %s, a warning comes before each supply goes off sale (avel-defence-deadlines)',
  (quest, ids) => {
    const said = [];
    pressOn(at('act', quest, 1), (table) => {
      said.push(...(table.screen.steps ?? []).map(({ text }) => text.toLowerCase()));
      return table.state.night > 2 || table.phase === 'over';
    });
    expect(said.filter((text) => /last round to|off sale/.test(text))).toEqual(
      ids.flatMap((id) => [`last round to buy a ${id}!`, expect.stringContaining(`${id}s go off`)]),
    );
  },
);

test('correcting the rounds at the end of one changes what the space does (avel-moon-track)', () => {
  const table = at('refill', 'beast');
  table.correct('Rounds left', 4);
  expect(table.phase).toBe('heal');
});

describe('a value that we lack', () => {
  test.each(['moon-monster', 'jump-the-castle', 'moon-machines'])(
    'is asked for once, with no figure of ours: the toughness in %s',
    (quest) => {
      const first = at('toughness', quest, 4);
      expect(first.screen.next.fields).toMatchObject([{ min: 1, max: 99 }]);
      expect(first.screen.answers).toEqual({ toughness: 1 });
      first.next({ toughness: 33 });
      const second = at('bossesAppear', quest, 4, first.remembered);
      expect(new Set(second.state.dials)).toEqual(new Set([33]));
      expect(at('toughness', quest, 3, first.remembered).screen.answers).toEqual({ toughness: 1 });
    },
  );

  test.each([
    [{ attack: 3, defence: 1, blank: 2 }, 'Attack: 3 tiles. Defence: 1 tile. Blank: 2 tiles.'],
    [{}, 'The rulebook’s Titania pages show how far each face goes.'],
  ])('is said back only if it can be right (avel-titania-moves): %o', (answers, text) => {
    const table = at('act', 'beast+titania');
    table.tap({ type: 'meet', elf: 'Titania' });
    until(table, 'faces').next(answers);
    expect(steps(table)[0]).toBe(text);
  });
});

test.each([
  [{ coins: 27, weapon: 6, blue: 12 }, 'You can pay!', 'oberon'],
  [{ coins: 7, coinSpirit: 1, weapon: 2, blue: 3 }, 'You can pay!', 'oberon'],
  [{ coins: 7, weapon: 1, blue: 3 }, 'You still need 4 coins and 1 weapon.', 'act'],
])(
  'Oberon’s price is checked against any hand (avel-oberon-prices): %o',
  (hand, outcome, phase) => {
    const table = at('act', 'beast+oberon+titania');
    table.tap({ type: 'meet', elf: 'Oberon' });
    table.tap({ type: 'checkPrice' });
    table.next({ coins: 11, weapon: 2, blue: 3 });
    for (const [id, value] of Object.entries(hand)) table.lead.answer(id, value);
    expect(table.screen).toMatchObject({ answers: hand, outcome });
    table.next();
    expect(table.phase).toBe(phase);
  },
);

test.each([
  [{ type: 'fightBoss', boss: 0 }, 'You deal 2, and lose 2.'],
  [{ type: 'fight' }, 'You deal 2, and lose 1.'],
])('spikes count only against the Moon Monster (avel-permanent-effects): %o', (fight, say) => {
  const table = at('tokens', 'moon-monster');
  table.next({ permanent: 3 });
  until(table, 'act').tap(fight);
  until(table, 'clash').next({ attack: 2, defence: 1, threat: 2 });
  expect(table.screen.say).toBe(say);
});

test('a trap turns down the dial of the one boss that it hits (avel-trap-damage)', () => {
  const table = at('toughness', 'moon-machines');
  table.next({ toughness: 9 });
  until(table, 'bossesMove').tap({ type: 'trap', boss: 1 });
  table.lead.answer('attacks', 4);
  expect(table.screen.refusal).toBe('That trap does not roll so many dice.');
  table.next({ trap: 2 });
  expect(table.screen.say).toBe('Turn the brown dugbeetle’s dial to 3.');
  expect(table.state.dials).toEqual([9, 3, 9]);
});

test('a win is offered only while every boss is defeated (avel-early-clear)', () => {
  const table = at('act', 'jump-the-castle');
  const canWin = () => offered(table).includes('No monster is left!');
  expect(canWin()).toBe(false);
  until(until(table, 'bossesAppear'), 'act');
  table.correct('Blue amphioze', 0);
  table.correct('Brown amphioze', 0);
  expect(canWin()).toBe(false);
  table.tap({ type: 'correctDial', boss: 2, toughness: 0 });
  expect(canWin()).toBe(true);
});

test('a campaign can be taken up at a later scenario, and given up (avel-campaign)', () => {
  const table = at('story', 'campaign');
  table.correct('Scenario', 1);
  expect(table.screen.say).toContain('Safe for all ages');
  expect(until(table, 'interlude').screen.next.label).toBe('Play Precious transport');
  table.tap({ type: 'abandon' });
  expect(table.screen.moment.winners).toEqual([]);
});

test('every topic can be reached by tapping, and leads back to the turn', () => {
  const table = at('act', 'precious-transport+oberon+titania');
  const reached = new Set();
  function visit() {
    const { choices, happenings } = table.checked();
    for (const { report } of [...choices, ...happenings]) {
      if (report.type !== 'ask' || reached.has(report.topic)) continue;
      reached.add(report.topic);
      table.tap(report);
      visit();
      table.next();
      expect(table.phase).toBe('act');
      table.lead.undo();
      table.lead.undo();
    }
  }
  visit();
  expect(reached).toEqual(new Set(TOPICS));
});

test('pressing and correcting at random reaches every screen, and breaks none', () => {
  const seen = new Set();
  let seed = 1;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const within = ({ min, max }) => min + below(Math.min(max - min, 4) + 1);
  for (const [index, quest] of [...game.variants, ...game.variants].entries()) {
    const table = new Table(guide, game, `${quest}+oberon+titania+cruel-hunters`, 1 + (index % 4));
    if (index >= game.variants.length && !/transport|campaign/.test(quest)) {
      until(table, 'act').correct('Rounds left', 1);
      until(table, 'bossesMove');
    }
    for (let taps = 0; taps < 250 && table.phase !== 'over'; taps++) {
      const { choices, happenings, counters, next, moment } = table.checked();
      seen.add(moment.phase);
      const buttons = [...choices, ...choices, ...happenings];
      const counter = counters[below(counters.length * 12 + 1)];
      if (counter) table.lead.correct(counter.correct(within(counter)));
      else if (buttons.length > 0 && below(2)) table.tap(buttons[below(buttons.length)].report);
      else {
        if (isForm(next))
          for (const field of next.fields) table.lead.answer(field.id, within(field));
        table.lead.finishStep();
      }
    }
    seen.add(table.checked().moment.phase);
  }
  expect([...seen].sort()).toEqual(Object.keys(guide.prompts).sort());
});
