import type { Avel } from '#machines/avel/game.ts';
import { gearOf } from '#machines/avel/gear.ts';
import { enemyOf } from '#machines/avel/lookups.ts';
import type { Move } from '#machines/avel/moves.ts';
import { spiritName } from '#machines/avel/names.ts';
import type { Enemy } from '#machines/avel/state.ts';
import type { View } from '#machines/avel/view.ts';
import type { ChildCoachProps } from '#src/play/show/show.ts';
import { enemyIcon, enemyInk, itemIcon, SHAPE_ICONS, SPIRIT_ICONS } from '../art.ts';

export interface ChildAdvice {
  /** Ten words at most. */
  readonly words: string;
  readonly icon: string;
  readonly ink?: string;
  /** The tile to step onto first. */
  readonly tile?: number;
}

type Wording = Partial<Record<Move['type'], readonly [words: string, icon: string]>>;

/** Each can follow "Go and", and has a word from the button to tap. */
const DEEDS: Wording = {
  rest: ['rest, to get hearts back', 'campfire'],
  buy: ['buy an item from the bag', 'swap-bag'],
  sell: ['sell what you do not need', 'two-coins'],
  improve: ['upgrade your gear, to make it stronger', 'anvil'],
  forage: ['search for coins', 'two-coins'],
  wish: ['make a wish', 'sparkles'],
  wall: ['buy a wall for the castle', 'brick-wall'],
  seal: ['buy a seal, to shut a monster’s home', 'moon'],
  trap: ['buy a trap', 'mantrap'],
  drive: ['move the cart', 'old-wagon'],
  load: ['load the shard on the cart', 'crystal-growth'],
  trade: ['trade for Oberon’s magic gift', 'crown'],
  hire: ['hire a spirit from Titania', 'fairy'],
};

const ORDERS: Wording = {
  endTurn: ['All done! End your turn.', 'sands-of-time'],
  roll: ['Roll the dice!', 'rolling-dices'],
  retreat: ['Too risky. Break off, and run away!', 'run'],
  resolve: ['Keep this roll.', 'crossed-swords'],
  use: ['Use your trick on this roll!', 'sparkles'],
  pick: ['Tap the one that glows.', 'rolling-dices'],
  done: ['Leave the other dice.', 'rolling-dices'],
  addDie: ['Take one more die!', 'round-potion'],
  keep: ['A good wish. Keep it!', 'sparkles'],
  rewish: ['A blank wins nothing. Roll it again.', 'rolling-dices'],
  giveCoin: ['Give your friend a coin.', 'two-coins'],
  dropCoin: ['Too full! Leave a coin.', 'two-coins'],
  claim: ['Tap the button that glows.', 'trophy'],
  sealAt: ['Shut the monster’s home that glows.', 'moon'],
  trapAt: ['Put the trap on the glowing tile.', 'mantrap'],
  driveTo: ['Take the cart to the glowing tile.', 'old-wagon'],
  shove: ['Push it to the glowing tile.', 'push'],
  route: ['Send the monster to the glowing tile.', 'footprint'],
  proceed: ['On with the story!', 'spell-book'],
  abandon: ['That is enough for today.', 'night-sleep'],
};

const ITEM_ORDERS: Partial<Record<Move['type'], string>> = {
  drink: 'Drink your #!',
  wear: 'Put on your #.',
  upgrade: 'Make your # stronger!',
  take: 'Take the #.',
  shoot: 'Use your #!',
  giveItem: 'Give your friend the #.',
};

const about = (enemy: Enemy, words: string): ChildAdvice => ({
  words: words.replace('#', enemy.name),
  icon: enemyIcon(enemy),
  ink: enemyInk(enemy),
});

function journey(view: View, { aim }: ChildCoachProps<Avel>['advice']): ChildAdvice {
  if (aim?.enemy !== undefined) {
    const words = view.night ? 'Quick! Go and stop the #!' : 'Go and find the #!';
    return about(enemyOf(view, aim.enemy), words);
  }
  const [deed, icon] = (aim?.then && DEEDS[aim.then]) ?? ['explore. What is there', 'footprint'];
  return { words: `Go and ${deed}${aim?.then ? '.' : '?'}`, icon };
}

export function childAdvice({ view, advice }: ChildCoachProps<Avel>): ChildAdvice {
  const { move } = advice;
  if (move.type === 'move') return { ...journey(view, advice), tile: move.tile };
  if ('enemy' in move)
    return about(enemyOf(view, move.enemy), move.type === 'fight' ? 'Fight the #!' : 'Pick the #!');
  if (move.type === 'roll' && view.battle?.clash)
    return { words: 'Be brave. Roll again!', icon: 'rolling-dices' };
  if (move.type === 'feel')
    return { words: `Feel for the ${move.shape}!`, icon: SHAPE_ICONS[move.shape] };
  if ('spirit' in move)
    return { words: `Call for ${spiritName(view, move.spirit)}!`, icon: SPIRIT_ICONS[move.spirit] };
  if ('item' in move) {
    const gear = gearOf(view.components, move.item);
    const words = ITEM_ORDERS[move.type] ?? `${move.type === 'sell' ? 'Sell' : 'Give up'} the #.`;
    return { words: words.replace('#', gear.shape), icon: itemIcon(move.item, gear) };
  }
  const [deed, picture] = DEEDS[move.type] ?? [];
  if (deed && picture) return { words: `Now ${deed}.`, icon: picture };
  const [words, icon] = ORDERS[move.type] ?? ['Tap the button that glows.', 'sparkles'];
  return { words, icon };
}
