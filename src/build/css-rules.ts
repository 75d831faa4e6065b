import { memoize } from 'es-toolkit';
import postcss, { type ChildNode } from 'postcss';

/** A game's plain stylesheet marks its rules with a class of its own, `scope-<name>`. */
const SCOPE = /\bscope-[a-z]+|svelte-[\da-z]+|data-astro-cid-[\da-z]+/g;

/** One rule, inside any queries that hold it. It applies only where all its scopes are. */
export interface CssRule {
  readonly css: string;
  readonly queries: readonly string[];
  readonly scopes: readonly string[];
}

function rulesIn(nodes: readonly ChildNode[], queries: readonly string[] = []): CssRule[] {
  return nodes.flatMap((node): CssRule[] => {
    if (node.type === 'atrule' && /^(media|supports|container)$/.test(node.name)) {
      return rulesIn(node.nodes ?? [], [...queries, `@${node.name} ${node.params}`]);
    }
    const heads = node.type === 'rule' ? node.selectors : ['params' in node ? node.params : ''];
    const [first = [], ...others] = heads.map((head): string[] => head.match(SCOPE) ?? []);
    const scopes = first.filter((scope) => others.every((each) => each.includes(scope)));
    return [{ css: node.toString(), queries, scopes }];
  });
}

const known = new Map<string, CssRule>();

/** Equal rules are the same object, wherever they were read, so that a set can hold them. */
export const parseRules = memoize((css: string): CssRule[] =>
  rulesIn(postcss.parse(css).nodes).map((rule) => {
    const text = printRules([rule]);
    if (!known.has(text)) known.set(text, rule);
    return known.get(text) ?? rule;
  }),
);

export function printRules(rules: readonly CssRule[]): string {
  const isRun = (a?: CssRule, b?: CssRule): boolean => a?.queries.join() === b?.queries.join();
  return rules
    .map((rule, at) => {
      const { css, queries } = rule;
      const opening = isRun(rules[at - 1], rule) ? [] : queries.map((query) => `${query}{`);
      const closing = isRun(rule, rules[at + 1]) ? '' : '}'.repeat(queries.length);
      return opening.join('') + css + closing;
    })
    .join('');
}

/** The rules that can apply to this markup, or to what these scripts draw. */
export function usedBy(rules: readonly CssRule[], texts: readonly string[]): CssRule[] {
  const present = new Set(texts.flatMap((text) => text.match(SCOPE) ?? []));
  return rules.filter(({ scopes }) => scopes.every((scope) => present.has(scope)));
}
