import { nth } from '#machines/core/lists.ts';
import { plural } from '#machines/core/words.ts';
import { currentSpace } from '#machines/key-to-the-kingdom/moving.ts';
import { current } from '#machines/key-to-the-kingdom/state.ts';
import { mustCall, tollDue, currentTrial } from '#machines/key-to-the-kingdom/trial.ts';
import type { View } from '#machines/key-to-the-kingdom/view.ts';

const VERBS = { turn: 'move', escape: 'get away by', retreat: 'retreat' };

export function prompt(view: View, _seat: number, names: readonly string[]): string {
  const { misses, throwsLeft } = current(view);
  switch (view.phase) {
    case 'throw':
      if (misses !== null)
        return `throw 1 or 8 to escape the ${currentSpace(view).kind === 'dungeon' ? 'dungeon' : 'Whirlpool'}.`;
      return throwsLeft === null ? 'throw the die.' : `flee! ${plural(throwsLeft, 'throw')} left.`;
    case 'move':
      return `${VERBS[view.leg]} ${view.die}. Tap a glowing marker.`;
    case 'hazard':
    case 'fight':
      if (tollDue(view)) return 'pay your way past, or chance it.';
      return `${mustCall(view) ? 'call high or low' : 'throw'} against the ${currentTrial(view).challenge.name}.`;
    case 'steal':
      return 'steal a holder, or let them be.';
    case 'loot':
    case 'prize':
      return 'see what you have, then put it away.';
    case 'escapeThrow':
      return 'throw again to get away.';
    case 'retreatThrow':
      return 'throw to retreat.';
    case 'hazardCost':
    case 'fightCost':
      return 'you failed. Give up a card.';
    case 'ransom':
      return 'three misses. Pay one card to get out.';
    case 'wizard':
      return 'claim any lost Treasure.';
    case 'deepMagic':
      return `${nth(names, view.active)} has jumped in. Stop the fold?`;
    case 'companion':
      return 'you win! Choose a companion.';
    case 'over':
      return 'the game is over.';
  }
}

export function meanwhile(view: View, seat: number, names: readonly string[]): string {
  const who = nth(names, seat);
  if (view.phase === 'throw') return `${who} is next to throw…`;
  if (view.phase === 'move') return `${who} has only one way to go…`;
  if (view.phase === 'companion') return `${who} takes a companion…`;
  return `${who} ${/Cost|ransom/.test(view.phase) ? 'pays their last card' : 'throws again'}…`;
}
