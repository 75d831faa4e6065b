import {
  initialTransition,
  transition,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type AnyStateNode,
  type StateValue,
} from 'xstate';
import type { ChartState, Refusal, Seat } from './game.ts';

/** A moment in a game, as plain data. */
export interface Position<State> {
  /** The `id` of each active state that has one. Saves hold these, so an id is permanent. */
  readonly at: readonly string[];
  readonly state: State;
}

/** A move as the statechart receives it. */
export type Sent<Move> = Move & { readonly seat: Seat; readonly time?: number };

/** What a state says of itself. It inherits each field that it leaves out from the states round it. */
export interface Meta<State, Move extends { readonly type: string }> {
  /** The answer to a move that this state does not take. It marks a phase: a state where play waits. */
  readonly expects?: Refusal | ((state: State, move: Move) => Refusal);
  /** The seats that make this state's moves, in the order to ask them. */
  readonly actors?: (state: State) => readonly Seat[];
  /** Types of move that are not the actors' to make, and whose they are. */
  readonly interruptions?: { readonly [Type in Move['type']]?: (state: State) => readonly Seat[] };
  /** Whether the actors need their own secrets on screen, and so a curtain on a shared device. */
  readonly private?: boolean | ((state: State, seat: Seat) => boolean);
  /** Whether the game's clock, if it has one, is running. */
  readonly timed?: boolean;
}

/** The ids of the phases in a state's configuration, as a type. */
export type PhasesIn<Config> =
  | (Config extends { id: infer Id; meta: { expects: unknown } } ? Id : never)
  | (Config extends { states: infer States } ? PhasesIn<States[keyof States]> : never);

/** The ids of the states that have none inside them, as a type. */
export type LeavesIn<Config> = Config extends { states: infer States }
  ? LeavesIn<States[keyof States]>
  : Config extends { id: infer Id }
    ? Id
    : never;

/** All that follows from which states are active. */
interface Configuration<State, Move extends { readonly type: string }> {
  readonly at: readonly string[];
  readonly value: StateValue;
  readonly phase: string | undefined;
  readonly leaf: string;
  readonly isOver: boolean;
  readonly meta: Meta<State, Move>;
  readonly moveTypes: ReadonlySet<string>;
}

/** Outermost first. */
function activeNodes(node: AnyStateNode, value: StateValue | undefined): AnyStateNode[] {
  const children: [string, StateValue | undefined][] =
    typeof value === 'string' ? [[value, undefined]] : Object.entries(value ?? {});
  return children.flatMap(([key, inner]) => {
    const child = node.states[key];
    return child ? [child, ...activeNodes(child, inner)] : [];
  });
}

function valueOf(paths: string[][]): StateValue {
  const keys = new Set(paths.flatMap((path) => path.slice(0, 1)));
  const inner = (key: string): StateValue =>
    valueOf(paths.filter(([first]) => first === key).map((path) => path.slice(1)));
  return Object.fromEntries([...keys].map((key) => [key, inner(key)]));
}

/**
 * Runs an XState machine as a pure function of positions. The machine takes its state as input
 * (`context: ({ input }) => input`), gives an `id` to every state in which play can wait, and
 * uses no history states, actors or side effects.
 */
export class Statechart<
  State extends ChartState,
  Move extends { readonly type: string },
  Phase extends string = string,
> {
  readonly #byValue = new Map<string, Configuration<State, Move>>();
  readonly #byIds = new WeakMap<readonly string[], Configuration<State, Move>>();

  constructor(readonly machine: AnyStateMachine) {}

  start(state: State): Position<State> {
    return this.#position(initialTransition(this.machine, state)[0]);
  }

  /** The position in the states with these ids. No entry action runs. */
  resume(ids: readonly string[], state: State): Position<State> {
    const paths = ids.map((id) => this.machine.getStateNodeById(id).path);
    return this.#position(this.machine.resolveState({ value: valueOf(paths), context: state }));
  }

  send(position: Position<State>, move: Sent<Move>): Position<State> {
    if (!this.accepts(position, move.type)) {
      throw new Error(`"${move.type}" has no transition from ${position.at.join(', ')}`);
    }
    const { value } = this.#configurationOf(position);
    const before = this.machine.resolveState({ value, context: { ...position.state, log: [] } });
    return this.#position(transition(this.machine, before, move)[0]);
  }

  /** Whether the active states have any transition for this type of move. */
  accepts(position: Position<State>, type: Move['type']): boolean {
    return this.#configurationOf(position).moveTypes.has(type);
  }

  meta(position: Position<State>): Meta<State, Move> {
    return this.#configurationOf(position).meta;
  }

  phase(position: Position<State>): Phase {
    const { phase, at } = this.#configurationOf(position);
    if (!phase) throw new Error(`Play waits in ${at.join(', ')}, whose meta needs "expects"`);
    return phase as Phase;
  }

  /** The id of the innermost active state. */
  leaf(position: Position<State>): Phase {
    return this.#configurationOf(position).leaf as Phase;
  }

  isOver(position: Position<State>): boolean {
    return this.#configurationOf(position).isOver;
  }

  #configurationOf({ at, state }: Position<State>): Configuration<State, Move> {
    const known = this.#byIds.get(at);
    return known ?? this.#configurationOf(this.resume(at, state));
  }

  #position(snapshot: AnyMachineSnapshot): Position<State> {
    if (snapshot.status === 'error') throw snapshot.error;
    const key = JSON.stringify(snapshot.value);
    const configuration = this.#byValue.get(key) ?? this.#describe(snapshot);
    this.#byValue.set(key, configuration);
    this.#byIds.set(configuration.at, configuration);
    return { at: configuration.at, state: snapshot.context };
  }

  #describe({ value, status }: AnyMachineSnapshot): Configuration<State, Move> {
    const { root } = this.machine;
    const nodes = activeNodes(root, value);
    const unnamed = nodes.find((node) => !node.config.id && !Object.keys(node.states).length);
    if (unnamed) throw new Error(`Play waits in ${unnamed.id}, which needs an id of its own`);
    return {
      at: nodes.flatMap((node) => node.config.id ?? []).sort(),
      value,
      phase: nodes.findLast((node) => node.config.id && node.meta?.expects)?.id,
      leaf: (nodes.at(-1) ?? root).id,
      isOver: status === 'done',
      meta: Object.assign({}, root.meta, ...nodes.map((node) => node.meta)),
      moveTypes: new Set([root, ...nodes].flatMap((node) => [...node.transitions.keys()])),
    };
  }
}
