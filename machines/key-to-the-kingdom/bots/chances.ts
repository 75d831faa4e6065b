import { sum } from '#machines/core/lists.ts';
import type { Challenge, Components } from '../components.ts';
import { firstProgress, odds, testFor } from '../dice-tests.ts';
import type { Gear } from '../pieces.ts';

/** The throws that it takes, on average, to build the whole bridge. */
const THROWS_TO_BUILD = 10;

/** The chance of passing in one turn. The bridge is given its average rate, as it stays built. */
export function chanceOf(challenge: Challenge, gear: readonly Gear[], bridge = 0): number {
  const { aid } = challenge;
  const aided = !!aid && gear.includes(aid.gear);
  if (aided && aid.test === 'toll') return 1;
  const test = testFor(challenge, aided);
  const now = odds(test, firstProgress(test, bridge));
  return test.kind === 'build' ? Math.max(now, test.throws / (THROWS_TO_BUILD + 2)) : now;
}

/** Against a card drawn from all of them. */
export function chanceToWinFight({ monsters }: Components, gear: readonly Gear[]): number {
  return sum(monsters.map((monster) => chanceOf(monster, gear))) / monsters.length;
}

/** The chance that a card adds, over all the monsters and, counting triple, the hazards. */
export function usefulness({ monsters, hazards }: Components, gear: Gear): number {
  const added = (each: Challenge): number => chanceOf(each, [gear]) - chanceOf(each, []);
  return sum(monsters.map(added)) + 3 * sum(hazards.map(added));
}
