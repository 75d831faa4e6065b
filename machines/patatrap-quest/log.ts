import { logged, type LogEntry } from '#machines/core/log.ts';
import type { RuleId } from '#machines/core/rule-id.ts';
import type { EventDetails, State } from './state.ts';

/** Logs something that happened to the active player. */
export function logForActive(
  state: State,
  rule: RuleId,
  event: EventDetails,
  marks?: Pick<LogEntry<unknown>, 'seenBy' | 'reveals'>,
): State {
  return logged(state, rule, { ...event, seat: state.active }, marks);
}
