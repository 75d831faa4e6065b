import { expect, test } from 'vitest';
import { guide } from '#content/misfortune-lane/companion/guide.ts';
import { unique } from '#machines/core/lists.ts';
import { TOPICS } from '#machines/misfortune-lane/companion/state.ts';
import { bots, game } from '#machines/misfortune-lane/index.ts';
import { searcher } from '#machines/misfortune-lane/state.ts';
import { proveCompanion, Table } from '../companion/proof.ts';

const STAGES = {
  dayPress: 'daySearch',
  dayPlay: 'dayInfluence',
  dayPlace: 'dayInfluence',
  dayTake: 'dayInfluence',
  discussion: 'deposit',
  hypnosis: 'passive',
  nightPress: 'nightSearch',
  nightPlay: 'nightInfluence',
  nightChase: 'nightInfluence',
  nightTake: 'nightInfluence',
  // A forced draw after the last Kid's turn is an aside on the Monster's screen.
  daySally: 'dayInfluence',
  nightSally: 'nightInfluence',
};

function stageOf(position) {
  const phase = game.chart.phase(position);
  return STAGES[phase] ?? phase;
}

function takeTurn(table) {
  table.next();
  table.turns++;
}

function relay(table, { position, from }) {
  const { state } = position;
  const events = state.log.map(({ event }) => event);
  const before = from?.step.position;
  const drawer = before && searcher(before.state)?.name;
  const stage = before && stageOf(before);

  for (const event of events) {
    const { type } = event;
    if (type === 'ordered') {
      table.next();
      for (const { seat: player } of state.kids)
        if (table.phase === 'ages') table.tap({ type: 'nextOldest', player });
    }
    if (type === 'stopped') takeTurn(table);
    if (type === 'nudged') {
      table.tap({ type: 'explain', topic: 'sally' });
      table.next();
    }
    if (type === 'drew' && event.kid === drawer && ['encounter', 'ambush'].includes(event.card)) {
      table.tap({ type: event.card });
      takeTurn(table);
    }
    if (type === 'round' && ['deposit', 'dusk', 'discard'].includes(table.phase)) table.next();
    if (type === 'nightfell') table.next();
    if (type === 'skipped') table.tap({ type: 'waitForNight' });
    if (type === 'unmasked') table.tap({ type: 'unmask', monster: event.monster });
    if (type === 'cleared') table.next();
    if (type === 'encounters') {
      table.next({ cards: event.size });
      expect(table.screen.steps[0].text).toContain(`Add ${event.added || 'no'} `);
    }
    if (type === 'healed') {
      table.tap({ type: 'explain', topic: 'health' });
      table.next({ health: table.state.health + event.amount });
    }
    if (type === 'luck') {
      const { luck, fromLuck, weapons, damage } = event.tally;
      // What the cards on the table add or block, which the players read off them.
      table.next({ luck, weapons, extra: damage - fromLuck - weapons });
      table.turns++;
    }
  }

  const hasPlayed = stage?.endsWith('Influence') && stageOf(position) !== stage;
  if (hasPlayed || (table.phase === 'passive' && stageOf(position) !== 'passive')) takeTurn(table);
}

/** The full game gives the team's moves to one seat, and also lists whoever may force a draw. */
function actorsIn(position) {
  const stage = stageOf(position);
  const { kids } = position.state;
  if (['deposit', 'dusk', 'confront'].includes(stage)) return unique(kids.map(({ seat }) => seat));
  return game.chart.phase(position).endsWith('Sally') ? [0] : game.toAct(position).slice(0, 1);
}

function compare({ screen: { moment, counters }, state: kept }, position) {
  const { state } = position;
  const stage = stageOf(position);
  if (state.round === 0 && !state.night) return undefined;
  const value = (label) => counters.find((each) => each.label === label)?.value;
  const isInRound = !['unmask', 'dusk', 'over'].includes(stage);
  const isSearch = stage.endsWith('Search');
  return [
    {
      stage,
      actors: actorsIn(position),
      order: state.kids.map(({ seat }) => seat),
      kid: isSearch ? state.kids.indexOf(searcher(state)) : null,
      round: isInRound ? state.round : null,
      health: state.night ? state.health : null,
      monster: state.night ? state.monster : null,
    },
    {
      stage: moment.phase,
      actors: moment.actors,
      order: kept.kids,
      kid: isSearch ? value('Whose turn') - Number(kept.night) : null,
      round: value('Round') ?? null,
      health: state.night ? (value('Health') ?? kept.health) : null,
      monster: state.night ? kept.monster : null,
    },
  ];
}

