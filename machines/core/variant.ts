import type { Choosable, RuleChange, Setting } from './game.ts';
import { listed, plural } from './words.ts';

export interface Variant {
  readonly base: string;
  readonly extras: readonly string[];
}

/** A space also joins the parts, since that is how an address delivers a `+`. */
export function parseVariant(text: string): Variant {
  const [base = '', ...extras] = text.trim().split(/[+ ]+/);
  return { base, extras };
}

export function makeVariant({ base, extras }: Variant): string {
  return [base, ...extras].join('+');
}

export function settingsOf(game: Choosable, base: string): Setting[] {
  return (game.settings ?? []).filter(({ variants }) => variants.includes(base));
}

function changesOf(game: Choosable, base: string): RuleChange[] {
  return (game.changes ?? []).filter(({ variants }) => variants.includes(base));
}

export function houseRulesOf(game: Choosable, base: string): string[] {
  return changesOf(game, base).flatMap(({ houseRule }) => houseRule ?? []);
}

const optionsOf = ({ option, houseRule }: RuleChange): string[] => [option].concat(houseRule ?? []);

/** The variant for a new game: with each rule as it is now, unless its house rule was chosen. */
export function currentVariant(game: Choosable, variant: string): string {
  const { base, extras } = parseVariant(variant);
  const open = changesOf(game, base).filter(
    (change) => !optionsOf(change).some((option) => extras.includes(option)),
  );
  return makeVariant({ base, extras: [...extras, ...open.map(({ option }) => option)] });
}

/** What stops this variant from being played with this many seats, if anything does. */
export function setupProblem(game: Choosable, variant: string, seats: number): string | undefined {
  const { base, extras } = parseVariant(variant);
  if (!game.variants.includes(base)) {
    return `There is no variant "${base}". Choose ${listed(game.variants, 'or')}.`;
  }
  const alternatives = [
    ...settingsOf(game, base).map(({ options }) => options),
    ...changesOf(game, base).map(optionsOf),
  ];
  const known = [...game.extras, ...alternatives.flat()];
  const unknown = extras.find((extra) => !known.includes(extra));
  if (unknown !== undefined) {
    const choices = known.length > 0 ? `Choose from ${listed(known)}.` : '';
    return `The variant has no addition "${unknown}". ${choices}`.trim();
  }
  for (const options of alternatives) {
    const chosen = options.filter((option) => extras.includes(option));
    if (chosen.length > 1) return `Choose only one of ${listed(chosen)}.`;
  }
  const { min, max } = game.seats;
  if (seats < min || seats > max) {
    return `This game takes ${min} to ${max} seats, not ${plural(seats, 'seat')}.`;
  }
  return undefined;
}
