// The words on a Monster card or in the Handbook. The table and the rule pages both print these.
import { nth } from '#machines/core/lists.ts';
import { listed } from '#machines/core/words.ts';
import type { Challenge, Hazard, Test } from './components.ts';
import { GEAR_NAMES } from './names.ts';
import { BRIDGE_SECTIONS } from './pieces.ts';

function facesText(faces: readonly number[]): string {
  const sorted = [...faces].sort();
  const all = sorted.join('');
  if (all === '1357') return 'an odd number';
  if (all === '2468') return 'an even number';
  if (sorted.length > 2 && '12345678'.endsWith(all)) return `${nth(sorted, 0)} or more`;
  return listed(sorted, 'or');
}

const times = (throws: number): string => ['once', 'twice'][throws - 1] ?? `${throws} times`;
const within = (throws: number): string =>
  throws === 1 ? 'in one throw' : `within ${throws} throws`;

/** An instruction, without its capital or its full stop. */
export function testText(test: Test): string {
  switch (test.kind) {
    case 'hit':
      return `get ${facesText(test.faces)} ${within(test.throws)}`;
    case 'dodge':
      return `throw ${times(test.throws)} without getting ${facesText(test.faces)}`;
    case 'reach':
      return `reach a total of ${test.total} or more ${within(test.throws)}`;
    case 'sneak':
      return `throw ${times(test.throws)} for a total of ${test.total} or less`;
    case 'call':
      return `call above or below ${test.total}, then throw ${times(test.throws)} for such a total (exactly ${test.total} fails)`;
    case 'land':
      return `add up throws until you pass ${test.from - 1}, without going over ${test.to}`;
    case 'duel':
      return `throw for the foe, then beat that with your own throw${test.bonus ? ` plus ${test.bonus}` : ''}`;
    case 'leap':
      return `throw two numbers that are at least ${test.gap} apart`;
    case 'climb':
      return `throw ${times(test.throws)}, never ${test.slip ? `dropping by more than ${test.slip} from` : 'lower than'} the throw before`;
    case 'guess':
      return `throw, then call the next throw higher or lower, and be right ${times(test.throws - 1)} (a tie counts as right)`;
    case 'match':
      return `get the same number twice ${within(test.throws)}`;
    case 'differ':
      return `throw ${times(test.throws)} without repeating a number`;
    case 'build':
      return `complete the ${BRIDGE_SECTIONS} sections ${within(test.throws)}: 1 to 6 lays that section, and 7 or 8 the lowest one missing`;
  }
}

export function penaltyText(challenge: Challenge | Hazard): string {
  const { loss } = challenge;
  const cost =
    loss === 'choice'
      ? 'lose an Equipment card of your choice'
      : loss && `lose your ${loss === 'treasure' ? 'newest Treasure' : GEAR_NAMES[loss]}`;
  const fall = 'fall' in challenge ? challenge.fall : undefined;
  const then =
    fall === undefined
      ? 'retreat'
      : fall === null
        ? 'stay on your Dagger'
        : fall === 'dungeon'
          ? 'go to the dungeon of the World that you are crossing from'
          : 'swim to the outer bank';
  return cost ? `${cost} and ${then}` : then;
}
