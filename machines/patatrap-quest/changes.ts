import type { RuleChange } from '#machines/core/game.ts';
import { parseVariant } from '#machines/core/variant.ts';
import { ADVENTURES, GREAT_ADVENTURE, type Adventure } from './components.ts';

export const CHANGES = [
  { option: 'any-item', houseRule: 'adventure-items', variants: [...ADVENTURES, GREAT_ADVENTURE] },
  { option: 'coins-aside', houseRule: 'coins-return', variants: [GREAT_ADVENTURE] },
  { option: 'same-starter', houseRule: 'rotating-start', variants: [GREAT_ADVENTURE] },
] as const satisfies readonly RuleChange[];

export type Option = (typeof CHANGES)[number]['option'];

export const OPTIONS: readonly Option[] = CHANGES.map(({ option }) => option);

/** The Great Adventure names no one adventure. */
export function choicesIn(variant: string): { adventure?: Adventure; options: Option[] } {
  const { base, extras } = parseVariant(variant);
  return {
    adventure: ADVENTURES.find((each) => each === base),
    options: OPTIONS.filter((option) => extras.includes(option)),
  };
}
