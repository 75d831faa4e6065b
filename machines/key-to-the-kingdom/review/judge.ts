import type { Question } from '#machines/core/bot.ts';
import type { Seat } from '#machines/core/game.ts';
import { range } from '#machines/core/lists.ts';
import type { Random } from '#machines/core/random.ts';
import type { Judge } from '#machines/core/review/judge.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { atlasOf, faceThatReaches } from '../atlas.ts';
import { planOf, prospect } from '../bots/journey.ts';
import { Knowledge } from '../bots/knowledge.ts';
import { oddsAsCalled } from '../dice-tests.ts';
import type { Move } from '../moves.ts';
import { byWorld, WORLDS, type World } from '../pieces.ts';
import type { KeyGame } from '../rules.ts';
import type { State } from '../state.ts';
import { currentTrial, entryFor } from '../trial.ts';
import type { View } from '../view.ts';
import { standing } from './standing.ts';

/** The least loss that is worth telling, in turns. */
const NOTABLE = 1.5;
/** Roughly the turns that failing a fight or a crossing costs. */
const FAILURE = 3;
/** Roughly the turns that an Equipment card is worth. */
const CARD = 0.4;
/** A plan to catch a rival takes them to stand still, so only this share of its turns is trusted. */
const CHASING = 0.3;

/** The turns that each move saves. Which card to give up is too close to call. */
function turnsSaved({ view, seat }: Question<KeyGame>): ((move: Move) => number) | undefined {
  const knows = new Knowledge(view, seat);
  switch (view.phase) {
    case 'move': {
      const plan = planOf(knows);
      const trust = plan.traveller.quest.aim === 'chase' ? CHASING : 1;
      return (move) => -trust * prospect(knows, plan, move, true).turns;
    }
    case 'steal':
    case 'wizard':
      return (move) => ('holder' in move ? knows.worth(move.holder) : 0);
    case 'hazard':
    case 'fight': {
      const { trial, test } = currentTrial(view);
      return (move) => {
        const high = move.type === 'call' ? move.high : trial.progress.high;
        if (move.type === 'pay') return FAILURE - CARD;
        return FAILURE * oddsAsCalled(test, { ...trial.progress, high });
      };
    }
    default:
      return undefined;
  }
}

/** The rule about what a move stops at, if it stops at anything. */
function ruleAt(view: View, seat: Seat, move: Move): RuleId | undefined {
  if (move.type === 'cross') return cite('key-hazard-retry');
  if (!('to' in move)) return undefined;
  const knows = new Knowledge(view, seat);
  const { to, loot } = prospect(knows, planOf(knows), move, true);
  if (loot) return cite('key-steal');
  if (move.type === 'fight') {
    return view.guarded.includes(to.world) ? cite('key-black-dagger') : cite('key-location-empty');
  }
  if (to.kind === 'whirlpool') return cite('key-whirlpool');
  if (to.kind === 'start') return cite('key-win');
  return to.hazard && cite('key-white-dagger');
}

function ruleBehind({ view, seat }: Question<KeyGame>, better: Move, worse: Move): RuleId {
  if (view.phase === 'steal') return cite('key-steal-choice');
  if (view.phase === 'wizard') return cite('key-wizard');
  if (view.trial) return entryFor(view.trial);
  const atlas = atlasOf(view);
  const isExposed = 'to' in worse && faceThatReaches(atlas, atlas.at(worse.to));
  const otherwise = isExposed ? cite('key-king-captures') : cite('key-direction');
  return ruleAt(view, seat, better) ?? ruleAt(view, seat, worse) ?? otherwise;
}

function redeal(state: State, seat: Seat, random: Random): State {
  const isKnown = (holder: World): boolean =>
    state.shown.includes(holder) || state.seenBy[holder].includes(seat);
  const unseen = random.shuffle(
    WORLDS.filter((holder) => !isKnown(holder)).map((holder) => state.hidden[holder]),
  );
  const hidden = byWorld((holder) => (!isKnown(holder) && unseen.pop()) || state.hidden[holder]);
  return { ...state, hidden, deck: random.shuffle(state.deck) };
}

export const judge: Judge<KeyGame> = {
  sides: (seats) => range(seats).map((seat) => [seat]),
  standing: ({ state }) => standing(state),
  weigh(question) {
    // Once somebody has won, nothing changes the result.
    const saved = question.view.winner === null ? turnsSaved(question) : undefined;
    return saved && ((move) => saved(move) / NOTABLE);
  },
  rule: ruleBehind,
  redeal,
};
