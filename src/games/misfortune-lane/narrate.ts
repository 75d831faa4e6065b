import { nth } from '#machines/core/lists.ts';
import { listed, plural } from '#machines/core/words.ts';
import { isJunk } from '#machines/misfortune-lane/cards.ts';
import { aCard, cardList, CARD_NAMES } from '#machines/misfortune-lane/names.ts';
import { nameOf, PASSIVE_NAMES, PLACE_NAMES } from '#machines/misfortune-lane/names.ts';
import type { Event } from '#machines/misfortune-lane/state.ts';

export function narrate(event: Event, names: readonly string[]): string {
  const kid = 'kid' in event ? nameOf(event.kid) : '';
  const cards = 'cards' in event && Array.isArray(event.cards) ? cardList(event.cards) : '';
  switch (event.type) {
    case 'laidOut':
      return 'The seven decks of the town were shuffled.';
    case 'marked':
      return 'Icons marked whose weapons each deck holds.';
    case 'chose':
      return 'The Monster was chosen in secret.';
    case 'became':
      return `Only you know that you are the ${nameOf(event.monster)}.`;
    case 'recruited':
      return `${nth(names, event.seat)} chose ${kid}.`;
    case 'ordered':
      return `The Kids lined up by age: ${listed(event.kids.map(nameOf))}.`;
    case 'round':
      return `Round ${event.round} of the ${event.night ? 'Night' : 'Day'} began.`;
    case 'went':
      return `${kid} went to the ${PLACE_NAMES[event.place]}.`;
    case 'drew':
      return `${kid} drew ${aCard(event.card)}.`;
    case 'peeked':
      return `${kid} turned up the next card: ${aCard(event.card)}.`;
    case 'stopped':
      return `${kid} stopped.`;
    case 'nudged':
      return `${nameOf(event.by)} called for one more card${event.kid === event.by ? '' : ` from ${kid}`}.`;
    case 'returned':
      return `${kid} had to Return ${cards}.`;
    case 'vanished':
      return `${kid} lost ${cards}, Vanished for good.`;
    case 'kept':
      return `${kid} kept ${cards}.`;
    case 'discarded':
      return `${kid} discarded ${cards}.`;
    case 'cursed':
      return `${kid} was handed ${cards}.`;
    case 'unharmed':
      return `${listed(event.kids.map(nameOf))} still got to search.`;
    case 'reshuffled':
      return `The discard pile, ${plural(event.amount, 'card')}, was shuffled into the deck.`;
    case 'played':
      return `The Monster played ${CARD_NAMES[event.card]}: “${event.text}”`;
    case 'placed':
      return `The ${CARD_NAMES[event.card]} ${isJunk(event.card) ? 'went on the deck of' : 'struck'} the ${PLACE_NAMES[event.location]}.`;
    case 'noTarget':
      return 'The card had nothing to act on.';
    case 'deposited':
      return `The Kids stored ${plural(event.cards, 'card')}, making ${event.size} in the treehouse.`;
    case 'voted':
      return `${nth(names, event.seat)} voted to ${event.night ? 'wait for Night' : 'search on'}.`;
    case 'nightfell':
      return 'The sun went down.';
    case 'skipped':
      return `The Kids gave up ${plural(event.amount, 'round')} of the Day.`;
    case 'unmasked':
      return `The Monster showed itself: the ${nameOf(event.monster)}!`;
    case 'forfeited':
      return `It lost ${plural(event.amount, 'unplayed Day card')}.`;
    case 'stashed':
      return `It took a new stash: ${listed(event.cards.map((card) => CARD_NAMES[card]))}.`;
    case 'empowered':
      return `It gained ${PASSIVE_NAMES[event.passive]}, for every round: “${event.text}”`;
    case 'cleared':
      return 'The town was put away.';
    case 'encounters':
      return `The treehouse deck of ${event.size} gained ${plural(event.added, 'encounter')}, and was shuffled.`;
    case 'health':
      return `Against ${event.kids} Kids, the Monster began with ${event.health} health.`;
    case 'rotted':
      return `Rot Vanished ${cards} from the discard pile.`;
    case 'resisted':
      return `The Monster used ${PASSIVE_NAMES[event.passive]}: “${event.text}”`;
    case 'revealed':
      return `Hypnosis revealed ${aCard(event.card)}.`;
    case 'hypnotised':
      return `The Monster ${event.discard ? 'discarded' : 'left'} the ${CARD_NAMES[event.card]}${event.discard ? '' : ' on top'}.`;
    case 'healed':
      return `The Monster regained ${event.amount} health.`;
    case 'pooled':
      return `The Kids pooled the ${event.tally.held} luck on their cards.`;
    case 'luck':
      return `${event.tally.luck} luck counted, for ${event.tally.fromLuck} damage.`;
    case 'weapons':
      return `${plural(event.tally.weapons, 'matching weapon')} dealt ${event.tally.fromWeapons}.`;
    case 'useless':
      return `${plural(event.tally.wrongWeapons, 'weapon')} for another Monster did nothing.`;
    case 'boosted':
      return `The Kids’ abilities added ${event.tally.fromAbilities} damage.`;
    case 'hit':
      return `The Monster took ${event.damage} damage, leaving ${event.health} health.`;
    case 'spent':
      return `The Kids discarded ${plural(event.amount, 'card')}.`;
    case 'defeated':
      return `The ${nameOf(event.monster)} fell.`;
    case 'dawn':
      return 'The seventh round ended, with the Monster still standing.';
  }
}
