import type { Item, Trapdoor } from '#machines/patatrap-quest/components.ts';
import type { Patatrap } from '#machines/patatrap-quest/game.ts';
import { hasRoom } from '#machines/patatrap-quest/items.ts';
import { stepsTo } from '#machines/patatrap-quest/moving.ts';
import { BOSS_NAMES, ITEM_NAMES, TRAPDOOR_NAMES } from '#machines/patatrap-quest/names.ts';
import type { ChildCoachProps } from '#src/play/show/show.ts';

export type Picture =
  | { readonly of: 'dice' | 'boss' | 'mystery' }
  | { readonly of: 'item'; readonly item: Item }
  | { readonly of: 'trapdoor'; readonly trapdoor: Trapdoor };

export function childAdvice({
  view,
  advice: { move },
}: ChildCoachProps<Patatrap>): [words: string, picture: Picture] {
  const boss = BOSS_NAMES[view.adventure];
  switch (move.type) {
    case 'roll':
      return [view.phase === 'roll' ? 'Roll the dice!' : 'Roll for coins!', { of: 'dice' }];
    case 'reroll':
      return ['Ask your pet for a new roll.', { of: 'dice' }];
    case 'keep':
      return ['Keep this roll.', { of: 'dice' }];
    case 'move': {
      if (move.to === 'tower') return [`Up the stairs to ${boss}!`, { of: 'boss' }];
      const go = `Go ${stepsTo(view, move.to)}`;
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
      return [`Turn over ${boss}’s card!`, { of: 'boss' }];
    case 'putBack':
      return ['Look hard, then put it back.', { of: 'boss' }];
    case 'begin':
      return ['Pick a monster!', { of: 'mystery' }];
    default:
      return ['Who has won?', { of: 'mystery' }];
  }
}
