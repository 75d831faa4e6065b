import { listed } from '#machines/core/words.ts';
import { owedToken } from '#machines/patatrap-quest/items.ts';
import { destinations, stepsRolled } from '#machines/patatrap-quest/moving.ts';
import { BOSS_NAMES, some } from '#machines/patatrap-quest/names.ts';
import type { View } from '#machines/patatrap-quest/view.ts';

export function prompt(view: View): string {
  const card = view.topCard ? some(view.topCard) : 'an Item';
  switch (view.phase) {
    case 'chooseAdventure':
      return 'choose the next monster.';
    case 'roll':
      return 'roll the dice.';
    case 'move': {
      const steps = stepsRolled(view);
      return destinations(view, steps).includes('tower')
        ? `move ${listed(steps, 'or')}, or climb the tower.`
        : `move ${listed(steps, 'or')}. Tap a glowing space.`;
    }
    case 'gesundheit':
      return 'Gesundheit! Choose an Item.';
    case 'thief':
      return 'give the Thief one Item.';
    case 'emptySupply':
      return `take ${some(owedToken(view))} from another player.`;
    case 'treasureRoll':
      return 'roll for Treasure.';
    case 'treasureRolled':
      return 'keep this roll, or reroll it.';
    case 'crystalBall':
      return `the top card asks for ${card}. Put it back.`;
    case 'draw':
      return `draw ${BOSS_NAMES[view.adventure]}’s top card.`;
    case 'ejected':
      return `you needed ${card}. Put the card back.`;
    case 'scoring':
      return 'crown the winner.';
    case 'over':
      return 'the game is over.';
  }
}

export function meanwhile(view: View): string {
  const card = view.topCard ? some(view.topCard) : 'an Item';
  switch (view.phase) {
    case 'move':
      return `There is one way to go: ${listed(stepsRolled(view), 'or')}.`;
    case 'thief':
      return 'The Thief helps himself.';
    case 'crystalBall':
      return `The top card asks for ${card}.`;
    case 'draw':
      return 'No Items left, but a card must be drawn.';
    case 'ejected':
      return `You needed ${card}. The card goes back on top.`;
    case 'scoring':
      return 'The points are counted.';
    default:
      return 'There is only one choice.';
  }
}
