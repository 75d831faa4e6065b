import { count, unique } from '#machines/core/lists.ts';
import { listed, plural } from '#machines/core/words.ts';
import { cardsLeft } from '#machines/patatrap-quest/clash.ts';
import { CARDS_TO_WIN, type Item, type Trapdoor } from '#machines/patatrap-quest/components.ts';
import type { Patatrap } from '#machines/patatrap-quest/game.ts';
import { hasRoom } from '#machines/patatrap-quest/items.ts';
import { stepsTo } from '#machines/patatrap-quest/moving.ts';
import { BOSS_NAMES, ITEM_NAMES, some, TRAPDOOR_NAMES } from '#machines/patatrap-quest/names.ts';
import { current } from '#machines/patatrap-quest/state.ts';
import type { View } from '#machines/patatrap-quest/view.ts';
import type { ChildCoachProps } from '#src/play/show/show.ts';

export type Picture =
  | { readonly of: 'dice' | 'boss' | 'mystery' }
  | { readonly of: 'item'; readonly item: Item }
  | { readonly of: 'trapdoor'; readonly trapdoor: Trapdoor };

/** What to hope for from the roll: Items that the cards ask for, until there are enough to win. */
function aim(view: View): string {
  const { items, cards } = current(view);
  const deck = cardsLeft(view);
  const useful = unique(deck).reduce(
    (sum, item) => sum + Math.min(count(items, item), count(deck, item)),
    0,
  );
  if (useful >= CARDS_TO_WIN - cards.length) return 'Roll! You have enough to try the tower.';
  if (!hasRoom(view)) return 'Roll the dice!';
  const wanted = unique(deck).map((item) => some(item));
  return `Roll! Look for ${listed(wanted, 'or')}.`;
}

export function childAdvice({
  view,
  advice: { move },
}: ChildCoachProps<Patatrap>): [words: string, picture: Picture] {
  const boss = BOSS_NAMES[view.adventure];
  switch (move.type) {
    case 'roll':
      return [view.phase === 'roll' ? aim(view) : 'Roll for coins!', { of: 'dice' }];
    case 'reroll':
      return ['Tap Reroll. Your pet rolls again!', { of: 'dice' }];
    case 'keep':
      return ['Keep this roll.', { of: 'dice' }];
    case 'move': {
      if (move.to === 'tower') return [`Up the stairs to ${boss}!`, { of: 'boss' }];
      // A bare number would be taken for the number on a trapdoor.
      const go = `Go ${plural(stepsTo(view, move.to), 'step')}`;
      const trapdoor = view.remembered[move.to];
      if (trapdoor)
        return [`${go}, to the ${TRAPDOOR_NAMES[trapdoor]}.`, { of: 'trapdoor', trapdoor }];
      return [hasRoom(view) ? `${go}. What is in there?` : `${go}.`, { of: 'mystery' }];
    }
    case 'choose':
      return [`Take the ${ITEM_NAMES[move.item]}.`, { of: 'item', item: move.item }];
    case 'discard':
      return [`Give up the ${ITEM_NAMES[move.item]}.`, { of: 'item', item: move.item }];
    case 'steal':
      return ['Take it from the one in the lead.', { of: 'trapdoor', trapdoor: 'thief' }];
    case 'draw':
      return [`Tap ${boss} to turn over a card!`, { of: 'boss' }];
    case 'putBack':
      return ['Look hard, then put it back.', { of: 'boss' }];
    case 'begin':
      return ['Pick a monster!', { of: 'mystery' }];
    default:
      return ['Who has won?', { of: 'mystery' }];
  }
}
