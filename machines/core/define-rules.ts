import * as v from 'valibot';
import type {
  GameTypes,
  PositionOf,
  Refusal,
  Result,
  Rules,
  Seat,
  Timing,
  Viewer,
} from './game.ts';
import { unique } from './lists.ts';
import {
  allowed,
  moveSchema,
  refusalOf,
  type Mover,
  type MoveRule,
  type MoveRules,
} from './moves.ts';
import { refuse } from './refusal.ts';
import type { RuleId } from './rule-id.ts';
import type { Statechart } from './statechart.ts';

type Derived =
  'chart' | 'toAct' | 'timing' | 'legalMoves' | 'whyNot' | 'view' | 'isPrivate' | 'result';

/** What a game writes for itself. The rest of `Rules` follows from its chart and its moves. */
export interface Definition<T extends GameTypes, Phase extends string> extends Omit<
  Rules<T>,
  Derived
> {
  readonly chart: Statechart<T['state'], T['move'], Phase>;
  readonly moves: MoveRules<T['state']>;
  /** The entry that says what a turn allows. It is cited for a move that no other rule speaks of. */
  readonly turnRule: RuleId;
  /** Why this seat may not make this move, which is another's to make. The seat may not exist. */
  outOfTurn(state: T['state'], move: T['move'], mover: Mover): Refusal;
  /** Built from what the viewer may know, never by deleting secrets from the state. */
  view(state: T['state'], phase: Phase, viewer: Viewer): T['view'];
  /** Asked only in a `timed` state. */
  clock?(state: T['state']): Timing | null;
  /** Asked only once the chart has ended. */
  result(state: T['state']): Result;
}

export function defineRules<T extends GameTypes, Phase extends string>(
  definition: Definition<T, Phase>,
): Rules<T> {
  const { moves, turnRule, outOfTurn, view, clock, result, ...facts } = definition;
  const { chart } = definition;
  const schema = moveSchema(moves);
  const isMove = (data: unknown): data is T['move'] => v.is(schema, data);
  const ruleOf = (type: T['move']['type']): MoveRule<T['state'], Record<string, unknown>> =>
    moves[type] as MoveRule<T['state'], Record<string, unknown>>;

  const typesAt = (position: PositionOf<T>): T['move']['type'][] =>
    Object.keys(moves).filter((type) => chart.accepts(position, type));

  function actors(position: PositionOf<T>): readonly Seat[] {
    return chart.isOver(position) ? [] : (chart.meta(position).actors?.(position.state) ?? []);
  }

  /** The seats that may make this type of move, if they are not the actors. */
  function interrupters(
    position: PositionOf<T>,
    type: T['move']['type'],
  ): readonly Seat[] | undefined {
    return chart.meta(position).interruptions?.[type]?.(position.state);
  }

  function whyNot(position: PositionOf<T>, seat: Seat, move: unknown): Refusal | undefined {
    if (!isMove(move)) return refuse(turnRule, 'That is not a move in this game.');
    const { state, at } = position;
    const seats = interrupters(position, move.type) ?? actors(position);
    if (!seats.includes(seat) && !chart.isOver(position))
      return outOfTurn(state, move, { seat, at });
    const noChoice = refuse(turnRule, 'That is not one of your choices now.');
    if (chart.accepts(position, move.type)) {
      return refusalOf(ruleOf(move.type), state, move, { seat, at }, noChoice);
    }
    const { expects = noChoice } = chart.meta(position);
    return typeof expects === 'function' ? expects(state, move) : expects;
  }

  return {
    ...facts,
    whyNot,
    toAct: (position) =>
      unique([
        ...actors(position),
        ...typesAt(position).flatMap((type) => interrupters(position, type) ?? []),
      ]),
    legalMoves(position, seat) {
      const acts = actors(position).includes(seat);
      return typesAt(position)
        .filter((type) => interrupters(position, type)?.includes(seat) ?? acts)
        .flatMap((type) =>
          allowed(ruleOf(type), position.state, { seat, at: position.at }).map((fields) => ({
            type,
            ...fields,
          })),
        );
    },
    isPrivate(position, seat) {
      const secret = chart.meta(position).private ?? false;
      if (!secret || !actors(position).includes(seat)) return false;
      return secret === true || secret(position.state, seat);
    },
    timing: (position) => (chart.meta(position).timed && clock?.(position.state)) || undefined,
    view: (position, viewer) => view(position.state, chart.phase(position), viewer),
    result: (position) => (chart.isOver(position) ? result(position.state) : undefined),
  };
}
