import { nth, replaced } from '#machines/core/lists.ts';
import { BOX } from '../box.ts';
import { trapDamage } from '../march.ts';
import { COLOURS } from '../pieces.ts';
import { isQuest, type State } from './state.ts';

export const hasThreeBosses = (state: State): boolean =>
  isQuest(state, 'jump-the-castle') || isQuest(state, 'moon-machines');

export const setDials = (state: State, toughness: number): State => ({
  ...state,
  dials: hasThreeBosses(state) ? COLOURS.map(() => toughness) : [toughness],
});

/** The places in `dials` of the bosses that are on the map. */
export const bossesLeft = ({ dials }: State): number[] =>
  dials.flatMap((toughness, boss) => (toughness > 0 ? boss : []));

export const bossesAreBeaten = (state: State): boolean =>
  state.dials.length > 0 && bossesLeft(state).length === 0;

export const withDial = (state: State, boss: number, toughness: number): State => ({
  ...state,
  dials: replaced(state.dials, boss, toughness),
});

export const hurtBoss = (state: State, boss: number, damage: number): State =>
  withDial(state, boss, Math.max(0, nth(state.dials, boss) - damage));

export const damageFrom = (trap: number, attacks: number): number =>
  trapDamage(nth(BOX.traps, trap), attacks);
