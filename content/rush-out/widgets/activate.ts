import { chosen, type Scene } from '#machines/core/scene.ts';
import { arrange, type Seating } from '#machines/rush-out/arrange.ts';
import type { RushOut } from '#machines/rush-out/game.ts';
import { namesFor, field, happened, hasWandered, placing, ROWS } from './table.ts';

const ROLLERS = ['Knight', 'Dwarf'] as const;
const LUCK = ['Another Star', 'No Star'] as const;
const FAMILIAR = ['Inactive', 'Active', 'Out on a card'] as const;

const OWNER: Record<(typeof FAMILIAR)[number], Seating> = {
  Inactive: {},
  Active: { familiars: ['active'] },
  'Out on a card': { on: 'heroes-0', familiars: ['sword'] },
};

export const activate: Scene<RushOut> = {
  title: 'Two Stars, or one taken back',
  intro:
    'Tap the Knight’s Knapsack to put a Star on it. Then roll for the second, or take the first back.',
  names: namesFor(3),
  fields: [
    field('roller', 'Who has rolled a Star', ROLLERS),
    field('luck', 'Their next roll', LUCK),
    field('familiar', 'The Knight’s Familiar', FAMILIAR),
  ],
  position(choices, components) {
    const roller = 1 + ROLLERS.indexOf(chosen(choices, 'roller', ROLLERS));
    const other = components.faces.find((face) => face !== 'star') ?? 'star';
    const lucky = chosen(choices, 'luck', LUCK) === 'Another Star';
    const seats: Seating[] = [{}, OWNER[chosen(choices, 'familiar', FAMILIAR)], {}];
    return arrange({
      components,
      players: seats.map((each, seat) =>
        seat === roller ? { ...each, hand: ['star', 'shield', 'potion'] } : each,
      ),
      movers: [roller],
      rows: ROWS,
      rolls: [lucky ? 'star' : other, other],
    });
  },
  next(step, legal) {
    const leave = legal.find(({ type }) => type === 'leave');
    const givesUp = step.moves === 0 || happened(step, 'rolled');
    return placing(legal, { on: 'home-1' }) ?? (givesUp ? leave : undefined);
  },
  ends: (step) => happened(step, 'activated', 'retrieved', 'wentHome') || hasWandered(step),
};
