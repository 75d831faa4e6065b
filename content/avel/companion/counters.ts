import { MOST_ROUNDS, roundsToGo } from '#machines/avel/companion/moon.ts';
import { MOST, SHARDS, type Report } from '#machines/avel/companion/reports.ts';
import { isQuest, type State } from '#machines/avel/companion/state.ts';
import { questOf } from '#machines/avel/modules/index.ts';
import * as p from '#machines/avel/pieces.ts';
import { DEFENCES } from '#machines/avel/setup.ts';
import { nth, range } from '#machines/core/lists.ts';
import { capitalised } from '#machines/core/words.ts';
import type { Counter } from '#src/companion/guide.ts';
import { turnCounter } from '#src/companion/phrases.ts';
import { PERMANENT_DIAL } from './moon-monster.ts';
import { bossName, CRATER_NAMES, QUEST_NAMES, SUPPLY_PICTURES } from './names.ts';
import { isTransport, isUnderWay, when, type Now } from './parts.ts';
import { powerDial } from './powers.ts';

type Counters = Counter<Report>[];

function campaign({ choice, campaign }: State): Counters {
  return [
    {
      label: 'Scenario',
      value: p.SCENARIOS.findIndex((scenario) => scenario === choice.quest),
      min: 0,
      max: p.SCENARIOS.length - 1,
      words: p.SCENARIOS.map((scenario) => QUEST_NAMES[scenario]),
      correct: (value) => ({ type: 'correctScenario', scenario: nth(p.SCENARIOS, value) }),
    },
    {
      label: 'Defeats',
      value: campaign?.defeats ?? 0,
      min: 0,
      max: MOST,
      correct: (defeats) => ({ type: 'correctDefeats', defeats }),
    },
  ];
}

function moon(state: State): Counter<Report> {
  return state.night > 0
    ? {
        label: 'Night',
        value: state.night,
        min: 1,
        max: MOST,
        correct: (night) => ({ type: 'correctNight', night }),
      }
    : {
        label: 'Rounds left',
        value: roundsToGo(state),
        min: 1,
        max: MOST_ROUNDS,
        correct: (rounds) => ({ type: 'correctRounds', rounds }),
      };
}

const crater = ({ choice, dials }: State): Counter<Report> => ({
  label: 'Crater',
  quiet: dials.length > 0,
  value: p.DIFFICULTIES.indexOf(choice.difficulty),
  min: 0,
  max: p.DIFFICULTIES.length - 1,
  words: p.DIFFICULTIES.map((difficulty) => CRATER_NAMES[difficulty]),
  correct: (value) => ({ type: 'correctCrater', difficulty: nth(p.DIFFICULTIES, value) }),
});

function bosses(state: State): Counters {
  const dials = state.dials.map((value, boss): Counter<Report> => ({
    label: capitalised(bossName(state, boss)),
    value,
    min: 0,
    max: MOST,
    correct: (toughness) => ({ type: 'correctDial', boss, toughness }),
  }));
  if (!state.pair) return dials;
  return [
    ...dials,
    {
      ...PERMANENT_DIAL,
      value: p.PERMANENT_EFFECTS.indexOf(state.pair.permanent),
      correct: (value) => ({ type: 'correctToken', permanent: nth(p.PERMANENT_EFFECTS, value) }),
    },
  ];
}

function transport(state: State): Counters {
  const supplies = p.SUPPLIES.flatMap((supply) =>
    (['delivered', 'needed'] as const).map((pile): Counter<Report> => ({
      label: `${capitalised(supply)}s ${pile}`,
      picture: SUPPLY_PICTURES[supply],
      ...(pile === 'needed'
        ? { quiet: true }
        : { words: range(DEFENCES + 1).map((amount) => `${amount} of ${state.needed[supply]}`) }),
      value: state[pile][supply],
      min: 0,
      max: DEFENCES,
      correct: (to) => ({ type: 'correctSupply', pile, supply, to }),
    })),
  );
  return [
    ...supplies,
    {
      label: 'Shards aboard',
      picture: 'shard',
      value: state.shards,
      min: 0,
      max: SHARDS,
      correct: (shards) => ({ type: 'correctShards', shards }),
    },
    {
      label: 'Cart',
      value: Number(state.atWorkshop),
      min: 0,
      max: 1,
      words: ['On the road', 'In the workshop'],
      correct: (value) => ({ type: 'correctCart', atWorkshop: value === 1 }),
    },
  ];
}

const machines = ({ powers }: State): Counters =>
  p.POWERS.map((power) => ({
    ...powerDial(power),
    value: powers[power],
    correct: (level) => ({ type: 'correctPower', power, level }),
  }));

export function counters(now: Now): Counters {
  const { state, phase, names, actors } = now;
  if (phase === 'story') return campaign(state);
  if (!isUnderWay(now)) return [];
  return [
    moon(state),
    ...bosses(state),
    ...(isTransport(state) ? transport(state) : []),
    ...(isQuest(state, 'moon-machines') ? machines(state) : []),
    ...when(!!questOf(state).hasCrater, crater(state)),
    ...when(
      actors.length > 0 && names.length > 1,
      turnCounter<Report>(names, state.active, (player) => ({ type: 'correctTurn', player })),
    ),
  ];
}
