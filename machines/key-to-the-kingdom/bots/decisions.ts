// Every choice other than where to move.
import type { Advice } from '#machines/core/bot.ts';
import { best, nth } from '#machines/core/lists.ts';
import { percent, plural } from '#machines/core/words.ts';
import { atlasOf, faceThatReaches } from '../atlas.ts';
import { odds, oddsAsCalled, testFor } from '../dice-tests.ts';
import type { KeyGame } from '../game.ts';
import { aThrow, GEAR_NAMES, LOCATION_NAMES, TREASURE_NAMES } from '../names.ts';
import { ESCAPE, SWEPT_TO } from '../pieces.ts';
import type { Move } from '../moves.ts';
import { challengeOf, current, type Trial } from '../state.ts';
import { usefulness } from './chances.ts';
import { planOf } from './journey.ts';
import type { Knowledge } from './knowledge.ts';

type Choice = Advice<KeyGame>;

export function firstThrow(knows: Knowledge): string {
  const { view } = knows;
  const { place, misses, throwsLeft } = current(view);
  if (throwsLeft !== null) return `You have ${plural(throwsLeft, 'throw')} left to reach Start.`;
  if (view.quick && knows.isReady) return 'You hold the Key and a Treasure, so an 8 wins.';
  if (misses !== null)
    return `A 1 or an 8 frees you. This is try ${misses + 1} of ${ESCAPE.tries}.`;
  const atlas = atlasOf(view);
  const here = atlas.at(place);
  const risk = faceThatReaches(atlas, here);
  if (risk) return `You are in the Demon King’s reach: ${aThrow(risk)} sends you to the dungeon.`;
  if (here.hazard) return `Throw for the Demon King. Then walk on, or try the ${here.hazard.name}.`;
  if (here.kind === 'location') return 'Throw to leave by either Black Dagger, which is step 1.';
  if (knows.isReady && !knows.has('cobra'))
    return view.open
      ? 'You hold the winning cards. Close the board to get back to Start.'
      : 'You hold the winning cards. Run for Start.';
  return 'One throw moves the Demon King, and then you.';
}

export function attempt({ view }: Knowledge, trial: Trial, legal: readonly Move[]): Choice {
  const challenge = challengeOf(view, trial);
  const test = testFor(challenge, trial.aided);
  const chance = percent(odds(test, trial.progress));
  if (challenge.aid && legal.some(({ type }) => type === 'pay')) {
    const reason = `Give up your ${GEAR_NAMES[challenge.aid.gear]}, and you are sure to get past. A throw has a chance of ${chance}.`;
    return { move: { type: 'pay' }, reason };
  }
  if (legal.some(({ type }) => type === 'call')) {
    const high = best([true, false], (high) => oddsAsCalled(test, { ...trial.progress, high }));
    return {
      move: { type: 'call', high },
      reason: `Call ${high ? 'high' : 'low'}, and your chance is ${chance}.`,
    };
  }
  const reason =
    test.kind === 'build'
      ? 'Sections stay in place, so every new one counts.'
      : `From here, your chance against the ${challenge.name} is ${chance}.`;
  return { move: { type: 'throw' }, reason };
}

export function forfeit({ view }: Knowledge): Choice {
  const gear = best(current(view).gear, (each) => -usefulness(view.components, each));
  const reason = `Of your cards, the ${GEAR_NAMES[gear]} helps least against monsters and hazards.`;
  return { move: { type: 'forfeit', gear }, reason };
}

/** From a rival, or from the Wizard. */
export function pickHolder(knows: Knowledge, legal: readonly Move[]): Choice {
  const move = best(legal, (each) => ('holder' in each ? knows.worth(each.holder) : 0));
  const isFaceUp = knows.view.phase === 'wizard';
  if (!('holder' in move)) {
    const reason = isFaceUp
      ? 'Leave the Cobra: it would bar a win at Start.'
      : 'Nothing here is worth the risk of the Cobra.';
    return { move, reason };
  }
  const card = knows.view.cards[move.holder];
  if (card === 'cobra')
    return {
      move,
      reason: 'The Cobra cannot stop a win with an 8, and a thief may take it by mistake.',
    };
  if (card && isFaceUp)
    return { move, reason: `Take the ${TREASURE_NAMES[card]}: it costs you nothing.` };
  const holder = `the ${LOCATION_NAMES[move.holder]} holder`;
  const reason = card
    ? `You have seen the ${TREASURE_NAMES[card]} in ${holder}.`
    : `Take ${holder}: ${percent(knows.chance('key', [move.holder]))} that it is the Key.`;
  return { move, reason };
}

export function deepMagic(knows: Knowledge): Choice {
  const { view, seat } = knows;
  const plan = planOf(knows);
  const { place } = nth(view.adventurers, seat);
  const shore = view.components.board.shores[SWEPT_TO[atlasOf(view).at(place).world]];
  const setback =
    plan.resting(plan.network.numberOf(shore)) - plan.resting(plan.network.numberOf(place));
  return setback >= 1
    ? {
        move: { type: 'cast' },
        reason: `The fold would cost you about ${plural(Math.round(setback), 'turn')}, so stop it.`,
      }
    : { move: { type: 'allow' }, reason: 'The fold costs you nothing, so keep your card.' };
}