proveCompanion({ playable: { game, bots }, guide, relay, compare, games: 8 });

function reach(phase: string, seats = 4) {
  const table = new Table(guide, game, 'standard', seats);
  while (table.phase !== phase) table.next();
  return table;
}

test('pressing only Next plays six Day rounds and seven Night rounds, and the Monster wins [lane-monster-wins]', () => {
  const table = reach('daySearch');
  const rounds = new Set();
  for (; table.phase !== 'over'; table.next()) rounds.add(table.screen.progress);
  expect([...rounds].filter((text) => text.startsWith('Day'))).toHaveLength(6);
  expect([...rounds].filter((text) => text.startsWith('Night,'))).toHaveLength(7);
  expect(table.screen.say).toBe('Name0 wins!');
});

test('a lone Kid player is not asked for ages, and takes two turns [lane-two-kids-separate]', () => {
  const table = new Table(guide, game, 'standard', 2);
  table.next();
  expect(table.screen.who).toBe('Name1’s older Kid');
  table.next();
  expect(table.screen.who).toBe('Name1’s younger Kid');
});

test('every aside is offered somewhere, and leads back to the step that it left', () => {
  const offered = new Set();
  for (const phase of ['daySearch', 'dayInfluence', 'passive', 'nightSearch', 'nightInfluence']) {
    const table = reach(phase);
    const { who, say, happenings } = table.screen;
    for (const { report } of happenings) {
      offered.add(report.topic);
      table.tap(report);
      expect(table.checked().say).not.toBe(say);
      table.next();
      expect(table.screen).toMatchObject({ who, say });
    }
  }
  expect(offered).toEqual(new Set(TOPICS));
});

test.each([
  [{ luck: 6 }, 7],
  [{ luck: 15, weapons: 1 }, 4],
  [{ luck: 7, weapons: 2, extra: -1 }, 5],
  [{ weapons: 1, extra: -3 }, 7],
])('an attack of %o leaves %i of 7 health [lane-confront]', (attack, health) => {
  const table = reach('confront');
  table.next(attack);
  expect(table.state.health).toBe(health);
});

test('a kill in the seventh round wins for the Kids [lane-last-round-win]', () => {
  const table = reach('confront');
  table.correct('Round', 7);
  table.next({ luck: 70 });
  expect(table.screen.say).toBe('The Kids win!');
});

test('there is no vote after the sixth round [lane-day-length]', () => {
  const table = reach('deposit');
  expect(table.screen.choices).toHaveLength(2);
  table.correct('Round', 6);
  expect(table.screen.choices).toEqual([]);
  table.next();
  expect(table.phase).toBe('unmask');
});

test.each(['daySearch', 'nightSearch', 'dusk'])(
  'every counter in %s can be set to each of its values',
  (phase) => {
    const table = reach(phase, 5);
    for (const { label, min, max } of table.screen.counters) {
      for (let value = Math.max(min, 1); value <= Math.min(max, 8); value++) {
        table.correct(label, value);
        expect(table.checked().counters.find((each) => each.label === label).value).toBe(value);
      }
    }
    expect(table.state.kids.toSorted()).toEqual([1, 2, 3, 4]);
  },
);

test('the turn can be given back to the passive power without starting a new round', () => {
  const table = reach('confront');
  table.correct('Whose turn', 0);
  expect(table.screen.moment).toMatchObject({ phase: 'passive', state: { round: 1 } });
});

test.each([
  ['ages', { type: 'nextOldest', player: 0 }],
  ['daySearch', { type: 'correctKid', kid: 3 }],
  ['daySearch', { type: 'correctOrder', player: 4, kid: 0 }],
  ['daySearch', { type: 'correctOrder', player: 1, kid: 3 }],
  ['daySearch', { type: 'correctRound', round: 7 }],
  ['daySearch', { type: 'correctStep', step: 'passive' }],
  ['daySearch', { type: 'explain', topic: 'health' }],
])('with three Kids, %s refuses %o', (phase, report) => {
  const { lead } = reach(phase);
  const { reports } = lead.diary;
  lead.report(report);
  expect(lead.diary.reports).toBe(reports);
});
