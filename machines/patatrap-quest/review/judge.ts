import type { Seat } from '#machines/core/game.ts';
import { nth, range, sum, withoutOne } from '#machines/core/lists.ts';
import type { Random } from '#machines/core/random.ts';
import type { Judge } from '#machines/core/review/judge.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { worthOf } from '../bots/bots.ts';
import { Planner } from '../bots/planner.ts';
import { cardsLeft } from '../clash.ts';
import { ADVENTURES, CARDS_TO_WIN } from '../components.ts';
import { pointsFor, scores } from '../great-adventure.ts';
import type { Move } from '../moves.ts';
import type { Patatrap } from '../rules.ts';
import type { State } from '../state.ts';
import { GIFTS } from '../trapdoors.ts';
import type { View } from '../view.ts';

/** The least loss that is worth telling, in the planner's points. An Item is worth about 4. */
const NOTABLE = 2;
/** What an Item that a card asks for is worth, beside a card that is won. */
const ITEM = 0.45;

/** The cards that a player has won, and a part of one for each Item that may win another. */
function cardsInSight(state: State, seat: Seat): number {
  const { cards, items } = nth(state.daredevils, seat);
  const deck = cardsLeft(state);
  const useful = items.filter((item) => deck.includes(item)).length;
  return cards.length + ITEM * Math.min(useful, CARDS_TO_WIN - cards.length);
}

function standing(state: State): number[] {
  const { components, adventure, hauls } = state;
  const seats = range(state.daredevils.length);
  if (!hauls) return seats.map((seat) => cardsInSight(state, seat) / CARDS_TO_WIN);
  const worth = (cards: number, of = adventure): number =>
    pointsFor(components, { adventure: of, cards, silver: 0, gold: 0 });
  const isScored = nth(hauls, 0).some((haul) => haul.adventure === adventure);
  const points = scores(state).map(
    (scored, seat) => scored + (isScored ? 0 : worth(cardsInSight(state, seat))),
  );
  const most = Math.max(sum(ADVENTURES.map((each) => worth(CARDS_TO_WIN, each))), ...points, 1);
  return points.map((each) => each / most);
}

function ruleBehind(view: View, better: Move, worse: Move): RuleId {
  if (better.type === 'choose') return cite('patatrap-gesundheit');
  if (better.type === 'discard') return cite('patatrap-thief');
  if (better.type !== 'move' || worse.type !== 'move') return cite('patatrap-reroll');
  if (better.to === 'tower' || worse.to === 'tower') return cite('patatrap-stairs-optional');
  const trapdoor = view.remembered[better.to];
  if (trapdoor === 'passage') return cite('patatrap-secret-passage');
  if (trapdoor === 'gesundheit') return cite('patatrap-gesundheit');
  return trapdoor && GIFTS[trapdoor] ? cite('patatrap-attack') : cite('patatrap-choose-dice');
}

function redeal(state: State, seat: Seat, random: Random): State {
  const unseen = random.shuffle(state.trapdoors.filter((_, space) => !state.seen[space]));
  const trapdoors = state.trapdoors.map((each, space) =>
    state.seen[space] ? each : (unseen.pop() ?? each),
  );
  if (state.deck.length === 0) return { ...state, trapdoors };
  const top = state.sawTop.includes(seat)
    ? nth(state.deck, 0)
    : random.pick(state.deck.filter((card) => !state.ruledOut.includes(card)));
  return { ...state, trapdoors, deck: [top, ...random.shuffle(withoutOne(state.deck, top))] };
}

export const judge: Judge<Patatrap> = {
  sides: (seats) => range(seats).map((seat) => [seat]),
  standing: ({ state }) => standing(state),
  weigh({ view }) {
    if (view.phase === 'chooseAdventure' || view.phase === 'emptySupply') return undefined;
    const planner = new Planner(view, 1);
    return (move) => worthOf(planner, move) / NOTABLE;
  },
  rule: ({ view }, better, worse) => ruleBehind(view, better, worse),
  redeal,
};
