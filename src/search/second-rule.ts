import type { Query } from './query.ts';
import type { Ranked } from './rank.ts';
import { shareOfQuery } from './signals.ts';

/** How far down the list a second rule is looked for, with a joining word and without. */
const DEPTH = { joined: 15, plain: 4 };
/** The share of the question that is things which one rule's title names and the other's text lacks. */
const OWN_PART = 0.27;
const JOINING = /^(and|or|both|plus|vs|versus|between|onto|together)$/;

function ownPart(own: Ranked, other: Ranked, { concepts }: Query): number {
  const heads = [...own.match.passages].filter(
    ([{ field }]) => field === 'title' || field === 'defines',
  );
  const alone = concepts.map(({ isThing }, at) =>
    isThing && !other.match.shown[at] ? Math.max(0, ...heads.map(([, each]) => each[at] ?? 0)) : 0,
  );
  return shareOfQuery(alone, concepts);
}

/** The entry for the part of a question on which the best one is silent: "can the Ghost send me to the Thief". */
export function secondRule([best, ...others]: Ranked[], query: Query): Ranked | undefined {
  const hasJoin = query.words.some(({ text }) => JOINING.test(text));
  return others
    .slice(0, hasJoin ? DEPTH.joined : DEPTH.plain)
    .find(
      (other) =>
        best?.entry.game === other.entry.game &&
        Math.min(ownPart(best, other, query), ownPart(other, best, query)) >= OWN_PART,
    );
}
