import type { RuleChange } from '#machines/core/game.ts';
import { ADVENTURES, GREAT_ADVENTURE } from './components.ts';

export const CHANGES = [
  { option: 'any-item', houseRule: 'adventure-items', variants: [...ADVENTURES, GREAT_ADVENTURE] },
  { option: 'coins-aside', houseRule: 'coins-return', variants: [GREAT_ADVENTURE] },
  { option: 'same-starter', houseRule: 'rotating-start', variants: [GREAT_ADVENTURE] },
] as const satisfies readonly RuleChange[];

export type Option = (typeof CHANGES)[number]['option'];

export const OPTIONS: readonly Option[] = CHANGES.map(({ option }) => option);
