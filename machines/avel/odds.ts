import { count } from '#machines/core/lists.ts';
import { enemyPool, givenSymbols, heroPool, spareDice } from './clash.ts';
import type { Components } from './components.ts';
import { holds } from './gear.ts';
import { toughnessLeft } from './lookups.ts';
import { CLASHES, type DieColour, type HeroDie } from './pieces.ts';
import type { Enemy, Hero } from './state.ts';

/** Exact odds from the dice alone: spells count as attacks, and no trick is used. */
export interface Odds {
  readonly win: number;
  readonly stun: number;
  /** On average. */
  readonly dealt: number;
  readonly taken: number;
}

/** The chance of a stunning in the next clash above which a careful hero breaks off. */
const MOST_STUN_RISK = 0.22;
/** Two counts share one number: the first in steps of this, and the second in ones. */
const BASE = 16;

type Spread = Map<number, number>;

interface Matchup {
  /** The chance of each damage dealt and taken. */
  readonly clash: Spread;
  readonly known: Map<number, Odds>;
}

const add = (spread: Spread, key: number, chance: number): Spread =>
  spread.set(key, (spread.get(key) ?? 0) + chance);
const split = (key: number): [number, number] => [Math.floor(key / BASE), key % BASE];

/** The chance of each number of attacks and defences. */
function symbols(dice: Components['dice'], pool: readonly DieColour[], given: number): Spread {
  return pool.reduce<Spread>(
    (before, colour) => {
      const after: Spread = new Map();
      for (const [key, chance] of before) {
        for (const face of dice[colour])
          add(after, key + (face === 'blank' ? 0 : face === 'defence' ? 1 : BASE), chance / 6);
      }
      return after;
    },
    new Map([[given, 1]]),
  );
}

const matchups = new WeakMap<Components['dice'], Map<string, Matchup>>();

function matchupOf({ dice }: Components, pool: readonly HeroDie[], enemy: Enemy): Matchup {
  const cache = matchups.get(dice) ?? new Map<string, Matchup>();
  const given = count(givenSymbols(enemy), 'attack') * BASE + count(givenSymbols(enemy), 'defence');
  const key = `${pool.join('')}${enemy.black}${enemy.purple}${given}`;
  const cached = cache.get(key);
  if (cached) return cached;
  const clash: Spread = new Map();
  const theirs = symbols(dice, enemyPool(enemy), given);
  for (const [own, chance] of symbols(dice, pool, 0)) {
    for (const [other, also] of theirs) {
      const [[attack, defence], [threat, block]] = [split(own), split(other)];
      add(clash, Math.max(0, attack - block) * BASE + Math.max(0, threat - defence), chance * also);
    }
  }
  const matchup = { clash, known: new Map() };
  matchups.set(dice, cache.set(key, matchup));
  return matchup;
}

function play(matchup: Matchup, clashes: number, toughness: number, left: number): Odds {
  const key = (left * BASE + toughness) * BASE + clashes;
  const known = matchup.known.get(key);
  if (known) return known;
  const odds = { win: 0, stun: 0, dealt: 0, taken: 0 };
  for (const [result, chance] of matchup.clash) {
    const [dealt, taken] = split(result);
    odds.dealt += chance * Math.min(dealt, left);
    odds.taken += chance * Math.min(taken, toughness);
    if (dealt >= left) odds.win += chance;
    if (taken >= toughness) odds.stun += chance;
    if (dealt >= left || taken >= toughness || clashes === 1) continue;
    if (play(matchup, 1, toughness - taken, left - dealt).stun > MOST_STUN_RISK) continue;
    const later = play(matchup, clashes - 1, toughness - taken, left - dealt);
    for (const part of ['win', 'stun', 'dealt', 'taken'] as const)
      odds[part] += chance * later[part];
  }
  matchup.known.set(key, odds);
  return odds;
}

/** The Book's die, in the order in which the coach would choose it. */
export const FAVOURITE_DICE: readonly HeroDie[] = ['orange', 'yellow', 'blue', 'green'];

/** The odds of a battle for each toughness that the hero might begin it with. */
export function oddsAgainst(
  components: Components,
  hero: Hero,
  enemy: Enemy,
  boosts: readonly HeroDie[] = [],
): (toughness?: number, clashes?: number) => Odds {
  const spare = holds(hero, 'book') ? spareDice(components, hero, enemy, boosts) : [];
  const book = FAVOURITE_DICE.filter((die) => spare.includes(die)).slice(0, 1);
  const matchup = matchupOf(
    components,
    heroPool(components, hero, enemy, [...boosts, ...book]),
    enemy,
  );
  return (toughness = hero.toughness, clashes = CLASHES) =>
    play(matchup, clashes, toughness, toughnessLeft(enemy));
}
