import { Companion } from '#machines/core/companion/companion.ts';
import { result } from '../result.ts';
import { reports, type Report } from './reports.ts';
import { setUp, type State } from './state.ts';
import { chart, type Phase } from './statechart.ts';

export interface LaneCompanion {
  state: State;
  report: Report;
  phase: Phase;
}

export const companion = new Companion<LaneCompanion>({
  chart,
  reports,
  setUp,
  winners: (state) => result(state).winners,
});
