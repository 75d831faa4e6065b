import { roll } from '#machines/core/chance.ts';
import type { DieColour, Face } from './pieces.ts';
import type { Die, State } from './state.ts';

/** A script names each die by its colour. */
export function rollDice(state: State, colours: readonly DieColour[]): [Die[], State] {
  let { chance } = state;
  const dice = colours.map((colour) => {
    const [face, next] = roll<Face>(chance, colour, state.components.dice[colour]);
    chance = next;
    return { colour, face };
  });
  return [dice, { ...state, chance }];
}

/** Rolls the dice at these places again. */
export function rerollDice(
  state: State,
  dice: readonly Die[],
  places: readonly number[],
): [Die[], State] {
  const colours = dice.flatMap(({ colour }, place) => (places.includes(place) ? colour : []));
  const [fresh, next] = rollDice(state, colours);
  return [dice.map((die, place) => (places.includes(place) && fresh.shift()) || die), next];
}

/** Rolls one monster die, and reads its face from a table. */
export function lookUp<T>(
  state: State,
  colour: 'black' | 'purple',
  table: Record<Exclude<Face, 'spell'>, T>,
): [T, State] {
  const [face, chance] = roll(state.chance, colour, state.components.dice[colour]);
  return [table[face], { ...state, chance }];
}

export const attacksIn = (dice: readonly Die[]): number =>
  dice.filter(({ face }) => face === 'attack').length;
