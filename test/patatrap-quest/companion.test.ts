import { expect, test } from 'vitest';
import { guide } from '#content/patatrap-quest/companion/guide.ts';
import { DOORS } from '#machines/patatrap-quest/companion/state.ts';
import { scores } from '#machines/patatrap-quest/great-adventure.ts';
import { bots, game } from '#machines/patatrap-quest/index.ts';
import { proveCompanion, Table } from '../companion/proof.ts';

/** These need the companion. A table that knows the others only taps Next. */
const needsTelling = (door) => door === 'passage' || !DOORS.slice(0, -2).includes(door);

function relay(table, { position: { state, at }, from }) {
  const begin = () => {
    table.next();
    if (table.phase === 'firstPlayer') table.tap({ type: 'start', player: state.active });
  };
  if (!from) return state.hauls ? undefined : begin();

  const events = state.log.map(({ event }) => event);
  for (const event of events) {
    const { type, trapdoor, adventure } = event;
    if (type === 'began') {
      table.tap({ type: 'begin', adventure });
      begin();
    }
    if (type === 'rerolled') table.tap({ type: 'reroll' });
    if (type === 'woke') table.tap({ type: 'wake' });
    if (type === 'climbed') table.tap({ type: 'climb' });
    if (type === 'hit') table.tap({ type: 'hit' });
    if (type === 'missed') table.tap({ type: 'miss' });
    if (type === 'opened' && needsTelling(trapdoor))
      table.tap({ type: 'open', door: DOORS.includes(trapdoor) ? trapdoor : 'other' });
  }
  const hauls = events.filter(({ type }) => type === 'setAside');
  if (hauls.length > 0) {
    const coins = hauls.flatMap(({ seat, haul }) => [
      [`silver${seat}`, haul.silver],
      [`gold${seat}`, haul.gold],
    ]);
    table.next(Object.fromEntries(coins));
  } else if (
    at.includes('roll') &&
    state.active !== from.action.seat &&
    from.action.move.type !== 'begin'
  ) {
    table.next();
    table.turns++;
  }
}

const STAGES = {
  chooseAdventure: 'choosing',
  draw: 'clash',
  clash: 'clash',
  ejected: 'ejected',
  scoring: 'over',
  over: 'over',
};

function compare({ screen: { moment, counters } }, position) {
  const { state } = position;
  const stage = STAGES[game.chart.phase(position)] ?? 'turn';
  const isPlaying = stage !== 'choosing' && stage !== 'over';
  const values = (label) => counters.filter((each) => each.label === label).map((c) => c.value);
  return [
    {
      stage,
      actors: isPlaying ? game.toAct(position) : [],
      awake: isPlaying ? state.daredevils.map(({ awake }) => Number(awake)) : [],
      cards: isPlaying ? state.daredevils.map(({ cards }) => cards.length) : [],
      points: scores(state),
    },
    {
      stage: STAGES[moment.phase] ?? 'turn',
      actors: moment.actors,
      awake: values('Familiar'),
      cards: values('Cards won'),
      points: values('Points'),
    },
  ];
}

proveCompanion({ playable: { game, bots }, guide, relay, compare, levels: ['easy', 'coach'] });

function underWay(variant = 'shlob+any-item') {
  const table = new Table(guide, game, variant, 3);
  table.next();
  table.tap({ type: 'start', player: 1 });
  return table;
}

test.each(DOORS)('the companion walks through the %s trapdoor', (door) => {
  const table = underWay('elvys+any-item');
  const { say } = table.screen;
  table.tap({ type: 'open', door });
  expect(table.checked().say).not.toBe(say);
  expect(table.screen.who).toBe('Name1');
});

test('the companion offers a reroll only to an Awake Familiar, and not on the roll that woke it', () => {
  const table = underWay();
  const offered = () => table.screen.happenings.map(({ report }) => report.type);
  expect(offered()).toEqual(['reroll']);
  table.tap({ type: 'reroll' });
  expect(offered()).toEqual(['wake']);
  table.tap({ type: 'wake' });
  expect(offered()).toEqual([]);
});

test('correcting a third card ends the game, and undo takes it back', () => {
  const table = underWay();
  table.correct('Cards won', 3, 2);
  expect(table.screen.say).toBe('Name2 wins!');
  table.lead.undo();
  expect(table.screen).toMatchObject({ who: 'Name1', moment: { winners: undefined } });
});
