import { count, expand, withoutOne } from '#machines/core/lists.ts';
import type { Components, Trick } from './components.ts';
import { sideOf, wornIn } from './gear.ts';
import { DICE_OF_A_COLOUR, HERO_DICE, MONSTER_DICE, SLOTS } from './pieces.ts';
import type { DieColour, Face, HeroDie, Penalty, Shape } from './pieces.ts';
import type { Battle, Die, Enemy, Held, Hero } from './state.ts';

/** The arithmetic of one clash. */

const BARRED: Partial<Record<Penalty, readonly Shape[]>> = {
  noWeapon: ['weapon'],
  noShield: ['shield'],
  noHelmet: ['helmet'],
  noArms: ['weapon', 'shield'],
};
const LOST_DICE: Partial<Record<Penalty, readonly HeroDie[]>> = {
  fewerGreen: ['green'],
  fewerColoured: ['blue', 'orange', 'yellow'],
};

/** The worn items that this enemy does not switch off. */
export function workingGear(components: Components, hero: Hero, { penalty }: Enemy): Held[] {
  const barred = (penalty && BARRED[penalty]) ?? [];
  return SLOTS.flatMap((slot) =>
    barred.includes(slot) ? [] : (wornIn(components, hero, slot) ?? []),
  );
}

export function heroPool(
  components: Components,
  hero: Hero,
  enemy: Enemy,
  extra: readonly HeroDie[] = [],
): HeroDie[] {
  const counts = { green: 2, blue: 0, orange: 0, yellow: 0 };
  const worn = workingGear(components, hero, enemy).flatMap(
    (held) => sideOf(components, held).dice,
  );
  for (const die of [...worn, ...extra]) counts[die] = Math.min(DICE_OF_A_COLOUR, counts[die] + 1);
  const lost = (enemy.penalty && LOST_DICE[enemy.penalty]) ?? [];
  return lost.reduce<HeroDie[]>(withoutOne, expand(HERO_DICE, counts));
}

/** The colours of which one more die would add to the roll, now or with a second. */
export function spareDice(
  components: Components,
  hero: Hero,
  enemy: Enemy,
  extra: readonly HeroDie[],
): HeroDie[] {
  const penalty = enemy.penalty && LOST_DICE[enemy.penalty] ? null : enemy.penalty;
  const pool = heroPool(components, hero, { ...enemy, penalty }, extra);
  return HERO_DICE.filter((die) => count(pool, die) < DICE_OF_A_COLOUR);
}

export const enemyPool = ({ black, purple }: Pick<Enemy, 'black' | 'purple'>): DieColour[] =>
  expand(MONSTER_DICE, { black, purple });

export const isHeroDie = (colour: DieColour): boolean => colour !== 'black' && colour !== 'purple';

export const worksAgainst = ({ against }: Trick, { colours }: Enemy): boolean =>
  !against || colours.includes(against);

/** The symbols that an enemy has without rolling. */
export function givenSymbols({ penalty }: Pick<Enemy, 'penalty'>): Face[] {
  if (penalty === 'spikes') return ['attack'];
  return penalty === 'scales' ? ['defence'] : [];
}

export interface Tally {
  attack: number;
  defence: number;
  spell: number;
  threat: number;
  block: number;
}

export function tally(
  { dice, added }: Pick<Battle, 'dice' | 'added'>,
  enemy: Pick<Enemy, 'penalty'>,
): Tally {
  const total = { attack: 0, defence: 0, spell: 0, threat: 0, block: 0 };
  const note = (face: Face, own: boolean): void => {
    if (face === 'blank') return;
    if (own) total[face]++;
    else total[face === 'attack' ? 'threat' : 'block']++;
  };
  for (const { colour, face } of dice) note(face, isHeroDie(colour));
  for (const face of added) note(face, true);
  for (const face of givenSymbols(enemy)) note(face, false);
  return total;
}

/** `guard` spells count as defences, and the rest as attacks. */
export function damageOf(total: Tally, guard: number): { dealt: number; taken: number } {
  return {
    dealt: Math.max(0, total.attack + total.spell - guard - total.block),
    taken: Math.max(0, total.threat - total.defence - guard),
  };
}

export function canPick(trick: Trick, { colour, face }: Die): boolean {
  if (trick.dice && !trick.dice.includes(colour)) return false;
  if (trick.kind === 'change') return isHeroDie(colour) && face === 'blank';
  if (trick.kind === 'blank') return !isHeroDie(colour) && face !== 'blank';
  return trick.kind === 'reroll';
}
