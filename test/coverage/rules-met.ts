import { expect } from 'vitest';

/** The rules that the running test has met: those that a machine cited, and those of its facts. */
export const met = { cited: new Set<string>(), facts: new Set<string>() };

/**
 * Asserts what an entry says, where the machine has no log line or refusal for it: how a game is set
 * up, the value on a card, or something that simply does not happen.
 */
export function fact(rule: string, actual: unknown, expected: unknown) {
  expect(actual, rule).toEqual(expected);
  met.facts.add(rule);
}

function listen(owner, method: string, rulesIn: (result) => (string | undefined)[]) {
  const original = owner[method].bind(owner);
  owner[method] = (...args) => {
    const result = original(...args);
    for (const rule of rulesIn(result)) if (rule) met.cited.add(rule);
    return result;
  };
}

const recorded = new WeakSet();

/** From now on, notes each rule by which this game logs, refuses or ends. */
export function recordRulesOf(game) {
  if (recorded.has(game)) return;
  recorded.add(game);
  const logged = ({ state }) => state.log.map(({ rule }) => rule);
  listen(game.chart, 'start', logged);
  listen(game.chart, 'send', logged);
  listen(game, 'whyNot', (refusal) => [refusal?.rule]);
  listen(game, 'result', (result) => [result?.rule]);
}
