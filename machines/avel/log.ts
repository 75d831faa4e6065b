import { logged, type REVEALS } from '#machines/core/log.ts';
import type { RuleId } from '#machines/core/rule-id.ts';
import type { EventDetails } from './events.ts';
import type { State } from './state.ts';

/** Logs something that happened to the active hero. */
export const logForActive = (
  state: State,
  rule: RuleId,
  event: EventDetails,
  marks?: typeof REVEALS,
): State => logged(state, rule, { ...event, seat: state.active }, marks);
