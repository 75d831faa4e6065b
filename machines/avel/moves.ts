import type { MoveIn } from '#machines/core/moves.ts';
import { battleMoves } from './battle.ts';
import { campaignMoves } from './campaign.ts';
import { defenceMoves } from './defences.ts';
import { equipmentMoves } from './equipment.ts';
import { marchMoves } from './march.ts';
import { oberonMoves } from './modules/oberon.ts';
import { cartMoves } from './modules/precious-transport.ts';
import { rangedMoves } from './modules/ranged-items.ts';
import { spiritMoves } from './modules/spirits.ts';
import { titaniaMoves } from './modules/titania.ts';
import { tileMoves } from './tile-actions.ts';
import { tokenMoves } from './tokens.ts';
import { tradingMoves } from './trading.ts';
import { trickMoves } from './tricks.ts';
import { turnMoves } from './turn.ts';

/** Legal moves are listed in this order. */
export const moves = {
  ...turnMoves,
  ...battleMoves,
  ...trickMoves,
  ...tileMoves,
  ...defenceMoves,
  ...cartMoves,
  ...oberonMoves,
  ...titaniaMoves,
  ...rangedMoves,
  ...spiritMoves,
  ...equipmentMoves,
  ...tradingMoves,
  ...tokenMoves,
  ...marchMoves,
  ...campaignMoves,
};

export type Move = MoveIn<typeof moves>;
export type MoveOf<Type extends Move['type']> = Extract<Move, { type: Type }>;
export type TileMove = Extract<Move, { tile: number }>['type'];
export type EnemyMove = Extract<Move, { enemy: number }>['type'];
