import type { Seat } from '#machines/core/game.ts';
import { nth, sum } from '#machines/core/lists.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { atFullToughness, heal, noAction, spendAction } from './heroes.ts';
import { logForActive } from './log.ts';
import { actionsPerTurn, heroOf, landOf } from './lookups.ts';
import { modulesOf, questOf } from './modules/index.ts';
import { enterTile } from './monsters.ts';
import { move, tileField, toTiles } from './move-parts.ts';
import type { MoveOf } from './moves.ts';
import { reachOf, stepsOf } from './ranges.ts';
import type { PublicState, State } from './state.ts';

export function startTurn(state: State, seat: Seat): State {
  const actions = actionsPerTurn(state);
  const rule = state.heroes.length === 1 ? cite('avel-solo') : cite('avel-actions');
  const next = { ...state, active: seat, actions, ended: false, ongoing: null };
  return logForActive(next, rule, { type: 'turn', actions });
}

const stepsLeft = ({ ongoing }: PublicState): number =>
  ongoing?.kind === 'move' ? ongoing.left : 0;

const isFreeStep = (state: PublicState, tile: number): boolean =>
  stepsLeft(state) > 0 && stepsOf(state, heroOf(state).tile).includes(tile);

function ruleOfStep(state: PublicState, tile: number): RuleId {
  const from = heroOf(state).tile;
  if (!state.tiles[tile]) return cite('avel-explore');
  if (isFreeStep(state, tile) && questOf(state).extraSteps?.(state)) return cite('avel-power-move');
  if (nth(landOf(state).near, from).includes(tile)) return cite('avel-move');
  return stepsOf(state, from).includes(tile) ? cite('avel-shortcuts') : cite('avel-boots');
}

export function walk(state: State, { tile }: MoveOf<'move'>): State {
  const free = isFreeStep(state, tile);
  const left = free
    ? stepsLeft(state) - 1
    : sum(modulesOf(state).map(({ extraSteps }) => extraSteps?.(state) ?? 0));
  const next: State = { ...(free ? state : spendAction(state)), ongoing: { kind: 'move', left } };
  return enterTile(next, tile, 'moved', ruleOfStep(state, tile), cite('avel-explore'));
}

export const rest = (state: State): State =>
  heal(spendAction(state), state.active, state.components.hero.rest, cite('avel-rest'));

export const endTurn = (state: State): State => ({ ...state, ended: true });

export const turnMoves = {
  move: move(tileField, {
    blocked: (state) => (stepsLeft(state) > 0 ? undefined : noAction(state)),
    candidates: (state) => toTiles(reachOf(state, heroOf(state))),
    otherwise: (state, { tile }) =>
      (tile === landOf(state).half && questOf(state).keepOut) ||
      refuse(
        cite('avel-move'),
        tile === heroOf(state).tile
          ? 'You are already on that tile.'
          : 'One move takes you to a neighbouring tile, or along a shortcut.',
      ),
    check(state, { tile }) {
      if (tile === landOf(state).half) return questOf(state).keepOut;
      return isFreeStep(state, tile) ? undefined : noAction(state);
    },
  }),
  rest: move({
    blocked: (state) => noAction(state) ?? atFullToughness(state, cite('avel-rest')),
  }),
  endTurn: move(),
};
