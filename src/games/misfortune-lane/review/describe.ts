import { defined } from '#machines/core/defined.ts';
import { capitalised, plural } from '#machines/core/words.ts';
import { DAY_ROUNDS } from '#machines/misfortune-lane/components.ts';
import { tally } from '#machines/misfortune-lane/confront.ts';
import type { Move } from '#machines/misfortune-lane/moves.ts';
import { CARD_NAMES, cardList, nameOf, PLACE_NAMES } from '#machines/misfortune-lane/names.ts';
import { searcher } from '#machines/misfortune-lane/state.ts';
import { cardInPlay } from '#machines/misfortune-lane/targets.ts';
import type { View } from '#machines/misfortune-lane/view.ts';

/** What is at stake in a Search: "a Clover at the Fair" by Day, and "1 damage" at Night. */
function stake(view: View): string {
  if (!view.night) {
    const { inventory, place } = defined(searcher(view));
    const held = inventory.length > 2 ? plural(inventory.length, 'card') : cardList(inventory);
    return `${held} at the ${PLACE_NAMES[defined(place)]}`;
  }
  const { damage, luck } = tally(view);
  return damage > 0 ? `${damage} damage` : `${luck} luck and no damage`;
}

export function describe(move: Move, view: View): string {
  switch (move.type) {
    case 'search':
      return `Search the ${PLACE_NAMES[move.place]}`;
    case 'draw':
      return `Draw again with ${stake(view)}`;
    case 'stop':
      return `Stop with ${stake(view)}`;
    case 'peek':
      return 'Peek at the next card';
    case 'nudge':
      return `Have ${nameOf(move.kid)} draw one more card`;
    case 'decline':
      return 'Call for no extra card';
    case 'vote':
      return move.night
        ? `End the Day ${plural(DAY_ROUNDS - view.round, 'round')} early`
        : 'Search on';
    case 'play':
      return `Play ${CARD_NAMES[move.card]}`;
    case 'place':
      return `Aim the ${CARD_NAMES[defined(cardInPlay(view))]} at the ${PLACE_NAMES[move.place]}`;
    case 'take':
      return `Take ${nameOf(move.kid)}’s ${CARD_NAMES[move.card]}`;
    case 'chase':
      return `Chase ${nameOf(move.kid)}`;
    case 'hypnotise': {
      const card = CARD_NAMES[defined(view.piles.treehouse.top[0])];
      return move.discard ? `Discard the ${card}` : `Leave the ${card} on top`;
    }
    default:
      return capitalised(move.type);
  }
}
