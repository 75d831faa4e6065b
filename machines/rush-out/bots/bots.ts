import type { Advice, Bots, Question } from '#machines/core/bot.ts';
import { best, nth, range } from '#machines/core/lists.ts';
import type { RushOut } from '../game.ts';
import { isLooseDie } from '../pieces.ts';
import { ROWS } from '../places.ts';
import type { Placing } from '../moves.ts';
import { routine } from '../routine.ts';
import { isStranded, piecesOn, prospects, type Prospect } from './prospects.ts';
import { whyEndTurn, whyLeave, whyPlace, whyRoll, whyWait } from './reasons.ts';

/** How much better another place must be, before dice are taken back for it. */
const LOYALTY = 2.6;
/** How much more a place is worth when a die in hand already fits it. */
const IN_HAND = 1.5;
/** The share of its dice that the easy bot fails to notice on a move. */
const CARELESSNESS = 0.25;

function placing({ view, legal }: Question<RushOut>, target: Prospect): Placing | undefined {
  const [fit] = target.fits;
  const ways = legal
    .filter((move) => move.type === 'place')
    .filter(({ on, piece, as }) => on === target.place && piece === fit?.piece && as === fit.as);
  if (ways.length < 2) return ways[0];
  return best(ways, ({ aim = 0 }) => piecesOn(view, nth(ROWS.heroes, aim)));
}

function advise(question: Question<RushOut>, overlooked: readonly number[]): Advice<RushOut> {
  const { view, seat } = question;
  if (view.phase === 'break') {
    return { move: { type: 'ready' }, reason: 'Only the score carries over to the next round.' };
  }
  const usual = routine(view, question.legal, seat);
  if (usual) return { move: usual, reason: whyEndTurn(view, seat) };
  const { location, pieces } = nth(view.players, seat);
  const all = prospects(view, seat, overlooked);
  // Two heroes who each wait for the other would wait for ever, so the first to notice gives way.
  const stranded = all.filter(({ place }) => isStranded(view, place));
  const givesWay = stranded.length > 1 && stranded.some(({ place }) => place === location);
  const options = givesWay ? all.filter(({ place }) => place !== location) : all;
  const appeal = ({ place, fits, rate }: Prospect): number => {
    if (location) return place === location ? rate * LOYALTY : rate;
    return fits.length > 0 ? rate * IN_HAND : rate;
  };
  const target = options.length > 0 ? best(options, appeal) : undefined;

  if (location && target?.place !== location) {
    return { move: { type: 'leave' }, reason: whyLeave(view, location, target) };
  }
  const move = target && placing(question, target);
  if (move) return { move, reason: whyPlace(view, seat, move, target) };
  if (view.rollsFirst && view.phase === 'race') {
    return { move: { type: 'wait' }, reason: whyEndTurn(view, seat) };
  }
  if (location && !pieces.some(isLooseDie)) {
    return { move: { type: 'wait' }, reason: whyWait(view, location) };
  }
  return { move: { type: 'roll', keep: [] }, reason: whyRoll(view, seat) };
}

export const bots: Bots<RushOut> = {
  coach: (question) => advise(question, []),
  easy: (question, random) => {
    const { pieces } = nth(question.view.players, question.seat);
    return advise(
      question,
      range(pieces.length).filter(() => random.fraction() < CARELESSNESS),
    );
  },
};
