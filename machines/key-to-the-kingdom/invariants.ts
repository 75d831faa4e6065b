import { nth, unique } from '#machines/core/lists.ts';
import { atlasOf } from './atlas.ts';
import { kingSpace } from './demon-king.ts';
import { mostThrows, testFor } from './dice-tests.ts';
import { ESCAPE, isInside, TREASURES, WORLDS } from './pieces.ts';
import { challengeOf, type State, type Trial } from './state.ts';

type Check = [holds: boolean, broken: string];

const isEachOnce = (list: readonly string[], all: readonly string[]): boolean =>
  list.length === all.length && all.every((each) => list.includes(each));

function checkAdventurer(state: State, seat: number): Check[] {
  const { place, gear, misses, fate, throwsLeft } = nth(state.adventurers, seat);
  const space = atlasOf(state).spaces.get(place);
  if (!space) return [[false, 'An Adventurer is off the board.']];
  const isOut = fate !== 'inside';
  const inDungeon = space.kind === 'dungeon';
  const isMidTurn = seat === state.active && state.die !== null;
  return [
    [unique(gear).length === gear.length, 'Nobody may hold two of one Equipment card.'],
    [(throwsLeft ?? 0) >= 0, 'Nobody gets a seventh throw to flee.'],
    [misses !== ESCAPE.tries || isMidTurn, 'Nobody gets a fourth try to escape.'],
    [state.winner !== null || (!isOut && throwsLeft === null), 'Nobody flees before a win.'],
    [
      isOut || isInside(space.world) === state.open,
      'An Adventurer is in a World that is folded away.',
    ],
    [isOut || space !== kingSpace(state), 'Nobody can share the Demon King’s space.'],
    [
      isOut || (misses === null ? !inDungeon : inDungeon || space.kind === 'whirlpool'),
      'Tries to escape are counted in a dungeon or a Whirlpool, and nowhere else.',
    ],
  ];
}

function isPossible(state: State, trial: Trial): boolean {
  const { of, id, aided, faces, progress, outcome } = trial;
  if (!state.components[of].some((each) => each.id === id)) return false;
  const most = mostThrows(testFor(challengeOf(state, trial), aided)) ?? Infinity;
  return progress.count === faces.length && (outcome !== null || faces.length < most);
}

export function brokenInvariants(state: State): string[] {
  const { adventurers, hidden, guarded, lost, banished, trial } = state;
  const held = adventurers.flatMap(({ holders }) => holders);
  const holders = [...guarded, ...lost, ...held, ...(banished ? [banished] : [])];
  const monsters = state.components.monsters.map(({ id }) => id);
  const checks: Check[] = [
    ...adventurers.flatMap((_, seat) => checkAdventurer(state, seat)),
    [
      Math.max(state.active, state.asked ?? 0, state.winner ?? 0) < adventurers.length,
      'A player has no Adventurer.',
    ],
    [isEachOnce(holders, WORLDS), 'Each of the six holders is in exactly one place.'],
    [isEachOnce(Object.values(hidden), TREASURES), 'There is one of each Treasure card.'],
    [!banished || hidden[banished] === 'cobra', 'Only the Cobra ever leaves the game.'],
    [lost.every((holder) => state.shown.includes(holder)), 'Lost Treasure lies face up.'],
    [
      isEachOnce([...state.deck, ...state.discards], monsters),
      'Every Monster card is in the pile or the discard tray.',
    ],
    [!trial || isPossible(state, trial), 'The fight or crossing does not match its card.'],
  ];
  return checks.filter(([holds]) => !holds).map(([, broken]) => broken);
}
