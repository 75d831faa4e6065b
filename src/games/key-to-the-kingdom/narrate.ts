import { nth } from '#machines/core/lists.ts';
import { listed, plural } from '#machines/core/words.ts';
import {
  aThrow,
  GEAR_NAMES,
  LOCATION_NAMES,
  TREASURE_NAMES,
} from '#machines/key-to-the-kingdom/names.ts';
import { ESCAPE } from '#machines/key-to-the-kingdom/pieces.ts';
import type { Event } from '#machines/key-to-the-kingdom/state.ts';

const PREPARED = {
  board: 'The board was folded shut.',
  monsters: 'The Monster cards were laid face down.',
  cards: 'The Key, the Cobra and four other Treasures were shuffled.',
  treasure: 'One was hidden at each Key Location.',
  equipment: 'Everyone took eight Equipment cards.',
  figures: 'The Adventurers and the Demon King stood in Start.',
};
const THROWN_FOR = { turn: '', escape: ' to get away', retreat: ' to retreat' };
const OUTCOMES = { won: ', and succeeded', lost: ', and failed' };

export function narrate(event: Event, names: readonly string[]): string {
  const who = nth(names, event.seat);
  const place = 'world' in event ? LOCATION_NAMES[event.world] : '';
  switch (event.type) {
    case 'prepared':
      return PREPARED[event.what];
    case 'starts':
      return `${who} threw highest, with ${aThrow(event.face)}, and went first.`;
    case 'threw':
      return `${who} threw ${aThrow(event.face)}${THROWN_FOR[event.leg]}.`;
    case 'kingLanded':
      return `The Demon King landed on his ${event.face}, in the ${place} World.`;
    case 'captured':
      return `The Demon King caught ${who}, who went to the ${place} dungeon.`;
    case 'missed':
      return `${who} missed try ${event.misses} of ${ESCAPE.tries}.`;
    case 'released':
      return `${who} left the dungeon for the ${place}, but could not take its Treasure.`;
    case 'walked':
      if (event.path.length === 0) return `${who} had no way to go.`;
      return `${who} moved ${plural(event.path.length, 'space')}${event.landmark ? `, to ${event.landmark}` : ''}.`;
    case 'met':
      return `${who} met ${listed(event.others.map((seat) => nth(names, seat)))}, and nothing changed hands.`;
    case 'stole':
      return `${who} stole the ${LOCATION_NAMES[event.holder]} holder from ${nth(names, event.victim)}.`;
    case 'saw':
      return `${who} looked inside in secret: the ${TREASURE_NAMES[event.card]}.`;
    case 'dropped':
      return `${who} lost the ${TREASURE_NAMES[event.card]}, face up.`;
    case 'claimed':
      return `${who} claimed the ${TREASURE_NAMES[event.card]}.`;
    case 'faced':
      return `${who} faced the ${event.name}.`;
    case 'aided':
      return `${who} had the ${GEAR_NAMES[event.gear]} to help.`;
    case 'read':
      return `The test: ${event.test}.`;
    case 'tried': {
      const { faces, progress, outcome } = event.trial;
      const call = event.called ? `called ${progress.high ? 'high' : 'low'} and ` : '';
      return `${who} ${call}threw ${aThrow(nth(faces, faces.length - 1))}${outcome ? OUTCOMES[outcome] : ''}.`;
    }
    case 'paid':
      return `${who} gave up the ${GEAR_NAMES[event.gear]} to get past.`;
    case 'bridgeStood':
      return 'All six sections were already in place.';
    case 'crossed':
      return `${who} got across the ${event.name}.`;
    case 'failed':
      return `The ${event.name} turned ${who} back.`;
    case 'fell':
      return `${who} ended up at ${event.landmark}.`;
    case 'forfeited':
      return `${who} lost the ${GEAR_NAMES[event.gear]}.`;
    case 'restored':
      if (event.gear.length === 0) return `${who} already had every Equipment card.`;
      return `${who} regained the ${listed(event.gear.map((gear) => GEAR_NAMES[gear]))}.`;
    case 'metWizard':
      return `${who} met the Wizard of Plenty.`;
    case 'reshuffled':
      return 'The used Monster cards were shuffled into a new pile.';
    case 'entered':
      return `${who} went into the ${place}.`;
    case 'tookHolder':
      return `${who} took the ${place} holder.`;
    case 'foundNothing':
      return 'Its Treasure had already gone.';
    case 'gainedMagic':
      return `${who} gained a Deep Magic card.`;
    case 'cast':
      return `${who} played Deep Magic, and the board stayed shut.`;
    case 'allowed':
      return `${who} kept their Deep Magic.`;
    case 'powerless':
      return `${who}’s Deep Magic could not stop the board closing.`;
    case 'trapped':
      return `${who} was trapped in the Whirlpool.`;
    case 'surfaced':
      return `${who} was free to leave the Whirlpool.`;
    case 'folded':
      return `${who} folded the board ${event.open ? 'open' : 'shut'}.`;
    case 'swept':
      return `${who} threw ${aThrow(event.face)}, and was swept to the ${place} ${event.clear ? 'World' : 'dungeon'}.`;
    case 'banished':
      return `The Cobra that ${who} carried went into the Snake Pit.`;
    case 'cameEarly':
      return `${who} came to Start without the cards to win.`;
    case 'won':
      return `${who} ${event.byMagic ? 'was whisked' : 'came'} home with the ${listed(event.cards.map((card) => TREASURE_NAMES[card]))}, and won!`;
    case 'brought':
      return `${who} took ${nth(names, event.companion)} along.`;
    case 'mustFlee':
      return `${who} had six throws to flee.`;
    case 'fled':
      return `${who} got out of the Kingdom.`;
    case 'lockedIn':
      return `${who} ran out of throws, and was locked in.`;
    case 'openedAll':
      return 'With the game over, every holder was opened.';
  }
}
