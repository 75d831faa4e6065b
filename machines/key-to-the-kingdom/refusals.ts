import type { Refusal, Seat } from '#machines/core/game.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import type { Position } from '#machines/core/statechart.ts';
import { legalMoves, toAct } from './legal-moves.ts';
import { underfoot } from './moving.ts';
import { phaseOf, type Phase } from './phase.ts';
import { whyNotGo } from './refusals-to-move.ts';
import type { Move, State } from './state.ts';
import { entryFor, mustCall, underWay } from './trial.ts';

const GIVE_UP = 'Give up one of the Equipment cards that you hold.';
const MUST_DO: Record<Phase, Refusal> = {
  throw: refuse(cite('key-turn'), 'Throw the die first. The Demon King moves before you do.'),
  move: refuse(cite('key-must-move'), 'You have thrown, and now you must move.'),
  steal: refuse(
    cite('key-steal-choice'),
    'Pick a holder, unseen, from a rival on your space, or take none.',
  ),
  loot: refuse(cite('key-steal-limit'), 'One holder is all that you get. Put it away.'),
  escapeThrow: refuse(cite('key-escape-move'), 'You have stolen, so you must throw and get away.'),
  hazard: refuse(cite('key-hazard-compulsory'), 'You cannot back out. Attempt the hazard now.'),
  hazardCost: refuse(cite('key-equipment-use'), GIVE_UP),
  wizard: refuse(cite('key-wizard'), 'The Wizard offers only Treasure that has been lost.'),
  fight: refuse(cite('key-fight'), 'The card is drawn, so you must fight it.'),
  fightCost: refuse(cite('key-fight-lost'), GIVE_UP),
  retreatThrow: refuse(
    cite('key-fight-lost'),
    'You lost the fight, so you must throw and retreat.',
  ),
  prize: refuse(cite('key-fight-won'), 'Put your holder away. You leave on your next turn.'),
  ransom: refuse(cite('key-dungeon-fail'), GIVE_UP),
  deepMagic: refuse(
    cite('key-deep-magic-timing'),
    'Play your Deep Magic now, or let the board open.',
  ),
  companion: refuse(cite('key-quick-companion'), 'Pick one other player to take with you.'),
  over: refuse(cite('key-win'), 'The game is over.'),
};

function whyNotCast({ open, adventurers }: State, seat: Seat): Refusal {
  const magic = adventurers[seat]?.magic;
  if (magic === 'spent') return refuse(cite('key-deep-magic-once'), 'Your Deep Magic is used up.');
  if (magic !== 'held') return refuse(cite('key-deep-magic-get'), 'You have no Deep Magic card.');
  return open
    ? refuse(cite('key-deep-magic-inward'), 'Deep Magic cannot stop the board from closing.')
    : refuse(cite('key-deep-magic'), 'Deep Magic is played as a rival jumps into a Whirlpool.');
}

function whyNotAttempt(state: State, { type }: Move): Refusal {
  const rule = entryFor(underWay(state).trial);
  if (type === 'pay') return refuse(rule, 'No card of yours can buy a way past now.');
  return refuse(
    rule,
    mustCall(state) ? 'Call high or low before this throw.' : 'This throw takes no call.',
  );
}

function whyNotLeave(state: State, { type }: Move): Refusal {
  if (underfoot(state).kind !== 'dungeon') {
    return refuse(cite('key-whirlpool-trapped'), 'You are trapped. Throw for a 1 or an 8.');
  }
  return type === 'forfeit'
    ? refuse(cite('key-dungeon-penalty'), 'You cannot pay early. You pay only after a third miss.')
    : refuse(cite('key-dungeon-escape'), 'You are in a dungeon. Throw for a 1 or an 8.');
}

/** Moves are flat, so this is enough to compare them. */
function isSame(one: Readonly<Record<string, unknown>>, other: typeof one): boolean {
  return one.type === other.type && Object.keys(one).every((key) => one[key] === other[key]);
}

export function whyNot(position: Position<State>, seat: Seat, move: Move): Refusal | undefined {
  if (legalMoves(position, seat).some((legal) => isSame(legal, move))) return undefined;
  const { state } = position;
  const phase = phaseOf(position);
  if (phase === 'over') return MUST_DO.over;
  if (move.type === 'cast') return whyNotCast(state, seat);
  if (!toAct(position).includes(seat)) return refuse(cite('key-turn'), 'It is not your turn.');
  if (phase === 'move') {
    if (move.type === 'move' || move.type === 'fight') return whyNotGo(state, move.type, move.to);
    if (move.type === 'cross')
      return refuse(cite('key-hazard-retry'), 'That takes a turn begun on a White Dagger.');
    if (move.type === 'steal')
      return refuse(cite('key-passing-players'), 'To steal, your move must end on a rival.');
  }
  const isTest = phase === 'hazard' || phase === 'fight';
  if (isTest && ['throw', 'call', 'pay'].includes(move.type)) return whyNotAttempt(state, move);
  const isHeld = phase === 'throw' && state.adventurers[seat]?.misses !== null;
  return isHeld ? whyNotLeave(state, move) : MUST_DO[phase];
}
