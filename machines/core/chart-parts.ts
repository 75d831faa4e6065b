import { mapValues } from 'es-toolkit/object';
import { assign, type ActionFunction, type GuardPredicate, type NonReducibleUnknown } from 'xstate';
import type { ChartState } from './game.ts';
import type { Meta, Sent } from './statechart.ts';

type Params<Rule> = Rule extends (state: never, params: infer Given) => unknown
  ? unknown extends Given
    ? NonReducibleUnknown
    : Extract<Given, NonReducibleUnknown>
  : never;

type Action<
  State extends ChartState,
  Move extends { type: string },
  Given extends NonReducibleUnknown,
> = ActionFunction<State, Sent<Move>, Sent<Move>, Given, never, never, never, never, never>;

interface ChartParts<State extends ChartState, Move extends { type: string }> {
  /** For XState's `setup`. */
  types: { context: State; input: State; events: Sent<Move>; meta: Meta<State, Move> };
  /** Guards, from questions about the state. */
  guards<Rules extends Record<string, (state: State, params: never) => boolean>>(
    rules: Rules,
  ): { [Name in keyof Rules]: GuardPredicate<State, Sent<Move>, Params<Rules[Name]>, never> };
  /** Actions, from rules that take the state and give the next one. */
  actions<Rules extends Record<string, (state: State, params: never) => State>>(
    rules: Rules,
  ): { [Name in keyof Rules]: Action<State, Move, Params<Rules[Name]>> };
  /** An action that also needs the move, which must be of one of these types. */
  onMove<Type extends Move['type']>(
    type: Type | readonly Type[],
    rule: (state: State, move: Sent<Extract<Move, { type: Type }>>) => State,
  ): Action<State, Move, NonReducibleUnknown>;
}

/** Lets a chart name its rules, which are plain functions of the state, as its guards and actions. */
export function chartParts<State extends ChartState, Move extends { type: string }>(): ChartParts<
  State,
  Move
> {
  type Rules<Result> = Record<string, (state: State, params: unknown) => Result>;
  const parts = {
    types: {},
    guards: (rules: Rules<boolean>) =>
      mapValues(
        rules,
        (rule) =>
          ({ context }: { context: State }, params: unknown) =>
            rule(context, params),
      ),
    actions: (rules: Rules<State>) =>
      mapValues(rules, (rule) => assign(({ context }, params) => rule(context as State, params))),
    onMove: (type: string | string[], rule: (state: State, move: object) => State) =>
      assign(({ context, event }) => {
        if (![type].flat().includes(event.type))
          throw new Error(`Expected ${type}, not ${event.type}`);
        return rule(context as State, event);
      }),
  };
  // `mapValues` cannot say that each key keeps its own type of parameter.
  return parts as unknown as ChartParts<State, Move>;
}
