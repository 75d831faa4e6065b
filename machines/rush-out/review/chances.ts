// A quick estimate of who will win, from the decks, the dragon and the cards in progress.
import { nth, range, sum } from '#machines/core/lists.ts';
import { fitDice } from '../bots/prospects.ts';
import { ROUNDS_TO_WIN, SEATS } from '../components.ts';
import { placeObstacle } from '../obstacles.ts';
import { isPlaced, isWaiting } from '../pieces.ts';
import { placesOf, spacesAt, spotOf } from '../places.ts';
import { winsOf } from '../rounds.ts';
import { sideOf, type Side } from '../state.ts';
import type { View } from '../view.ts';

/** The share of the sorcerer's cards that lengthen the heroes' deck. */
const CURSES = 0.2;
/** What is left of the sorcerer's task, by the steps that the dragon has taken. */
const DRAGON_HASTE = [1, 0.96, 0.88, 0.7];
/** About how many Spells it takes to bring the dragon home from each step, while heroes push it back. */
const SPELLS_TO_ARRIVE = [Infinity, Infinity, 8, 3.5];
/** How surely a lead of one whole deck wins a round that has just begun. */
const SURENESS = 6;
/** In cards: an Active Familiar, and a card that lacks only a moment's work. */
const FAMILIAR = 0.35;
const NEARLY_DONE = 0.9;

/** How much of its next cards a side has done, counting the dice in hand that fit. */
function headStart(view: View, side: Side): number {
  const seats = range(view.players.length).filter((seat) => sideOf(seat) === side);
  const shares = seats.map((seat) => {
    const { pieces, location } = nth(view.players, seat);
    const atPlaces = placesOf(view, side)
      .filter((place) => !placeObstacle(view, seat, place))
      .map((place) => {
        const placed = place === location ? pieces.filter(isPlaced).length : 0;
        const share =
          (placed + fitDice(view, seat, place, []).length) / spacesAt(view, place).length;
        return share * (spotOf(place).kind === 'card' ? NEARLY_DONE : FAMILIAR);
      });
    return Math.max(0, ...atPlaces) + FAMILIAR * pieces.filter(isWaiting).length;
  });
  return sum(shares);
}

/** The heroes' chance of winning the round that is being played. */
export function roundChance(view: View): number {
  const { components, left, players, turn, dragon, phase } = view;
  if (phase !== 'race') return 0.5;
  const dealt = nth(
    components.decks[turn === null ? 'realTime' : 'relaxed'],
    players.length - SEATS.min,
  );
  const toDo = (side: Side): number =>
    Math.max(left[side] - headStart(view, side), left[side] / 10);
  const heroes =
    (toDo('heroes') + CURSES * (left.sorcerer - 1)) /
    (dealt.heroes + CURSES * (dealt.sorcerer - 1));
  const byDeck = toDo('sorcerer') * nth(DRAGON_HASTE, dragon);
  const byDragon = nth(SPELLS_TO_ARRIVE, dragon) - headStart(view, 'sorcerer');
  const sorcerer = Math.min(byDeck, byDragon) / dealt.sorcerer;
  return 1 / (1 + Math.exp((SURENESS * (heroes - sorcerer)) / Math.sqrt(heroes + sorcerer)));
}

function chanceFromScore(heroes: number, sorcerer: number, thisRound = 0.5): number {
  if (heroes >= ROUNDS_TO_WIN) return 1;
  if (sorcerer >= ROUNDS_TO_WIN) return 0;
  const [ifWon, ifLost] = [
    chanceFromScore(heroes + 1, sorcerer),
    chanceFromScore(heroes, sorcerer + 1),
  ];
  return thisRound * ifWon + (1 - thisRound) * ifLost;
}

/** The heroes' chance of winning the game. */
export function matchChance(view: View): number {
  const { rounds } = view;
  return chanceFromScore(winsOf(rounds, 'heroes'), winsOf(rounds, 'sorcerer'), roundChance(view));
}
