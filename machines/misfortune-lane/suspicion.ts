import { best, count, sum } from '#machines/core/lists.ts';
import { percent } from '#machines/core/words.ts';
import { isItem, MONSTERS, type Monster } from './cards.ts';
import { CARD_NAMES, nameOf, PLACE_NAMES } from './names.ts';
import type { Clue } from './state.ts';

/** The chance of each Monster. */
export type Belief = Readonly<Record<Monster, number>>;

/**
 * How much likelier a play is from a Monster that it helps. They are strong enough to send the Kids
 * to the deck that an honest Monster guards, and so a bluff can mislead them.
 */
const PER_WEAPON_GUARDED = 0.6;
const WEAPON_TAKEN = 3;
const WEAPON_SPARED = 0.45;
const CLEAR_LEAD = 0.05;

function beliefOf(weight: (monster: Monster) => number): Belief {
  const [zombie, vampire, werewolf] = [weight('zombie'), weight('vampire'), weight('werewolf')];
  const total = sum([zombie, vampire, werewolf]);
  return { zombie: zombie / total, vampire: vampire / total, werewolf: werewolf / total };
}

export const certainly = (monster: Monster): Belief => beliefOf((each) => Number(each === monster));

function likelihood({ target, guarded, spared }: Clue, monster: Monster): number {
  if (!isItem(target)) return 1 + PER_WEAPON_GUARDED * count(guarded, monster);
  if (guarded.includes(monster)) return WEAPON_TAKEN;
  return spared.includes(monster) ? WEAPON_SPARED : 1;
}

/** Bayes' rule over the Monster's open plays, from even odds. */
export function suspicion(clues: readonly Clue[]): Belief {
  return beliefOf((monster) => clues.reduce((odds, clue) => odds * likelihood(clue, monster), 1));
}

/** The Monster that clearly leads the other two, if any does. */
export function suspect(belief: Belief): Monster | undefined {
  return MONSTERS.find((monster) =>
    MONSTERS.every((other) => other === monster || belief[monster] >= belief[other] + CLEAR_LEAD),
  );
}

/** "the ladder at the Chapel hints at the Vampire (52%)". */
export function describeClues(clues: readonly Clue[]): string {
  const belief = suspicion(clues);
  const monster = suspect(belief);
  if (!monster) return 'the Monster’s plays single out no suspect';
  const { card, target, guarded } = best(clues.toReversed(), (clue) => likelihood(clue, monster));
  const play = isItem(target)
    ? `the ${card} taking the ${CARD_NAMES[target]}`
    : `the ${card} at the ${PLACE_NAMES[target]}`;
  const evidence = guarded.includes(monster) ? play : 'what the Monster left alone';
  return `${evidence} hints at the ${nameOf(monster)} (${percent(belief[monster])})`;
}
