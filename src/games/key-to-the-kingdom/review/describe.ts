import { same } from '#machines/core/canonical.ts';
import { defined } from '#machines/core/defined.ts';
import { nth } from '#machines/core/lists.ts';
import type { Move } from '#machines/key-to-the-kingdom/moves.ts';
import { GEAR_NAMES, LOCATION_NAMES, TREASURE_NAMES } from '#machines/key-to-the-kingdom/names.ts';
import { currentTrial, tollDue } from '#machines/key-to-the-kingdom/trial.ts';
import type { View } from '#machines/key-to-the-kingdom/view.ts';
import { pinsFor } from '../pins.ts';

const PLAIN = {
  spare: 'Take nothing',
  hide: 'Put the holder away',
  leave: 'Walk on',
  cast: 'Play Deep Magic',
  allow: 'Keep Deep Magic',
};

/** A move as an order. One on the board has the words of its marker. */
export function describe(move: Move, view: View, names: readonly string[]): string {
  switch (move.type) {
    case 'move':
    case 'fight':
    case 'cross': {
      const pin = pinsFor(view, names).find((each) => same(each.move, move));
      const words = pin?.label.replace(/, to a space in the [^,]+ World/, '') ?? 'Move';
      return pin?.icon === 'steal' ? `${words}, to steal` : words;
    }
    case 'throw':
      return view.trial?.outcome === null
        ? `Throw against the ${currentTrial(view).challenge.name}`
        : 'Throw the die';
    case 'pay':
      return `Give up the ${GEAR_NAMES[defined(tollDue(view))]} to get past`;
    case 'call':
      return move.high ? 'Call high' : 'Call low';
    case 'steal':
      return `Steal the ${LOCATION_NAMES[move.holder]} holder`;
    case 'claim': {
      const card = view.cards[move.holder];
      return `Claim the ${card ? TREASURE_NAMES[card] : 'lost Treasure'}`;
    }
    case 'forfeit':
      return `Give up the ${GEAR_NAMES[move.gear]}`;
    case 'bring':
      return `Take ${nth(names, move.companion)} along`;
    default:
      return PLAIN[move.type];
  }
}
