import { nth, sum } from '#machines/core/lists.ts';
import { logged, REVEALS } from '#machines/core/log.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import type { Seat } from '#machines/core/game.ts';
import { withHero } from './changes.ts';
import { heal, noAction, spendAction, unhurt } from './heroes.ts';
import { modulesOf, questOf } from './modules/index.ts';
import { explore } from './monsters.ts';
import type { MoveRules } from './moves.ts';
import { reachOf, stepsOf } from './ranges.ts';
import type { State, Table } from './state.ts';
import { actionsPerTurn, heroOf, landOf } from './table.ts';

export function startTurn(state: State, seat: Seat): State {
  const actions = actionsPerTurn(state);
  const rule = state.heroes.length === 1 ? cite('avel-solo') : cite('avel-actions');
  return logged({ ...state, active: seat, actions, ended: false, ongoing: null }, rule, {
    type: 'turn',
    seat,
    actions,
  });
}

const stepsInHand = ({ ongoing }: Table): number => (ongoing?.kind === 'move' ? ongoing.left : 0);

const isFreeStep = (table: Table, tile: number): boolean =>
  stepsInHand(table) > 0 && stepsOf(table, heroOf(table).tile).includes(tile);

function ruleOfStep(table: Table, tile: number): RuleId {
  const from = heroOf(table).tile;
  if (!table.tiles[tile]) return cite('avel-explore');
  if (isFreeStep(table, tile) && questOf(table).stride?.(table)) return cite('avel-power-move');
  if (nth(landOf(table).near, from).includes(tile)) return cite('avel-move');
  return stepsOf(table, from).includes(tile) ? cite('avel-shortcuts') : cite('avel-boots');
}

export const turnMoves: MoveRules<'move' | 'rest' | 'endTurn'> = {
  move: {
    bar: (table) => (stepsInHand(table) > 0 ? undefined : noAction(table)),
    offers: (table) => reachOf(table, heroOf(table)).map((tile) => ({ type: 'move', tile })),
    stray: (table, { tile }) =>
      (tile === landOf(table).half && questOf(table).keepOut) ||
      refuse(
        cite('avel-move'),
        tile === heroOf(table).tile
          ? 'You are already on that tile.'
          : 'One move takes you to a neighbouring tile, or along a shortcut.',
      ),
    check(table, { tile }) {
      if (tile === landOf(table).half) return questOf(table).keepOut;
      return isFreeStep(table, tile) ? undefined : noAction(table);
    },
    apply(state, { tile }) {
      const seat = state.active;
      const free = isFreeStep(state, tile);
      const left = free
        ? stepsInHand(state) - 1
        : sum(modulesOf(state).map(({ stride }) => stride?.(state) ?? 0));
      const moved = withHero(
        { ...(free ? state : spendAction(state)), ongoing: { kind: 'move', left } },
        seat,
        { tile },
      );
      const event = { type: 'moved', seat, tile: nth(state.hidden.tiles, tile) } as const;
      return explore(
        logged(moved, ruleOfStep(state, tile), event, state.tiles[tile] ? undefined : REVEALS),
        tile,
        cite('avel-explore'),
      );
    },
  },
  rest: {
    bar: (table) => noAction(table) ?? unhurt(table, cite('avel-rest')),
    apply: (state) =>
      heal(spendAction(state), state.active, state.components.hero.rest, cite('avel-rest')),
  },
  endTurn: { apply: (state) => ({ ...state, ended: true }) },
};
