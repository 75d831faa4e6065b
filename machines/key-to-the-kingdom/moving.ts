import { defined } from '#machines/core/defined.ts';
import { nth } from '#machines/core/lists.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { atlasOf, landmarkAt, type Space } from './atlas.ts';
import { kingSpace } from './demon-king.ts';
import { logForActive } from './log.ts';
import { routesFrom, type Path, type Routes } from './routes.ts';
import {
  withAdventurer,
  current,
  nextSeat,
  rivals,
  type PublicState,
  type State,
} from './state.ts';

export function currentSpace(state: PublicState): Space {
  return atlasOf(state).at(current(state).place);
}

export function routes(state: PublicState): Routes {
  const retreat = state.leg === 'retreat';
  return routesFrom(currentSpace(state), defined(state.die), kingSpace(state), retreat);
}

/** Whether the turn began on this kind of Dagger, so that its trial can be had without moving. */
export function beganOn(state: PublicState, kind: 'white' | 'black'): boolean {
  return state.leg === 'turn' && currentSpace(state).kind === kind;
}

function ruleFor(state: State, path: Path, to: Space): RuleId {
  const from = currentSpace(state);
  if (to.kind === 'whirlpool' && path.length > 0) return cite('key-whirlpool-entry');
  if (state.leg === 'retreat') return cite('key-retreat');
  if (routes(state).short) return cite('key-king-stop-short');
  if (to.kind === 'white') return cite('key-white-dagger');
  if (to.kind === 'start') return cite('key-start-exact');
  if (state.leg === 'escape') return cite('key-escape-move');
  if (from.kind === 'start') return cite('key-first-space');
  if (from.kind === 'location') return cite('key-leave-location');
  const passesDagger = path.some((id) => atlasOf(state).at(id).kind === 'black');
  return passesDagger ? cite('key-bypass') : cite('key-direction');
}

function follow(state: State, path: Path, to: Space, rule: RuleId): State {
  const event = { from: current(state).place, path, landmark: landmarkAt(to) };
  return logForActive(withAdventurer(state, { place: to.id }), rule, { type: 'walked', ...event });
}

export function walk(state: State, id: string): State {
  const [path = [], to] = [routes(state).stops.get(id), atlasOf(state).at(id)];
  return follow(state, path, to, ruleFor(state, path, to));
}

export function haltToFight(state: State, id: string): State {
  const [path, to] = [routes(state).fights.get(id), atlasOf(state).at(id)];
  const entering = { ...state, entering: true };
  return path ? follow(entering, path, to, cite('key-black-dagger')) : entering;
}

/** The seats that share the active player's space. */
export function rivalsHere(state: PublicState): number[] {
  const { place } = current(state);
  return rivals(state).filter((seat) => nth(state.adventurers, seat).place === place);
}

export function passTurn(state: State): State {
  const active = nextSeat(state);
  return { ...state, active, die: null, leg: 'turn', entering: false, trial: null };
}
