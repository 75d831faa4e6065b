import { same } from './canonical.ts';
import type { Game, GameTypes } from './game.ts';
import { startMatch, stepOn } from './match.ts';
import type { Match, Setup, Step } from './match.ts';
import { parseWith, OtherGame, Unreadable } from './reading.ts';
import { movesIn } from './save-format.ts';
import type { Save, StoredPosition } from './save-format.ts';
import { playablePosition, readPosition } from './stored-position.ts';
import { storePosition } from './to-save.ts';
import { setupProblem } from './variant.ts';

export { toSave } from './to-save.ts';

export interface Loaded<T extends GameTypes> {
  readonly match: Match<T>;
  /** False when the rules have changed under the moves, and play goes on from the stored position. */
  readonly replayed: boolean;
}

/** A log that reads differently is no reason to drop the history. */
const withoutLog = ({ state }: StoredPosition): unknown => ({ ...state, log: [] });

function replay<T extends GameTypes>(game: Game<T>, setup: Setup<T>, save: Save): Step<T> | null {
  try {
    const first: Step<T> = save.start
      ? { moves: save.start.moves, position: playablePosition(game, setup, save.start.position) }
      : startMatch(game, setup).last;
    const last = save.moves.reduce((step, action) => stepOn(game, step, action), first);
    const agrees =
      same(last.position.at, save.position.at) &&
      same(withoutLog(storePosition(last.position)), withoutLog(save.position));
    return agrees ? last : null;
  } catch {
    return null;
  }
}

type StoredSetup = Pick<
  Save,
  'game' | 'variant' | 'seats' | 'components' | 'fromBox' | 'seed' | 'salt'
>;

export function setupFor<T extends GameTypes>(game: Game<T>, save: StoredSetup): Setup<T> {
  if (save.game !== game.slug) throw new OtherGame(save.game);
  const { variant, seats, seed, salt, fromBox } = save;
  const problem = setupProblem(game, variant, seats.length);
  if (problem) throw new Unreadable(problem);
  const components = parseWith(game.componentsSchema, save.components);
  return { variant, seats, components, seed, ...(salt && { salt }), ...(fromBox && { fromBox }) };
}

function orUnreadable<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (cause) {
    throw new Unreadable('Its position is not one that this game can reach.', { cause });
  }
}

/** Where a save stands, for a list of saves. It is neither replayed nor tried out. */
export function lastStepIn<T extends GameTypes>(game: Game<T>, save: Save): Step<T> {
  const setup = setupFor(game, save);
  const position = orUnreadable(() => readPosition(game, setup, save.position));
  return { position, moves: movesIn(save) };
}

export function fromSave<T extends GameTypes>(game: Game<T>, save: Save): Loaded<T> {
  const setup = setupFor(game, save);
  const replayed = replay(game, setup, save);
  const last = replayed ?? {
    position: orUnreadable(() => playablePosition(game, setup, save.position)),
    moves: movesIn(save),
  };
  return { match: { setup, last, practice: save.practice }, replayed: !!replayed };
}
