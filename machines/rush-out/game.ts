import type { Game } from '#machines/core/game.ts';
import { BOX } from './box.ts';
import { ComponentsSchema } from './components-schema.ts';
import { foresight } from './foresight.ts';
import { brokenInvariants } from './invariants.ts';
import { rules, type RushOut } from './rules.ts';
import { StateSchema } from './state-schema.ts';
import { chart } from './statechart.ts';

export type { RushOut };

/** When a roll ended the turn, dice that came back between turns missed one, so the heroes needed shorter decks. */
const ROLL_LAST_DECKS = [
  { heroes: 8, sorcerer: 10 },
  { heroes: 12, sorcerer: 8 },
  { heroes: 18, sorcerer: 8 },
];

export const game: Game<RushOut> = {
  ...rules,
  formerComponents: [{ ...BOX, decks: { ...BOX.decks, relaxed: ROLL_LAST_DECKS } }],
  componentsSchema: ComponentsSchema,
  stateSchema: StateSchema,
  foresight,
  seatsIn: ({ players }) => players.length,
  brokenInvariants: (position) =>
    brokenInvariants(position.state, chart.phase(position), position.at),
};
