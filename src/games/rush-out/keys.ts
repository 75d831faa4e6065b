import { nth } from '#machines/core/lists.ts';
import type { Placing } from '#machines/rush-out/moves.ts';
import { indexesOf, isPlaced, isWaiting } from '#machines/rush-out/pieces.ts';
import { homeOf, ROWS } from '#machines/rush-out/places.ts';
import { SORCERER, sideOf, type Place, type Player } from '#machines/rush-out/state.ts';
import type { Hand } from './hand.svelte.ts';

/** Each key is a position, named by what a US keyboard has there. */
export interface Keys {
  readonly dice: string;
  readonly cards: string;
  readonly home: string;
  readonly dragon: string;
  readonly roll: string;
  /** Takes everything back, or cancels a question. */
  readonly leave: string;
  readonly familiar: string;
}

/** For the first two people in a race, at the two ends of one keyboard. Only the first can be the sorcerer. */
export const KEYS: readonly Keys[] = [
  { dice: '12345', cards: 'QWE', home: 'R', dragon: 'F', roll: 'A', leave: 'S', familiar: 'D' },
  { dice: '789', cards: 'UIO', home: 'P', dragon: 'H', roll: 'J', leave: 'K', familiar: 'L' },
];

/** Not keys of the race, so that a late press cannot skip the result of a round. */
export const READY_KEYS: readonly string[] = ['C', 'N'];

/** The cards and tiles that a player uses most, each with its key if they have keys. */
export function targetsOf(seat: number, withHome: boolean, keys?: Keys): [Place, string?][] {
  const targets = ROWS[sideOf(seat)].map((place, slot): [Place, string?] => [
    place,
    keys?.cards[slot],
  ]);
  if (withHome) targets.push([homeOf(seat), keys?.home]);
  if (seat !== SORCERER) targets.push(['dragon', keys?.dragon]);
  return targets;
}

/** While a question is open, the keys of the cards and tiles answer it. */
export function choiceKey(way: Placing, index: number, keys?: Keys): string | undefined {
  return keys && (keys.cards + keys.home + keys.dragon)[way.aim ?? index];
}

/** The sorcerer's two Familiars share a key. It goes to one that can be played, or else taken back. */
export function pieceKey(player: Player, index: number, keys?: Keys): string | undefined {
  if (nth(player.pieces, index).kind === 'die') return keys?.dice[index];
  const familiars = indexesOf(player, ({ kind }) => kind === 'familiar');
  const first = (test: typeof isPlaced): number | undefined =>
    familiars.find((each) => test(nth(player.pieces, each)));
  const chosen = first(isWaiting) ?? first(isPlaced) ?? familiars[0];
  return index === chosen ? keys?.familiar : undefined;
}

/** Does what a key means for this hand, and says whether it meant anything. */
export function press(hand: Hand, keys: Keys, key: string): boolean {
  const { seat, player, choices } = hand;
  const withHome = player.pieces.some(({ kind }) => kind === 'familiar');
  const [place] = targetsOf(seat, withHome, keys).find(([, own]) => own === key) ?? [];
  const choice = choices.find((way, index) => choiceKey(way, index, keys) === key);
  const piece = player.pieces.findIndex((_, index) => pieceKey(player, index, keys) === key);
  if (choice) hand.make(choice);
  else if (place) hand.tap(place);
  else if (piece >= 0) hand.touch(piece);
  else if (key === keys.roll) hand.make(hand.rollMove);
  else if (key !== keys.leave) return false;
  else if (choices.length > 0) hand.cancel();
  else hand.make({ type: 'leave' });
  return true;
}
