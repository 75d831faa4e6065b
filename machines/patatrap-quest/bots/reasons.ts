import { count, unique } from '#machines/core/lists.ts';
import { capitalised, listed, percent, plural } from '#machines/core/words.ts';
import { cardsLeft } from '../clash.ts';
import { CARDS_TO_WIN } from '../components.ts';
import { hasRoom, isCoin, treasureFor } from '../items.ts';
import { stepsTo } from '../moving.ts';
import { BOSS_NAMES, ITEM_NAMES, itemList, some, TRAPDOOR_NAMES } from '../names.ts';
import { nextTorch, stepsToTop } from '../ring.ts';
import type { Move } from '../moves.ts';
import { withDaredevil } from '../state.ts';
import { GIFTS } from '../trapdoors.ts';
import type { View } from '../view.ts';
import { chanceToWin, expected, oddsAmong, unseenTrapdoors } from './odds.ts';
import type { Planner } from './planner.ts';

function prospects(planner: Planner): string {
  const { hand } = planner;
  const odds = planner.clash();
  const win = chanceToWin(odds);
  const hit = expected(odds, ({ hits }) => Number(hits > hand.hits));
  const holding = `with ${itemList(hand.items)}`;
  if (win > 0) return `${holding}, your chance to win on this visit is ${percent(win)}`;
  if (hit > 0) return `${holding}, your chance to take a card is ${percent(hit)}`;
  return 'you will fall, but it costs no Item and you restart from the entrance';
}

/** The chance that a trapdoor which nobody has seen gives an Item. */
function chanceOfItem(view: View): number {
  const { components } = view;
  return expected(oddsAmong(unseenTrapdoors(view)), (trapdoor) =>
    trapdoor === 'treasure'
      ? expected(oddsAmong(components.dice.yellow), (face) =>
          Number(!!treasureFor(components, face)),
        )
      : Number(trapdoor === 'gesundheit' || trapdoor in GIFTS),
  );
}

function whyLand(planner: Planner, space: number): string {
  const { view } = planner;
  const moving = `Moving ${stepsTo(view, space)}`;
  const trapdoor = view.remembered[space];
  if (!trapdoor) {
    if (!hasRoom(view))
      return `${moving} leaves you best placed for next turn, as your board is full.`;
    const chance = chanceOfItem(view);
    if (chance === 0) return `${moving} leaves you best placed for next turn.`;
    return `${moving} opens a new trapdoor: the chance of an Item is ${percent(chance)}.`;
  }
  const lands = `${moving} lands on the ${TRAPDOOR_NAMES[trapdoor]} that you saw`;
  if (hasRoom(view) && GIFTS[trapdoor]) return `${lands}.`;
  if (hasRoom(view) && trapdoor === 'gesundheit') return `${lands}, so you can pick an Item.`;
  if (hasRoom(view) && trapdoor === 'treasure') return `${lands}, for a roll at the coins.`;
  if (trapdoor === 'passage') return `${lands}: ${prospects(planner)}.`;
  if (trapdoor === 'broom') return `${lands}, for another move.`;
  if (trapdoor === 'moon' && planner.hand.items.includes('cat')) return `${lands}, to make Tigers.`;
  if (trapdoor === 'thief' && !hasRoom(view)) return `${lands}, which frees a space on your board.`;
  const torch = trapdoor === 'ghost' ? nextTorch(withDaredevil(view, { place: space })) : undefined;
  if (torch !== undefined) return `${lands}, which chases you on to trapdoor ${torch + 1}.`;
  return `${lands}, and leaves you best placed for next turn.`;
}

/** What the player is after, before the dice narrow the choice. */
function outlook(planner: Planner): string {
  const { view, hand } = planner;
  const top = `the top is ${plural(stepsToTop(view), 'step')} away`;
  const win = chanceToWin(planner.clash());
  if (win > 0) return `With these Items your chance to win is ${percent(win)}, and ${top}.`;
  if (!hasRoom(view)) return `Your board is full, and ${top}.`;
  const wanted = listed(
    unique(cardsLeft(view)).map((item) => some(item)),
    'or',
  );
  return `You need ${plural(CARDS_TO_WIN - hand.hits, 'more card')}, so look for ${wanted}.`;
}

export function reasonFor(planner: Planner, move: Move): string {
  const { view, hand } = planner;
  const deck = cardsLeft(view);
  const prize = view.roll && treasureFor(view.components, view.roll.yellow);
  switch (move.type) {
    case 'move':
      return move.to === 'tower'
        ? `Take the stairs: ${prospects(planner)}.`
        : whyLand(planner, move.to);
    case 'reroll':
      if (view.phase === 'move') return 'An average roll would do more for you than this one.';
      return `This roll finds ${prize ? `only ${some(prize)}` : 'nothing'}, so try again.`;
    case 'keep':
      if (!hasRoom(view)) return 'Your board is full, so no roll can give you coins.';
      return prize
        ? `${capitalised(some(prize))} will do, and your Familiar stays Awake.`
        : 'Save your Familiar for a better moment.';
    case 'choose':
      if (view.topCard === move.item)
        return `You saw that the top card asks for ${some(move.item)}.`;
      if (view.hauls && isCoin(move.item) && !deck.includes(move.item))
        return `${ITEM_NAMES[move.item]} scores ${plural(view.components.coinPoints[move.item], 'point')} if you keep it to the end of this adventure.`;
      if (move.item === 'cat' && deck.includes('tiger'))
        return 'The Full Moon can turn a Cat into a Tiger.';
      return `${ITEM_NAMES[move.item]} is on ${count(deck, move.item)} of the ${deck.length} cards left, and you hold ${itemList(hand.items)}.`;
    case 'discard':
      if (unique(hand.items).length === 1) return 'You hold nothing else to give.';
      if (!deck.includes(move.item))
        return `No card left asks for ${some(move.item)}, so you will miss it least.`;
      return `With ${ITEM_NAMES[move.item]} on ${count(deck, move.item)} of the ${deck.length} cards left, you will miss it least.`;
    case 'steal':
      return `That rival is nearest to winning, with ${plural(view.daredevils[move.from]?.cards.length ?? 0, 'card')}.`;
    case 'draw':
      return expected(planner.clash(), ({ hits }) => Number(hits > hand.hits)) > 0
        ? `${capitalised(prospects(planner))}.`
        : 'You must draw, whatever you hold.';
    case 'putBack':
      return 'Remember this card: it stays on top until someone beats it.';
    case 'begin':
      return `Any order will do, and ${BOSS_NAMES[move.adventure]} is next on the list.`;
    case 'roll':
      if (view.phase === 'roll') return outlook(planner);
      return hasRoom(view)
        ? `A ${view.components.goldFrom} or more finds Gold.`
        : 'Your board is full, so this roll can only wake a sleeping Familiar.';
    default:
      return 'The most points wins.';
  }
}
