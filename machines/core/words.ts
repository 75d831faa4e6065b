export { upperFirst as capitalised } from 'es-toolkit/string';

// Nothing here uses `Intl`: a slow phone takes a tenth of a second to load its tables.

/** "1 step", "2 steps". */
export function plural(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${Math.abs(amount) === 1 ? one : many}`;
}

/** "1, 2 or 3". */
export function listed(parts: readonly (string | number)[], joiner: 'and' | 'or' = 'and'): string {
  if (parts.length < 2) return parts.join();
  return `${parts.slice(0, -1).join(', ')} ${joiner} ${parts.at(-1)}`;
}

/** A chance from 0 to 1 as "35%". Only a certainty rounds to 0% or 100%. */
export function percent(chance: number): string {
  const certain = chance < 1e-9 || chance > 1 - 1e-9;
  const rounded = Math.round(chance * 100);
  return `${certain ? rounded : Math.min(99, Math.max(1, rounded))}%`;
}
