import { defined } from '#machines/core/defined.ts';
import { count, sum } from '#machines/core/lists.ts';
import { plural } from '#machines/core/words.ts';
import { aCard, CARD_NAMES, nameOf } from '#machines/misfortune-lane/names.ts';
import { nudger } from '#machines/misfortune-lane/searching.ts';
import { kidNamed, searcher } from '#machines/misfortune-lane/state.ts';
import { cardInPlay, pickable, takingInPlay } from '#machines/misfortune-lane/targets.ts';
import type { View } from '#machines/misfortune-lane/view.ts';

export function prompt(view: View, seat: number, names: readonly string[]): string {
  const kid = searcher(view);
  const as = kid && nameOf(kid.name) !== names[seat] ? ` with ${nameOf(kid.name)}` : '';
  switch (view.phase) {
    case 'chooseMonster':
      return 'choose your Monster in secret.';
    case 'chooseKids':
      return view.kids.some((each) => each.seat === seat)
        ? 'choose a second Kid.'
        : 'choose a Kid.';
    case 'placeLadders':
      return view.played.length > 0 ? 'put a ladder on another deck.' : 'put a ladder on a deck.';
    case 'daySearch':
      return `pick a place to search${as}.`;
    case 'nightSearch':
      return `draw a card${as}.`;
    case 'dayPress':
    case 'nightPress':
      return `draw again${as}, or stop.`;
    case 'daySally':
    case 'nightSally':
      return `${nameOf(defined(nudger(view)).name)} may have one Kid draw again.`;
    case 'dayPlay':
    case 'nightPlay':
      return 'play a card from your stash.';
    case 'dayPlace':
      return `aim the ${CARD_NAMES[defined(cardInPlay(view))]} at a place.`;
    case 'dayTake':
    case 'nightTake': {
      const reach = sum(
        pickable(view).map((held) => count(defined(kidNamed(view, held.kid)).inventory, held.card)),
      );
      const cards = plural(Math.min(view.aims, reach), 'held card');
      return `pick ${cards} to ${takingInPlay(view).fate === 'return' ? 'Return' : 'Vanish for good'}.`;
    }
    case 'nightChase':
      return 'pick a Kid to chase.';
    case 'deposit':
      return 'store the finds in the treehouse.';
    case 'discussion':
      return 'vote to search on, or wait for Night.';
    case 'unmask':
      return 'show the Kids what you are.';
    case 'dusk':
      return `get ready to face the ${nameOf(defined(view.monster))}.`;
    case 'hypnosis':
      return `Hypnosis shows ${aCard(defined(view.piles.treehouse.top[0]))}. Discard it?`;
    case 'confront':
      return 'attack with all that the Kids hold.';
    case 'over':
      return 'the game is over.';
  }
}

export function meanwhile(view: View): string {
  const kid = searcher(view);
  if (kid) return `${nameOf(kid.name)} draws a first card.`;
  if (view.phase === 'deposit') return 'The finds go up to the treehouse.';
  return view.phase === 'confront' ? 'The Kids attack!' : 'The Monster has only one choice.';
}
