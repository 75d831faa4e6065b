// What a fight and a crossing share: a test of throws, a card that helps, and a cost.
import { defined } from '#machines/core/defined.ts';
import { REVEALS } from '#machines/core/log.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { BOX } from './box.ts';
import type { Challenge, Test } from './components.ts';
import { afterThrow, firstProgress, needsCall, testFor } from './dice-tests.ts';
import { throwDie } from './die.ts';
import { forfeit, withoutGear } from './equipment.ts';
import { logForActive } from './log.ts';
import type { Gear } from './pieces.ts';
import { challengeOf, current, type PublicState, type State, type Trial } from './state.ts';
import { loseNewest } from './treasure.ts';
import { testText } from './wording.ts';

/** The entry generated for one of our own hazards or monsters. Any other gets the general one. */
export function entryFor({ of, id }: Pick<Trial, 'of' | 'id'>): RuleId {
  const generated = `key-${of === 'hazards' ? 'handbook' : 'monster'}-${id}`;
  if (BOX[of].some((each) => each.id === id)) return cite(generated);
  return of === 'hazards' ? cite('key-our-handbook') : cite('key-our-monsters');
}

export function currentTrial(state: PublicState): {
  trial: Trial;
  challenge: Challenge;
  test: Test;
} {
  const trial = defined(state.trial);
  const challenge = challengeOf(state, trial);
  return { trial, challenge, test: testFor(challenge, trial.aided) };
}

/** The trial that the active player would begin, with the cards that they hold now. */
export function trialFor(state: PublicState, of: Trial['of'], challenge: Challenge): Trial {
  const { id, aid } = challenge;
  const aided = !!aid && current(state).gear.includes(aid.gear);
  const progress = firstProgress(testFor(challenge, aided), state.bridge);
  return { of, id, aided, faces: [], progress, outcome: null };
}

export function beginTrial(state: State, of: Trial['of'], challenge: Challenge): State {
  const { name, aid } = challenge;
  const trial = trialFor(state, of, challenge);
  const [rule, test] = [entryFor(trial), testText(testFor(challenge, trial.aided))];
  const helps = trial.aided && aid && aid.test !== 'toll';
  const ready = helps ? logForActive(state, rule, { type: 'aided', gear: aid.gear }) : state;
  return logForActive({ ...ready, trial }, rule, { type: 'read', name, test });
}

export function mustCall(state: PublicState): boolean {
  const { trial, test } = currentTrial(state);
  return needsCall(test, trial.progress);
}

/** The card that could be given up now to win outright. */
export function tollDue(state: PublicState): Gear | undefined {
  const { trial, challenge } = currentTrial(state);
  const canPay = trial.aided && trial.faces.length === 0;
  return canPay && challenge.aid?.test === 'toll' ? challenge.aid.gear : undefined;
}

export function payToll(state: State): State {
  const gear = defined(tollDue(state));
  const trial: Trial = { ...currentTrial(state).trial, outcome: 'won' };
  const next = { ...withoutGear(state, gear), trial };
  return logForActive(next, entryFor(trial), { type: 'paid', gear, trial });
}

/** One throw of the test, under a new call if one is given. */
export function throwForTest(state: State, high?: boolean): State {
  const { trial: before, test } = currentTrial(state);
  if (before.outcome) throw new Error('The test is already settled');
  const [face, next] = throwDie(state);
  const called = high !== undefined;
  const soFar = called ? { ...before.progress, high } : before.progress;
  const [progress, outcome] = afterThrow(test, soFar, face);
  const trial = { ...before, faces: [...before.faces, face], progress, outcome };
  const bridge = test.kind === 'build' ? progress.score : state.bridge;
  const tried = { type: 'tried', trial, called } as const;
  return logForActive({ ...next, trial, bridge }, entryFor(trial), tried, REVEALS);
}

export function mustChooseLoss(state: State): boolean {
  return currentTrial(state).challenge.loss === 'choice' && current(state).gear.length > 0;
}

/** Takes the cost of failing, unless the player is to choose it. */
export function takePenalty(state: State, rule: RuleId): State {
  const { name, loss } = currentTrial(state).challenge;
  const failed = logForActive(state, rule, { type: 'failed', name });
  if (loss === null || loss === 'choice') return failed;
  return loss === 'treasure' ? loseNewest(failed) : forfeit(failed, loss);
}
