import { BOX } from '#machines/misfortune-lane/box.ts';
import type { KidName, Place } from '#machines/misfortune-lane/cards.ts';
import type { Components } from '#machines/misfortune-lane/components.ts';
import { game, type Lane } from '#machines/misfortune-lane/game.ts';
import type { Move } from '#machines/misfortune-lane/moves.ts';
import { kidNamed } from '#machines/misfortune-lane/state.ts';
import type { PositionOf } from '#machines/core/game.ts';
import { tableFor } from '../conformance/table.ts';

export { aim, play, search, take, vote } from '#content/misfortune-lane/moves.ts';

export type Position = PositionOf<Lane>;
export const { after, legal, refusal, cited } = tableFor(game);
export const [draw, stop, peek, decline, deposit, unmask, begin, confront, pass] = (
  ['draw', 'stop', 'peek', 'decline', 'deposit', 'unmask', 'begin', 'confront', 'pass'] as const
).map((type): Move => ({ type })) as [Move, Move, Move, Move, Move, Move, Move, Move, Move];
export const nudge = (kid: KidName): Move => ({ type: 'nudge', kid });

export const TWO = [{ name: 'stan' }, { name: 'theo' }] as const;
export const held = ({ state }: Position, kid: KidName) => kidNamed(state, kid)!.inventory;
export const deck = ({ state }: Position, place: Place) => state.decks[place].cards;
export const phase = (position: Position) => game.view(position, null).phase;

/** Our box, with one Monster card set to a known strength. */
export const boxWith = (card: keyof Components['powers'], amount: number): Components => ({
  ...BOX,
  powers: { ...BOX.powers, [card]: { ...BOX.powers[card], amount: [amount, amount, amount] } },
});
