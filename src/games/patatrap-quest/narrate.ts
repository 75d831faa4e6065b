import { nth } from '#machines/core/lists.ts';
import { listed, plural } from '#machines/core/words.ts';
import { CARDS_TO_WIN } from '#machines/patatrap-quest/components.ts';
import { BOSS_NAMES, some, TRAPDOOR_NAMES } from '#machines/patatrap-quest/names.ts';
import type { Event, Obstacle, Place, Roll } from '#machines/patatrap-quest/state.ts';

const OBSTACLES: Record<Obstacle, string> = {
  full: 'had no room for another Item',
  noneLeft: 'found none left to take',
  noItems: 'had nothing for the Thief to take',
  towerTaken: 'stayed put, as that tower was taken',
  noTorch: 'had no torch to run to, and stayed put',
  noCats: 'had no Cats to turn into Tigers',
};

export function placeName(place: Place): string {
  if (typeof place === 'number') return `trapdoor ${place + 1}`;
  return {
    entrance: 'the entrance',
    gargoyle: 'the Gargoyle’s Tower',
    raven: 'the Raven’s Tower',
    tower: 'the top of the tower',
  }[place];
}

function rollName({ white, yellow }: Roll): string {
  return listed([
    ...(white === null ? [] : [white]),
    yellow === 'wake' ? 'the wake symbol' : yellow,
  ]);
}

export function narrate(event: Event, names: readonly string[]): string {
  const name = nth(names, event.seat);
  switch (event.type) {
    case 'began':
      return `${name} chose to face ${BOSS_NAMES[event.adventure]}.`;
    case 'rolled':
      return `${name} rolled ${rollName(event.roll)}.`;
    case 'rerolled':
      return `${name}’s Familiar fell Asleep for a reroll: ${rollName(event.roll)}.`;
    case 'woke':
      return `${name}’s Familiar woke up.`;
    case 'walked': {
      const jumped = event.skipped > 0 ? `, jumping ${plural(event.skipped, 'open trapdoor')}` : '';
      return `${name} moved ${event.path.length}${jumped}.`;
    }
    case 'climbed':
      return `${name} took the stairs to the Final Clash.`;
    case 'opened':
      return `Trapdoor ${event.space + 1} opened: ${TRAPDOOR_NAMES[event.trapdoor]}!`;
    case 'gained':
      return `${name} took ${some(event.item)}.`;
    case 'stole':
      return `The supply had none, so ${name} took ${some(event.item)} from ${nth(names, event.from)}.`;
    case 'discarded':
      return `${name} lost ${some(event.item)} to the Thief.`;
    case 'swapped':
      return `The Jester swapped trapdoors ${listed(event.spaces.map((space) => space + 1))}.`;
    case 'sent':
      return `${name} was sent to ${placeName(event.to)}.`;
    case 'blocked':
      return `${name} ${OBSTACLES[event.by]}.`;
    case 'emptyChest':
      return `${name} found the chest empty.`;
    case 'flipped':
      return `${name} turned ${some('cat', event.cats)} into ${some('tiger', event.cats)}.`;
    case 'peeked':
      return `${name} looked at the top Boss Monster card.`;
    case 'flew':
      return `${name} flew on, and rolls again.`;
    case 'sawCard':
      return `In secret, ${name} saw that the card asks for ${some(event.item)}.`;
    case 'hit':
      return `${name} attacked with ${some(event.item)}: card ${event.hits} of ${CARDS_TO_WIN}.`;
    case 'missed':
      return `${name} lacked the Item on the card, and was thrown off the tower.`;
    case 'putBack':
      return `${name} put the card back on top, and landed at the entrance.`;
    case 'won':
      return `${name} chased ${BOSS_NAMES[event.adventure]} away!`;
    case 'setAside': {
      const { cards, silver, gold } = event.haul;
      return `${name} set aside ${plural(cards, 'card')}, ${silver} Silver and ${gold} Gold.`;
    }
    case 'scored':
      return `${name} scored ${plural(event.points, 'point')}.`;
  }
}
