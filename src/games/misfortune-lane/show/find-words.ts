import { hurtBy, isCharm, isDanger, type Card } from '#machines/misfortune-lane/cards.ts';
import { LUCK_PER_DAMAGE } from '#machines/misfortune-lane/components.ts';
import { luckOf, tally } from '#machines/misfortune-lane/confront.ts';
import { nameOf } from '#machines/misfortune-lane/names.ts';
import type { View } from '#machines/misfortune-lane/view.ts';
import { isUseless } from '../view-queries.ts';

/** What a card means for the Kids: a heading and a line. By Day it is the same for every viewer. */
export function findWords(view: View, card: Card): [string, string] {
  const [hurts] = hurtBy([card]);
  const luck = luckOf(view.components, card);
  if (isDanger(card)) return ['Look out!', 'It is the next card.'];
  if (hurts) {
    if (isUseless(view, card)) return ['No use', `It hurts only the ${nameOf(hurts)}.`];
    return [view.night ? '1 damage!' : 'A weapon!', `It hurts the ${nameOf(hurts)}.`];
  }
  if (!isCharm(card)) return ['Bad luck', `It counts −${-luck}.`];
  const attack = view.night ? tally(view).luck : undefined;
  const line =
    attack === undefined
      ? `Every ${LUCK_PER_DAMAGE} will deal 1 damage.`
      : `The attack has ${attack} luck.`;
  return [`+${luck} luck`, line];
}
