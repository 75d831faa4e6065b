import type { Refusal } from '#machines/core/game.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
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
import type { Move, MoveRule, MoveRules, MoveType } from './moves.ts';
import { claimMoves } from './settling.ts';
import type { State, Table } from './state.ts';
import { tileMoves } from './tile-actions.ts';
import { tradingMoves } from './trading.ts';
import { trickMoves } from './tricks.ts';
import { turnMoves } from './turn.ts';

const RULES: MoveRules<MoveType> = {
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
  ...claimMoves,
  ...marchMoves,
  ...campaignMoves,
};

export const MOVE_TYPES = Object.keys(RULES) as MoveType[];

const ruleOf = (type: MoveType): MoveRule<Move> => RULES[type];

const offers = (table: Table, type: MoveType): Move[] =>
  ruleOf(type).offers?.(table) ?? [{ type } as Move];

/** A player's own `text` is no part of which move it is. */
function isPartOf(a: Record<string, unknown>, b: Record<string, unknown>): boolean {
  for (const key in a) if (key !== 'text' && a[key] !== b[key]) return false;
  return true;
}

/** The legal moves of a type that the statechart accepts now. */
export function movesOf(table: Table, type: MoveType): Move[] {
  const rule = ruleOf(type);
  if (rule.bar?.(table)) return [];
  const offered = offers(table, type);
  return rule.check ? offered.filter((move) => !rule.check?.(table, move)) : offered;
}

/** Why a move of a type that the statechart accepts now is refused, if it is. */
export function refusalOf(table: Table, move: Move): Refusal | undefined {
  const rule = ruleOf(move.type);
  const barred = rule.bar?.(table);
  if (barred) return barred;
  if (offers(table, move.type).some((offer) => isPartOf(offer, move) && isPartOf(move, offer)))
    return rule.check?.(table, move);
  return (
    rule.stray?.(table, move) ??
    refuse(cite('avel-actions'), 'That is not one of your choices now.')
  );
}

export const perform = (state: State, move: Move): State => ruleOf(move.type).apply(state, move);
