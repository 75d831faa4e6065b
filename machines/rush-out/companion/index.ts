import { Companion } from '#machines/core/companion/companion.ts';
import { winningSeats } from '../rounds.ts';
import { reports, type Report } from './reports.ts';
import { setUp, type State } from './state.ts';
import { chart, type Phase } from './statechart.ts';

export interface RushOutCompanion {
  state: State;
  report: Report;
  phase: Phase;
}

export const companion = new Companion<RushOutCompanion>({
  chart,
  reports,
  setUp,
  winners: ({ rounds, seats }) => winningSeats(rounds, seats),
});
