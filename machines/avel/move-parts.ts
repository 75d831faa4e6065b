import * as v from 'valibot';
import { moveWriter } from '#machines/core/moves.ts';
import { MAGIC, SPIRITS, type ItemId } from './pieces.ts';
import type { Enemy, Held, PublicState } from './state.ts';

export const move = moveWriter<PublicState>();

/** Fields that several moves share. Any number fits, so that a wrong one gets its rule's reason. */
export const tileField = { tile: v.number() };
export const enemyField = { enemy: v.number() };
export const itemField = { item: v.union([v.number(), v.picklist(MAGIC)]) };
export const spiritField = { spirit: v.picklist(SPIRITS) };

/** Candidates for those fields. */
export const toTiles = (tiles: readonly number[]): { tile: number }[] =>
  tiles.map((tile) => ({ tile }));
export const atEnemies = (enemies: readonly Enemy[]): { enemy: number }[] =>
  enemies.map(({ id }) => ({ enemy: id }));
export const ofItems = (items: readonly Held[]): { item: ItemId }[] =>
  items.map(({ id }) => ({ item: id }));
