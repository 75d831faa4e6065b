import { nth } from '#machines/core/lists.ts';
import { listed, plural } from '#machines/core/words.ts';
import { cardName, faceName, siteName } from '#machines/rush-out/names.ts';
import { SORCERER, type Event, type RoundResult } from '#machines/rush-out/state.ts';

export function roundStory({ side, by }: RoundResult): string {
  if (side === 'heroes') return 'The heroes drew their last card and escaped.';
  return by === 'dragon'
    ? 'The dragon reached the heroes’ deck.'
    : 'The sorcerer’s deck ran out first.';
}

export function narrate(event: Event, names: readonly string[]): string {
  const who = nth(names, 'seat' in event ? event.seat : SORCERER);
  switch (event.type) {
    case 'dealt': {
      const { heroes, sorcerer } = event.decks;
      return `Round ${event.round} was dealt: ${plural(heroes, 'Ordeal')} to go against ${plural(sorcerer, 'Spell')}.`;
    }
    case 'tilesTaken':
      return 'Each hero took a Knapsack, and the sorcerer the Coffer.';
    case 'familiarsRest':
      return 'Every Familiar began Inactive.';
    case 'rolled':
      return `${who} rolled ${listed(event.faces.map(faceName))}${event.saving ? ', saving a Familiar' : ''}.`;
    case 'waited':
      return `${who} waited, with every die placed.`;
    case 'nothingToRoll':
      return `${who} had every die placed, and none to roll.`;
    case 'placed': {
      const piece = event.piece === 'familiar' ? 'Familiar' : faceName(event.piece);
      const as = event.piece === event.as ? '' : `, as a ${faceName(event.as)}`;
      return `${who} put a ${piece} on ${siteName(event.site)}${as}.`;
    }
    case 'retrieved':
      return `${who} took ${plural(event.dice, 'die', 'dice')} back from ${siteName(event.site)}.`;
    case 'wentHome':
      return `${who}’s Familiar went home, Inactive.`;
    case 'activated':
      return `${who}’s ${event.both ? 'second ' : ''}Familiar turned Active.`;
    case 'completed':
      return `${event.side === 'heroes' ? 'The heroes got past' : `${who} cast`} ${siteName(event.site)}.`;
    case 'drew':
      return `The next card was the ${cardName(event.card)}, leaving ${event.left} in the deck.`;
    case 'blownOff':
      return `A Gust blew everything off ${siteName(event.site)}.`;
    case 'fizzled':
      return 'The Gust found no dice to remove.';
    case 'cursed':
      return 'A Curse went on top of the heroes’ deck.';
    case 'dragonAdvanced':
      return event.site
        ? `The dragon stepped onto ${siteName(event.site)}.`
        : 'The dragon took its last step.';
    case 'dragonPushed':
      return event.moved
        ? 'The heroes pushed the dragon back.'
        : 'The dragon was already at its start.';
    case 'roundWon':
      return roundStory(event);
  }
}

// prettier-ignore
const NEWSWORTHY: readonly Event['type'][] = [
  'roundWon', 'blownOff', 'fizzled', 'cursed', 'dragonAdvanced', 'dragonPushed', 'activated',
  'completed',
];

/** The one thing in a move that everyone at the table should notice, if there is one. */
export function headline(latest: readonly Event[], names: readonly string[]): string | undefined {
  const dealt = latest.find((event) => event.type === 'dealt');
  if (dealt) return `Round ${dealt.round}: empty your deck first!`;
  const [event] = NEWSWORTHY.flatMap((type) => latest.filter((each) => each.type === type));
  return event && narrate(event, names);
}
