import type { Event } from '#machines/avel/events.ts';
import { tileName } from '#machines/avel/names.ts';
import type { Tile } from '#machines/avel/pieces.ts';
import { capitalised, listed, plural } from '#machines/core/words.ts';
import { PENALTY_TEXTS, powerText, QUEST_TITLES, SPIRIT_TEXTS } from './words.ts';

export const ENDINGS = {
  cleared: 'The last enemy fell, and Avel is safe.',
  delivered: 'The wizard has his shards and all his supplies.',
  castle: 'A monster got into the castle.',
  escape: 'An amphioze reached its lair with a shard.',
  deadline: 'The moon track ran out before the wizard had all he needed.',
  catastrophe: 'A moon machine was drained until it broke.',
};
const LASHES = {
  spitting: 'spat',
  thunder: 'made a Thunderous attack',
  deceit: 'made a Deceitful hit',
  ally: 'called an Ally from inside',
};

const place = (tile: Tile | null): string =>
  tile ? `the ${tileName(tile)}` : 'an unexplored tile';

function sentence(event: Event, names: readonly string[]): string {
  const who = 'seat' in event ? names[event.seat] : '';
  // prettier-ignore
  switch (event.type) {
    case 'began': return `A game began: ${QUEST_TITLES[event.quest]}.`;
    case 'setUp': return 'The table was set up.';
    case 'laidOut': return `The tiles formed “${event.map}”.`;
    case 'joined': return `${event.who} joined the game.`;
    case 'turn': return `${who} began a turn of ${event.actions} actions.`;
    case 'moved': return `${who} moved to ${place(event.tile)}.`;
    case 'drove': return `${who} took the cart to ${place(event.tile)}.`;
    case 'sealed': return `${who} sealed a lair in ${place(event.tile)}.`;
    case 'trapSet': return `${who} set a trap at ${place(event.tile)}.`;
    case 'appeared': return `The ${event.enemy} appeared at ${place(event.tile)}.`;
    case 'marched': return `The ${event.enemy} went on to ${place(event.tile)}.`;
    case 'shoved': return `The ${event.enemy} was pushed to ${place(event.tile)}.`;
    case 'healed': return `${who} regained ${event.amount} toughness.`;
    case 'hurt': return `${who} took ${event.amount} damage.`;
    case 'coins': return `${who} took ${plural(event.amount, 'coin')}.`;
    case 'paid': return `${who} paid ${plural(event.amount, 'coin')}.`;
    case 'got': case 'upgraded': case 'wore': case 'drank': case 'used':
      return `${who} ${event.type} the ${event.item}.`;
    case 'lost': return `${who} gave up the ${event.item}.`;
    case 'gave': return `${who} gave ${event.item} to ${names[event.to]}.`;
    case 'wished': return `${who} rolled ${listed(event.faces)} at the lake.`;
    case 'rerolled': return `${who} rerolled, and got ${listed(event.faces)}.`;
    case 'changed': return `${who} turned ${plural(event.faces.length, 'die', 'dice')} to ${listed(event.faces)}.`;
    case 'built': return `${who} built a wall at the castle.`;
    case 'stunned': return `${who} was stunned, and woke in the castle with no coins.`;
    case 'retreated': return `${who} broke off the battle.`;
    case 'noSpirit': return `No spirit was left for ${who} to free.`;
    case 'fought': return `${who} took on the ${event.enemy}.`;
    case 'defeated': return `${who} defeated the ${event.enemy}.`;
    case 'trophy': return `${who} kept the ${event.enemy} as a trophy.`;
    case 'hindered': return `This battle had a penalty: ${PENALTY_TEXTS[event.penalty]}.`;
    case 'rolled': return `Clash ${event.clash}: ${who} rolled ${plural(event.attacks, 'attack')}, and faced ${event.against}.`;
    case 'clashed': return `${who} dealt the ${event.enemy} ${event.dealt} damage, and took ${event.taken}.`;
    case 'struck': return `The ${event.by} dealt the ${event.enemy} ${event.amount} damage.`;
    case 'fell': return `The ${event.enemy} fell, with no reward.`;
    case 'discarded': return `The ${event.enemy} was discarded.`;
    case 'wallsBroken': return `The ${event.enemy} broke ${plural(event.amount, 'wall')}, and stayed outside.`;
    // This line cites the rulebook. What a space does is only reported, and has lines of its own.
    case 'moon': return event.space === 'black' ? 'The astrolabe reached the Black Moon.' : 'The astrolabe moved on.';
    case 'march': return 'The round ended, and the enemies marched.';
    case 'walked': return `${event.who} walked ${plural(event.steps, 'tile')} clockwise.`;
    case 'hired': case 'freed': return `${who} ${event.type} a spirit: ${SPIRIT_TEXTS[event.spirit]}.`;
    case 'called': return `“Aid me, ${event.name}!” called ${who}, to ${SPIRIT_TEXTS[event.spirit]}.`;
    case 'named': return `${who} named a spirit ${event.name}.`;
    case 'changedForm': return `The Moon Monster turned ${listed(event.colours)}, with ${event.black} black and ${event.purple} purple dice.`;
    case 'lashed': return `The Moon Monster ${LASHES[event.effect]}${event.direction ? ` ${event.direction}` : ''}.`;
    case 'loaded': return `${who} loaded the ${event.colour} shard.`;
    case 'supplied': return `${who} sent a ${event.supply} to the workshop.`;
    case 'fed': return `The ${event.enemy} went to the ${event.colour} machine.`;
    case 'charged': case 'drained': return `The ${event.colour} machine was ${event.type} to level ${event.level}.`;
    case 'power': return event.strength ? `The heroes could now ${powerText(event.power, event.strength)}.` : `The power to ${event.power} was lost.`;
    case 'ended': return ENDINGS[event.cause];
  }
}

export const narrate = (event: Event, names: readonly string[]): string =>
  capitalised(sentence(event, names));
