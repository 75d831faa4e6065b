import { same } from './canonical.ts';
import type { Game, GameTypes, PositionOf } from './game.ts';
import { nth } from './lists.ts';
import { actionsOf, history, startMatch, stepOn } from './match.ts';
import type { Match, Setup, Step } from './match.ts';
import { checked, OtherGame, Unreadable } from './reading.ts';
import { movesIn, SAVE_FORMAT, SAVE_VERSION } from './save-format.ts';
import type { Save, StoredPosition } from './save-format.ts';
import { setupProblem } from './variant.ts';

export interface Loaded<T extends GameTypes> {
  readonly match: Match<T>;
  /** False when the rules have changed under the moves, and play goes on from the stored position. */
  readonly replayed: boolean;
}

function store<T extends GameTypes>({ at, state }: PositionOf<T>): StoredPosition {
  const fields = Object.entries(state).filter(([key]) => key !== 'components');
  return { at: [...at], state: Object.fromEntries(fields) };
}

function restore<T extends GameTypes>(
  game: Game<T>,
  { components }: Setup<T>,
  { at, state }: StoredPosition,
): PositionOf<T> {
  // The checksum vouches that a release of this game wrote the state. A forged one is tried out.
  const position = game.chart.resume(at, { ...state, components } as T['state']);
  const [broken] = game.brokenInvariants(position);
  if (broken) throw new Error(broken);
  game.view(position, null);
  const movers = game.toAct(position).filter((seat) => game.legalMoves(position, seat).length > 0);
  if (movers.length === 0 && !game.result(position)) throw new Error('No one can move');
  return position;
}

export function toSave<T extends GameTypes>(game: Game<T>, match: Match<T>, savedAt: number): Save {
  const { setup, last, practice } = match;
  const first = nth(history(last), 0);
  return {
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    game: game.slug,
    ...setup,
    seats: [...setup.seats],
    practice,
    savedAt,
    over: game.result(last.position) !== undefined,
    ...(first.moves > 0 && { start: { moves: first.moves, position: store(first.position) } }),
    moves: actionsOf(last),
    position: store(last.position),
  };
}

/** What the rules work with. A log that reads differently is no reason to drop the history. */
const substance = ({ state }: StoredPosition): unknown => ({ ...state, log: [] });

function replay<T extends GameTypes>(game: Game<T>, setup: Setup<T>, save: Save): Step<T> | null {
  try {
    const first: Step<T> = save.start
      ? { moves: save.start.moves, position: restore(game, setup, save.start.position) }
      : startMatch(game, setup).last;
    const last = save.moves.reduce((step, action) => stepOn(game, step, action), first);
    const stored = restore(game, setup, save.position);
    const agrees =
      same(last.position.at, stored.at) &&
      same(substance(store(last.position)), substance(save.position));
    return agrees ? last : null;
  } catch {
    return null;
  }
}

type StoredSetup = Pick<Save, 'game' | 'variant' | 'seats' | 'components' | 'fromBox' | 'seed'>;

export function setupFor<T extends GameTypes>(game: Game<T>, save: StoredSetup): Setup<T> {
  if (save.game !== game.slug) throw new OtherGame(save.game);
  const { variant, seats, seed, fromBox } = save;
  const problem = setupProblem(game, variant, seats.length);
  if (problem) throw new Unreadable(problem);
  const components = checked(game.componentsSchema, save.components);
  return { variant, seats, components, seed, ...(fromBox && { fromBox }) };
}

/** Where a save stands, without the work of replaying its moves. */
export function lastStepIn<T extends GameTypes>(game: Game<T>, save: Save): Step<T> {
  const setup = setupFor(game, save);
  try {
    return { position: restore(game, setup, save.position), moves: movesIn(save) };
  } catch (cause) {
    throw new Unreadable('Its position is not one that this game can reach.', { cause });
  }
}

export function fromSave<T extends GameTypes>(game: Game<T>, save: Save): Loaded<T> {
  const setup = setupFor(game, save);
  const replayed = replay(game, setup, save);
  const last = replayed ?? lastStepIn(game, save);
  return { match: { setup, last, practice: save.practice }, replayed: !!replayed };
}
