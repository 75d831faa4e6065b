import { ruleById } from '#src/catalogue/current.ts';

/** Where to find the real thing, if this entry is a stand-in. */
export function realOf(id: string): string | undefined {
  const { provenance } = ruleById(id);
  return provenance.standing === 'stand-in' ? provenance.real : undefined;
}

/** Whether the entry at this place is a stand-in that points somewhere new, so that an owner is told once. */
export function pointsAnew(ids: readonly string[], index: number): boolean {
  const reals = ids.slice(0, index + 1).map(realOf);
  return reals[index] !== undefined && reals.indexOf(reals[index]) === index;
}
