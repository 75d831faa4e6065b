import type { Refusal } from './game.ts';
import type { RuleId } from './rule-id.ts';

export const refuse = (rule: RuleId, reason: string): Refusal => ({ rule, reason });
