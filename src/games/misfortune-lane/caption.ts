import { defined } from '#machines/core/defined.ts';
import { unique } from '#machines/core/lists.ts';
import { listed, plural } from '#machines/core/words.ts';
import { cardText } from '#machines/misfortune-lane/card-text.ts';
import { isJunk, type MonsterCard } from '#machines/misfortune-lane/cards.ts';
import { effectsOf } from '#machines/misfortune-lane/effects.ts';
import { CARD_NAMES, cardList, nameOf, PLACE_NAMES } from '#machines/misfortune-lane/names.ts';
import { searcher, type Event } from '#machines/misfortune-lane/state.ts';
import { cardInPlay } from '#machines/misfortune-lane/targets.ts';
import type { View } from '#machines/misfortune-lane/view.ts';
import { isIn, isInvestigating, lastOf } from './view-queries.ts';

/** The Monster's card, from when it is played until the Kids have answered it. */
export function cardOnShow(view: View): MonsterCard | undefined {
  const isBeingAimed = isIn(view, 'dayPlace', 'dayTake', 'nightTake', 'nightChase');
  return isBeingAimed || isIn(view, 'deposit', 'confront') ? cardInPlay(view) : undefined;
}

/** "Stan lost a Clover.", or nothing if no Kid lost a card. */
function losses(latest: readonly Event[]): string | undefined {
  const lost = latest.flatMap((event) =>
    event.type === 'returned' || event.type === 'vanished' || event.type === 'discarded'
      ? [event]
      : [],
  );
  const cards = lost.flatMap((event) => event.cards);
  if (cards.length === 0) return undefined;
  const what = cards.length > 1 ? plural(cards.length, 'card') : cardList(cards);
  const ending = lost.some(({ type }) => type === 'vanished') ? ' for good' : '';
  return `${listed(unique(lost.map(({ kid }) => nameOf(kid))))} lost ${what}${ending}.`;
}

/** What the card did, if the latest move tells all of it. Otherwise, what the card says. */
function outcome(view: View, card: MonsterCard, latest: readonly Event[]): string {
  const played = latest.findIndex(({ type }) => type === 'played');
  const since = latest.slice(played + 1);
  const [placed, cursed] = [lastOf(since, 'placed'), lastOf(since, 'cursed')];
  const cost = `−${-view.components.luck.mirror} luck`;
  if (lastOf(since, 'noTarget')) return 'It had nothing to act on.';
  if (cursed) return `${nameOf(cursed.kid)} must hold it: ${cost}.`;
  if (placed) {
    const place = PLACE_NAMES[placed.location];
    if (!isJunk(card)) return `It shut the ${place}. ${losses(since) ?? ''}`.trim();
    return `It tops the ${place}’s deck: ${cost}.`;
  }
  const effects = effectsOf(view, card);
  const takesSeveralMoves = effects.some(
    (each) => (each.effect === 'pick' || each.effect === 'chase') && each.amount > 1,
  );
  const tellsAll = effects.length === 1 && !takesSeveralMoves;
  return (tellsAll ? losses(since) : undefined) ?? cardText(view, card);
}

/** A heading and a line for the tray: what has just happened, or else which step this is. */
export function caption(view: View, latest: readonly Event[]): [string, string] {
  const played = cardOnShow(view);
  if (played) return [`Monster’s ${CARD_NAMES[played]}`, outcome(view, played, latest)];
  const drawn = lastOf(latest, 'drew');
  if (drawn) {
    const kid = nameOf(drawn.kid);
    if (drawn.card === 'ambush') {
      return ['Ambush!', losses(latest) ?? `${kid} drew it, with nothing to discard.`];
    }
    if (drawn.card === 'encounter') {
      return ['Encounter!', losses(latest) ?? `${kid} was caught, and lost nothing.`];
    }
    return [CARD_NAMES[drawn.card], `Drawn by ${kid}.`];
  }
  if (view.phase === 'placeLadders') return ['Ladders', cardText(view, 'ladder')];
  if (isIn(view, 'daySearch', 'nightSearch')) {
    const kid = nameOf(defined(searcher(view)).name);
    const next = view.night ? 'draws next' : 'picks a building. Icons show its weapons';
    return ['Investigate', `${kid} ${next}.`];
  }
  if (view.phase === 'discussion') return ['Discussion', 'Night comes early only if all agree.'];
  if (isInvestigating(view)) return ['Investigate', 'One more card?'];
  return isIn(view, 'dayPlay', 'nightPlay', 'hypnosis')
    ? ['Influence', 'The Monster is choosing.']
    : ['Nightfall', 'The Kids gather at the treehouse.'];
}
