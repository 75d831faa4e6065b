import { RING } from './components.ts';
import { current, type PublicState, type Place } from './state.ts';

/** Whether a pawn other than the active player's stands here. Its trapdoor is then open. */
export function isTaken(state: PublicState, place: Place): boolean {
  return state.daredevils.some((each, seat) => each.place === place && seat !== state.active);
}

function firstAhead({ components }: PublicState, place: Place): number {
  if (typeof place === 'number') return (place + 1) % RING;
  return place === 'gargoyle' || place === 'raven' ? components.board[place] : 0;
}

/** One lap of the ring, clockwise from the active pawn. */
export function lap(state: PublicState): number[] {
  const first = firstAhead(state, current(state).place);
  const spaces: number[] = [];
  for (let step = 0; step < RING; step++) spaces.push((first + step) % RING);
  return spaces;
}

/** The trapdoors that count as steps: step 1 first. */
export function closedAhead(state: PublicState): number[] {
  return lap(state).filter((space) => !isTaken(state, space));
}

/** The closed trapdoors that the active pawn counts on its way to the stairs. */
export function pathToStairs(state: PublicState): number[] {
  if (current(state).place === state.stairs) return [];
  const spaces = lap(state);
  const passed = spaces.slice(0, spaces.indexOf(state.stairs) + 1);
  return passed.filter((space) => !isTaken(state, space));
}

export function stepsToTop(state: PublicState): number {
  return pathToStairs(state).length + 1;
}

/** The closed trapdoors next to the active pawn's: behind it, then ahead. */
export function neighbours(state: PublicState): [number, number] {
  const others = closedAhead(state).filter((space) => space !== current(state).place);
  return [others.at(-1) ?? 0, others[0] ?? 0];
}

/** Where the Ghost sends the active pawn, if anywhere. */
export function nextTorch(state: PublicState): number | undefined {
  const { place } = current(state);
  if (typeof place === 'number' && state.ghosts.includes(place)) return undefined;
  const { torches } = state.components.board;
  return closedAhead(state).find((space) => space !== place && torches.includes(space));
}
