import { nth } from '#machines/core/lists.ts';
import { chosen, type Scene } from '#machines/core/scene.ts';
import { arrange, type Seating } from '#machines/rush-out/arrange.ts';
import { HERO_DICE } from '#machines/rush-out/components.ts';
import { game, type RushOut } from '#machines/rush-out/game.ts';
import type { Piece } from '#machines/rush-out/state.ts';
import { chosenHand, handFields } from './hand-fields.ts';
import { namesFor, field, happened, hasWandered, ROWS } from './table.ts';

const ROLLERS = ['Knight', 'Dwarf'] as const;
const LUCK = ['Another Star', 'No Star'] as const;
const FAMILIAR = ['Inactive', 'Active', 'Out on a card'] as const;

const OWNER: Record<(typeof FAMILIAR)[number], Seating> = {
  Inactive: {},
  Active: { familiars: ['active'] },
  'Out on a card': { on: 'heroes-0', familiars: ['sword'] },
};

const isLooseStar = (piece: Piece): boolean =>
  piece.kind === 'die' && piece.face === 'star' && piece.space === null;

export const activate: Scene<RushOut> = {
  title: 'Two Stars, or one taken back',
  intro: 'Tap the Knight’s Knapsack, then roll for more.',
  names: namesFor(3),
  fields: (components) => [
    field('roller', 'Who has rolled', ROLLERS),
    field('luck', 'Their next roll', LUCK),
    field('familiar', 'The Knight’s Familiar', FAMILIAR),
    ...handFields(components, 'Their dice', ['star', 'shield', 'potion']),
  ],
  position(choices, components) {
    const roller = 1 + ROLLERS.indexOf(chosen(choices, 'roller', ROLLERS));
    const other = components.faces.find((face) => face !== 'star') ?? 'star';
    const lucky = chosen(choices, 'luck', LUCK) === 'Another Star';
    const seats: Seating[] = [{}, OWNER[chosen(choices, 'familiar', FAMILIAR)], {}];
    return arrange({
      components,
      players: seats.map((each, seat) =>
        seat === roller ? { ...each, hand: chosenHand(components, choices, HERO_DICE) } : each,
      ),
      movers: [roller],
      rows: ROWS,
      rolls: [lucky ? 'star' : other, other],
    });
  },
  next(step, legal) {
    const [roller = 1] = game.toAct(step.position);
    const piece = nth(step.position.state.players, roller).pieces.findIndex(isLooseStar);
    // Tried even if it will be refused, since the refusal says why.
    if (piece >= 0) return { type: 'place', piece, on: 'home-1', as: 'star' };
    return happened(step, 'rolled') ? legal.find(({ type }) => type === 'leave') : undefined;
  },
  ends: (step) => happened(step, 'activated', 'retrieved', 'wentHome') || hasWandered(step),
};
