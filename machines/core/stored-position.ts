import * as v from 'valibot';
import type { Game, GameTypes, PositionOf } from './game.ts';
import { range } from './lists.ts';
import { advance, type Action, type Setup } from './match.ts';
import { Random, seedState } from './random.ts';
import type { StoredPosition } from './save-format.ts';
import { whole } from './schemas.ts';

/** How far a position is played at random before it is trusted. */
const TRIAL = { games: 3, moves: 60 };

/** A dealt game has no scripted luck, and a generator of all zeros would never give a number. */
const StoredChance = v.object({
  generator: v.pipe(
    v.array(whole(-(2 ** 31), 2 ** 32)),
    v.minLength(4),
    v.maxLength(5),
    v.someItem((word, index) => index < 4 && (word | 0) !== 0),
  ),
  script: v.strictObject({}),
});

/** A position of the right shape that keeps the invariants, or else it throws. It has no log. */
export function readPosition<T extends GameTypes>(
  game: Game<T>,
  { components, seats }: Setup<T>,
  { at, state }: StoredPosition,
): PositionOf<T> {
  const chance = v.parse(StoredChance, state.chance);
  const fields = v.parse(game.stateSchema, state);
  const position = game.chart.resume(at, { ...fields, components, chance, log: [] } as T['state']);
  if (game.seatsIn(position.state) !== seats.length)
    throw new Error('Its seats are not the save’s');
  const [broken] = game.brokenInvariants(position);
  if (broken) throw new Error(broken);
  return position;
}

/** Throws unless every seat can see the position, and someone can move or has won. */
function actionsAt<T extends GameTypes>(
  game: Game<T>,
  seats: number,
  position: PositionOf<T>,
): Action<T>[] {
  for (const viewer of [null, ...range(seats)]) game.view(position, viewer);
  const [awaited, result] = [game.toAct(position), game.result(position)];
  if ([...awaited, ...(result?.winners ?? [])].some((seat) => seat >= seats)) {
    throw new Error('It has a seat too many');
  }
  const [broken] = game.brokenInvariants(position);
  if (broken) throw new Error(broken);
  const actions = awaited.flatMap((seat) =>
    game.legalMoves(position, seat).map((move) => ({ seat, move })),
  );
  if (actions.length === 0 && !result) throw new Error('No one can move');
  return actions;
}

/**
 * A position that play can go on from, or else it throws. A checksum is easily forged, and fields
 * that are each sound can still disagree, so every move is tried, and a few games are begun.
 */
export function playablePosition<T extends GameTypes>(
  game: Game<T>,
  setup: Setup<T>,
  stored: StoredPosition,
): PositionOf<T> {
  const { seats } = setup;
  const first = readPosition(game, setup, stored);
  for (const action of actionsAt(game, seats.length, first)) advance(game, first, action);
  for (const trial of range(TRIAL.games)) {
    const random = new Random(seedState(trial, 0));
    let position = first;
    for (let move = 0; move < TRIAL.moves && !game.result(position); move++) {
      position = advance(game, position, random.pick(actionsAt(game, seats.length, position)));
    }
  }
  return first;
}
