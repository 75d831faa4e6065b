import { Companion } from '#machines/core/companion/companion.ts';
import { reports, type Report } from './reports.ts';
import { setUp, winners, type State } from './state.ts';
import { chart, type Phase } from './statechart.ts';

export interface AvelCompanion {
  state: State;
  report: Report;
  phase: Phase;
}

export const companion = new Companion<AvelCompanion>({ chart, reports, setUp, winners });
