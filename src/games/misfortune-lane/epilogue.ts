import { defined } from '#machines/core/defined.ts';
import { count, sum } from '#machines/core/lists.ts';
import { plural } from '#machines/core/words.ts';
import { WEAKNESS } from '#machines/misfortune-lane/cards.ts';
import { luckOf } from '#machines/misfortune-lane/confront.ts';
import { nameOf } from '#machines/misfortune-lane/names.ts';
import { cardsIn, type View } from '#machines/misfortune-lane/view.ts';

/** If the Kids lost, it says what they had to fight with. */
export function epilogue(view: View): string {
  const monster = defined(view.monster);
  const name = nameOf(monster);
  if (view.health === 0) {
    return `The ${name} fell in round ${view.round} of the Night. The curse is broken.`;
  }
  const cards = [...cardsIn(view.piles.treehouse), ...view.discards, ...view.vanished];
  const weapons = plural(count(cards, WEAKNESS[monster]), 'weapon');
  const luck = Math.max(0, sum(cards.map((card) => luckOf(view.components, card))));
  return `The sun rose on the ${name}, with ${view.health} health left. The Kids’ deck had ${weapons} for it, and ${luck} luck. The curse goes on.`;
}
