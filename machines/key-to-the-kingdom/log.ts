import type { Seat } from '#machines/core/game.ts';
import { logged, type LogEntry } from '#machines/core/log.ts';
import type { RuleId } from '#machines/core/rule-id.ts';
import type { EventDetails, State } from './state.ts';

/** Logs something that happened to the active player, unless the event names another seat. */
export function logForActive(
  state: State,
  rule: RuleId,
  event: EventDetails & { readonly seat?: Seat },
  marks?: Pick<LogEntry<unknown>, 'seenBy' | 'reveals'>,
): State {
  return logged(state, rule, { seat: state.active, ...event }, marks);
}
