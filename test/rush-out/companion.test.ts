import { expect, test } from 'vitest';
import { guide } from '#content/rush-out/companion/guide.ts';
import { range } from '#machines/core/lists.ts';
import { bots, game } from '#machines/rush-out/index.ts';
import { proveCompanion, Table } from '../companion/proof.ts';

/** There are no turns, so a round counts as one. The taps before the first race are left out. */
function relay(table, { position: { state }, from }) {
  if (!from) {
    while (table.phase !== 'ready') table.next();
    table.taps = 0;
    return;
  }
  for (const { event } of state.log) {
    if (event.type === 'dealt') table.next();
    if (event.type === 'rolled' && table.phase === 'ready') table.next();
    if (event.type === 'roundWon') {
      table.tap({ type: 'win', side: event.side });
      table.turns++;
    }
  }
}

const PHASES = { start: 'ready', race: 'race', break: 'roundWon', over: 'over' };

function compare({ screen: { moment, counters } }, position) {
  const { rounds, players, withFamiliars } = position.state;
  const phase = PHASES[game.chart.phase(position)];
  const wins = (side) => rounds.filter((round) => round.side === side).length;
  // On a screen the seats move one by one. At a table they all race, and all rest, at once.
  const isEveryone = phase === 'race' || phase === 'roundWon';
  return [
    {
      phase,
      actors: isEveryone ? range(players.length) : game.toAct(position),
      withFamiliars,
      rounds: rounds.map(({ side }) => side),
      counters: phase === 'over' ? [] : [wins('heroes'), wins('sorcerer')],
    },
    {
      phase: moment.phase,
      actors: moment.actors,
      withFamiliars: moment.state.withFamiliars,
      rounds: moment.state.rounds.map(({ side }) => side),
      counters: counters.map(({ value }) => value),
    },
  ];
}

proveCompanion({ playable: { game, bots }, guide, relay, compare, games: 2, levels: ['easy'] });

function reach(phase: string, variant = 'real-time+familiars') {
  const table = new Table(guide, game, variant, 3);
  const seen: string[] = [];
  for (; table.phase !== phase; table.next()) seen.push(table.phase);
  return { table, seen };
}

test('a real table is offered no choice of pace', () => {
  expect(game.variants.filter((id) => id in guide.offers)).toEqual(['real-time']);
});

test('only a table with Familiars practises with them, or is told about them [rush-add-on-when]', () => {
  const [withThem, without] = ['familiars', 'no-familiars'].map((option) => {
    const { table, seen } = reach('race', `real-time+${option}`);
    return [...seen, ...table.screen.happenings.map(({ report }) => report.topic)];
  });
  const extra = ['firstStar', 'secondStar', 'playFamiliar', 'sendHome', 'tile', 'familiarOff'];
  expect(withThem.filter((each) => !without.includes(each))).toEqual(extra);
});

test.each(['training', 'scenario'])('no page of the setup for a %s is a stand-in', (mode) => {
  const { table } = reach('chooseGame');
  table.tap({ type: 'choose', mode });
  const rules = [];
  for (; table.phase === 'setup'; table.lead.goOn()) rules.push(table.checked().setup.step.rule);
  expect(rules).toContain(mode === 'training' ? 'rush-training' : 'rush-scenarios');
  expect(rules).toContain('rush-setup-familiars');
  expect(rules).not.toContain('rush-deck-sizes');
});

test('skipping the rules leads to the practice, and skipping that to the start', () => {
  const { table } = reach('goal');
  table.tap({ type: 'skip' });
  expect(table.phase).toBe('firstStar');
  table.tap({ type: 'skip' });
  expect(table.phase).toBe('ready');
});

test('each pause leads back to the race, and a false start scores nothing', () => {
  const { table } = reach('race');
  for (const { report } of table.screen.happenings) {
    table.tap(report);
    expect(table.phase).toBe(report.type === 'restart' ? 'ready' : 'paused');
    table.next();
    expect(table.screen).toMatchObject({ progress: 'Round 1', moment: { phase: 'race' } });
  }
});

test('correcting a side to two wins ends the game, and undo takes it back [rush-rounds]', () => {
  const { table } = reach('roundWon');
  table.correct('The sorcerer’s wins', 2);
  expect(table.screen).toMatchObject({ who: 'Heroes 1, sorcerer 2', say: 'Name0 wins!' });
  table.lead.undo();
  table.correct('The heroes’ wins', 0);
  expect(table.checked().next.label).toBe('Ready for round 1');
});
