import * as v from 'valibot';
import type { ChartState, Refusal, Seat } from '../game.ts';
import { moveSchema } from '../moves.ts';
import type { Data } from '../schemas.ts';
import type { Position, Statechart } from '../statechart.ts';

/** A companion names its own types by extending this. */
export interface CompanionTypes {
  state: ChartState;
  /** Something that the table reports, or a correction. */
  report: { readonly type: string };
  phase: string;
}

export interface Party {
  /** As a game's own, with each changed rule written in. */
  readonly variant: string;
  readonly seats: number;
}

/** One type of report. The chart says when it can be made, and what follows from it. */
export interface ReportRule<State, Fields = never> {
  readonly fields?: v.ObjectEntries;
  /** Why it cannot be true of this table. */
  check?(state: State, report: Fields): Refusal | undefined;
}

/** Gives a companion its `report(fields, check)`. */
export function reportWriter<State>(): <Entries extends v.ObjectEntries>(
  fields: Entries,
  check?: (state: State, report: Data<v.ObjectSchema<Entries, undefined>>) => Refusal | undefined,
) => ReportRule<State> & { fields: Entries } {
  return (fields, check) => ({ fields, check });
}

export interface CompanionDefinition<C extends CompanionTypes> {
  /** Each state in which it waits has an id. `actors`, in its `meta`, says whose turn it is. */
  readonly chart: Statechart<C['state'], C['report'], C['phase']>;
  readonly reports: Readonly<Record<C['report']['type'], ReportRule<C['state']>>>;
  setUp(party: Party): C['state'];
  /** Asked only once the chart has ended. Empty when the game itself wins. */
  winners(state: C['state']): readonly Seat[];
}

/** Where a real game stands, as far as its companion knows. */
export interface Standing<C extends CompanionTypes> {
  readonly state: C['state'];
  readonly phase: C['phase'];
  readonly actors: readonly Seat[];
  /** Given once the game is over. */
  readonly winners: readonly Seat[] | undefined;
}

/** Follows a game on a real table. It knows the order of play and the public counters, and no more. */
export class Companion<C extends CompanionTypes> {
  readonly #schema;

  constructor(private readonly definition: CompanionDefinition<C>) {
    this.#schema = moveSchema(definition.reports);
  }

  start(party: Party): Position<C['state']> {
    return this.definition.chart.start(this.definition.setUp(party));
  }

  /** Why a report is refused. Any JSON at all is either taken or refused. */
  whyNot(position: Position<C['state']>, report: unknown): string | undefined {
    if (!this.#isReport(report)) return 'That cannot happen in this game.';
    if (!this.definition.chart.accepts(position, report.type)) return 'That cannot happen now.';
    const { check } = this.definition.reports[report.type as C['report']['type']];
    return check?.(position.state, report as never)?.reason;
  }

  /** The position after a report that `whyNot` does not refuse. */
  after(position: Position<C['state']>, report: C['report']): Position<C['state']> {
    const [seat = 0] = this.standing(position).actors;
    return this.definition.chart.send(position, { seat, ...report });
  }

  standing(position: Position<C['state']>): Standing<C> {
    const { chart, winners } = this.definition;
    const { state } = position;
    const isOver = chart.isOver(position);
    return {
      state,
      phase: chart.leaf(position),
      actors: isOver ? [] : (chart.meta(position).actors?.(state) ?? []),
      winners: isOver ? winners(state) : undefined,
    };
  }

  #isReport(data: unknown): data is C['report'] {
    return v.is(this.#schema, data);
  }
}
