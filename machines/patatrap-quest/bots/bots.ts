import type { Advice, Bots } from '#machines/core/bot.ts';
import { best, nth, withoutOne } from '#machines/core/lists.ts';
import type { YellowFace } from '../components.ts';
import type { Patatrap } from '../game.ts';
import { treasureFor } from '../items.ts';
import type { Move } from '../moves.ts';
import { expected, oddsAmong } from './odds.ts';
import { Planner } from './planner.ts';
import { reasonFor } from './reasons.ts';

/** What an Awake Familiar is worth, in the planner's points. */
const FAMILIAR = 0.6;
/** The share of the trapdoors that it has seen which the easy bot fails to recall on a move. */
const FORGETFULNESS = 0.6;

export function worthOf(planner: Planner, move: Move): number {
  const { view, hand } = planner;
  const treasure = (face: YellowFace): number =>
    planner.gaining(treasureFor(view.components, face));
  switch (move.type) {
    case 'move':
      return planner.going(move.to);
    case 'reroll':
      if (view.phase === 'move') return planner.rollingAgain() - FAMILIAR;
      return expected(oddsAmong(view.components.dice.yellow), treasure) - FAMILIAR;
    case 'keep':
      return treasure(view.roll?.yellow ?? 'wake');
    case 'choose':
      return planner.gaining(move.item);
    case 'discard':
      return planner.holding(withoutOne(hand.items, move.item));
    case 'steal': {
      const { cards, items } = nth(view.daredevils, move.from);
      return cards.length * view.components.capacity + items.length;
    }
    default:
      return 0;
  }
}

function advise(planner: Planner, legal: readonly Move[]): Advice<Patatrap> {
  const move = legal.length === 1 ? nth(legal, 0) : best(legal, (each) => worthOf(planner, each));
  return { move, reason: reasonFor(planner, move) };
}

export const bots: Bots<Patatrap> = {
  coach: ({ view, legal }) => advise(new Planner(view, 1), legal),
  easy: ({ view, legal }, random) => {
    const remembered = view.remembered.map((seen) =>
      random.fraction() < FORGETFULNESS ? null : seen,
    );
    return advise(new Planner({ ...view, remembered }, 0), legal);
  },
};
