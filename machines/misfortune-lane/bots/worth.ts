import { can } from '../abilities.ts';
import { isDanger, isItem, isJunk, MONSTERS, WEAKNESS, type Card, type Cards } from '../cards.ts';
import { LUCK_PER_DAMAGE, type Components } from '../components.ts';
import type { Kid, PublicState } from '../state.ts';
import type { Pile } from '../view.ts';
import type { Belief } from '../suspicion.ts';

/** What a card is worth to the Kids, in points of luck. */
export type Worth = (card: Card) => number;

export function worthGiven(components: Components, belief: Belief): Worth {
  const worths: Partial<Record<Card, number>> = { ...components.luck };
  for (const monster of MONSTERS) worths[WEAKNESS[monster]] = LUCK_PER_DAMAGE * belief[monster];
  return (card) => worths[card] ?? 0;
}

export function total(cards: Cards, worth: Worth): number {
  return cards.reduce((points, card) => points + worth(card), 0);
}

/** What a card is worth when this Kid draws it at Night. */
export function drawnBy(state: PublicState, kid: Kid, worth: Worth): Worth {
  return can(state, kid, 'ignoreBadLuck') ? (card) => (isJunk(card) ? 0 : worth(card)) : worth;
}

/**
 * The most that a Kid can expect to gain from a town deck by drawing at least once more, and then
 * stopping at the best moment. An encounter costs the `stake`, and the items drawn before it.
 */
export function bestRun({ top, rest }: Pile, stake: number, worth: Worth): number {
  const safe = rest.filter((card) => !isDanger(card));
  const average = total(safe, worth) / Math.max(1, safe.length);
  let [alive, items, junk, most] = [1, 0, 0, -Infinity];
  for (let drawn = 0; drawn < top.length + rest.length && alive > 0; drawn++) {
    const card = top[drawn];
    if (!card) {
      alive *= 1 - (rest.length - safe.length) / (top.length + rest.length - drawn);
      items += average;
    } else if (isDanger(card)) alive = 0;
    else if (isItem(card)) items += worth(card);
    else junk += worth(card);
    most = Math.max(most, junk + alive * (stake + items) - stake);
  }
  return most;
}
