import { nth } from '#machines/core/lists.ts';
import { MONSTERS } from '#machines/misfortune-lane/cards.ts';
import { MOST_CARDS, MOST_HEALTH } from '#machines/misfortune-lane/companion/reports.ts';
import type { Report } from '#machines/misfortune-lane/companion/reports.ts';
import { hasLoneKidPlayer, roundsIn } from '#machines/misfortune-lane/companion/state.ts';
import type { Phase } from '#machines/misfortune-lane/companion/statechart.ts';
import { nameOf } from '#machines/misfortune-lane/names.ts';
import type { Choice, Counter } from '#src/companion/guide.ts';
import { turnCounter } from '#src/companion/phrases.ts';
import { ALL_KIDS, kidName, type Now } from './turns.ts';

type Step = Extract<Report, { type: 'correctStep' }>['step'];

/** The phases of a round that are not one Kid's turn. */
const STEPS: Partial<Record<Phase, Step>> = {
  passive: 'passive',
  passiveAside: 'passive',
  dayInfluence: 'influence',
  dayInfluenceAside: 'influence',
  nightInfluence: 'influence',
  nightInfluenceAside: 'influence',
  deposit: 'together',
  confront: 'together',
  discard: 'together',
};

const PLACES = ['Oldest Kid', 'Second oldest', 'Third oldest', 'Fourth oldest'];

function whoseTurn(now: Now): Counter<Report> {
  const { state, phase } = now;
  const step = (label: string, step: Step): Choice<Report> => ({
    label,
    report: { type: 'correctStep', step },
  });
  const turns: Choice<Report>[] = [
    ...(state.night ? [step('The Monster’s power', 'passive')] : []),
    ...state.kids.map((_, kid): Choice<Report> => ({
      label: kidName(now, kid),
      report: { type: 'correctKid', kid },
    })),
    step('The Monster’s card', 'influence'),
    step(ALL_KIDS, 'together'),
  ];
  const value = turns.findIndex(({ report }) =>
    report.type === 'correctKid'
      ? !STEPS[phase] && report.kid === state.kid
      : report.type === 'correctStep' && report.step === STEPS[phase],
  );
  const labels = turns.map(({ label }) => label);
  return { ...turnCounter(labels, value, (at) => nth(turns, at).report), quiet: true };
}

function order({ state, names }: Now): Counter<Report>[] {
  if (hasLoneKidPlayer(state)) return [];
  return state.kids.slice(0, -1).map((value, kid) => ({
    label: nth(PLACES, kid),
    quiet: true,
    value,
    min: 1,
    max: names.length - 1,
    words: names.slice(1),
    correct: (player) => ({ type: 'correctOrder', player, kid }),
  }));
}

const round = ({ state }: Now): Counter<Report> => ({
  label: 'Round',
  picture: state.night ? 'night' : 'day',
  value: state.round,
  min: 1,
  max: roundsIn(state),
  correct: (value) => ({ type: 'correctRound', round: value }),
});

const health = ({ state }: Now): Counter<Report> => ({
  label: 'Health',
  picture: 'health',
  value: state.health,
  min: 0,
  max: MOST_HEALTH,
  correct: (value) => ({ type: 'setHealth', health: value }),
});

const monster = ({ state }: Now): Counter<Report> => ({
  label: 'Monster',
  quiet: state.round > 0,
  value: MONSTERS.indexOf(state.monster),
  min: 0,
  max: MONSTERS.length - 1,
  words: MONSTERS.map(nameOf),
  correct: (value) => ({ type: 'correctMonster', monster: nth(MONSTERS, value) }),
});

const treehouse = ({ state }: Now): Counter<Report> => ({
  label: 'Cards counted',
  value: state.treehouse,
  min: 1,
  max: MOST_CARDS,
  correct: (cards) => ({ type: 'correctCount', cards }),
});

export function counters(now: Now): Counter<Report>[] {
  const { state, phase } = now;
  if (phase === 'countTreehouse') return [monster(now)];
  if (phase === 'dusk') return [monster(now), treehouse(now)];
  if (phase === 'over' || state.round === 0) return [];
  return state.night
    ? [health(now), round(now), whoseTurn(now), ...order(now), monster(now)]
    : [round(now), whoseTurn(now), ...order(now)];
}
