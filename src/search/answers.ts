import type { Entry } from '#src/catalogue/entry.ts';
import type { Ranked } from './rank.ts';

export const MOST_HITS = 10;
/** Past the first three, a hit may score this much less than the best one. */
const WORTH_SHOWING = 5;

/** Where the real thing is, if an entry is a stand-in in one of the games whose box is owned. */
export function realFor({ game, provenance }: Entry, owned: string[]): string | undefined {
  return provenance.standing === 'stand-in' && owned.includes(game) ? provenance.real : undefined;
}

/** The entries to show for a question that has an answer, best first. */
export function answersAmong<Candidate extends Ranked>(
  candidates: Candidate[],
  second: Ranked | undefined,
  owned: string[],
): Candidate[] {
  const least = (candidates[0]?.score ?? 0) - WORTH_SHOWING;
  // Beneath a hidden answer, a weak hit would look like the answer.
  const atLeast = candidates[0] && realFor(candidates[0].entry, owned) ? 0 : 3;
  return candidates
    .map((each, at) => ({ each, at: each === second ? 0.5 : at }))
    .filter(({ each, at }) => at < atLeast || (at < MOST_HITS && each.score >= least))
    .sort((a, b) => a.at - b.at)
    .map(({ each }) => each)
    .filter(({ entry }) => !realFor(entry, owned));
}
