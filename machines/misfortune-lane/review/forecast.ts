// An estimate of the Kids' chance of winning. Its numbers were fitted to games between coaches.
import { defined } from '#machines/core/defined.ts';
import { count, sum } from '#machines/core/lists.ts';
import { laterWorth } from '../bots/monster-by-night.ts';
import { total, worthGiven } from '../bots/worth.ts';
import { MONSTERS, type Monster } from '../cards.ts';
import { DAY_ROUNDS, LUCK_PER_DAMAGE, NIGHT_ROUNDS, type Passive } from '../components.ts';
import { fullHealth, tally } from '../confront.ts';
import { effectsOf, passiveOf } from '../effects.ts';
import { encountersFor, nightStash } from '../nightfall.ts';
import { forKidCount, inventories, kidCount } from '../state.ts';
import { certainly, suspicion } from '../suspicion.ts';
import { cardsIn, type View } from '../view.ts';

/** The share of the deck's worth that 2, 3 and 4 Kids draw in a round, with no encounter in it. */
const DRAWN = [0.228, 0.309, 0.357];
/** How much each encounter adds to the divisor of that share. */
const PER_ENCOUNTER = 0.245;
/** The points that a Search by Day adds to the treehouse, and the cards that it may add. */
const POINTS_FOUND = [4, 2.9, 3.1];
const CARDS_FOUND = [1, 1.5, 2];
/** The share of held finds that gets past the Monster's Day card. */
const KEPT = 0.8;
/** The damage that a passive power saves in a round, for each point of its strength. */
const SAVED: Record<Passive, number> = {
  rot: 0.42,
  hypnosis: 0.37,
  drain: 0.03,
  ward: 0.5,
  cap: 0,
  heal: 0.8,
};
/** The damage that the Kids gain by risking everything in the last round. */
const LAST_PUSH = 2.1;
/** The luck that is usually left over after the full sevens, in damage. */
const LEFT_OVER = 0.4;

export interface Forecast {
  /** The damage that the Kids are on course to deal, less the damage that they need. */
  readonly margin: number;
  /** How much margin it takes to change the odds by a factor of e. */
  readonly spread: number;
  /** The damage that one more point in the treehouse deck is worth. */
  readonly perPoint: number;
}

/** How many of this round's Searches are still to come. One that is under way counts as half. */
function searchesInRound({ kids, round }: View): number {
  if (round === 0) return 0;
  return sum(kids.map(({ turn }) => (turn === 'waiting' ? 1 : turn === 'searching' ? 0.5 : 0)));
}

function damageInHand(view: View): number {
  const { damage, luck, fromWeapons, fromAbilities } = tally(view);
  if (view.phase === 'confront') return damage;
  return luck / LUCK_PER_DAMAGE + fromWeapons + fromAbilities - LEFT_OVER;
}

function forecastAgainst(view: View, monster: Monster): Forecast {
  const { components, night, round, phase } = view;
  const kids = kidCount(view);
  const worth = worthGiven(components, certainly(monster));
  const [deck, held] = [[...cardsIn(view.piles.treehouse), ...view.discards], inventories(view)];
  const dayRounds = phase === 'unmask' ? 0 : DAY_ROUNDS - round;
  const searches = night ? 0 : searchesInRound(view) + kids * dayRounds;
  const rounds = NIGHT_ROUNDS - (night ? round - searchesInRound(view) / kids : 0);

  const sizes = CARDS_FOUND.map((found) => deck.length + held.length + found * searches);
  const encounters = night
    ? count(deck, 'encounter')
    : sum(sizes.map((size) => encountersFor(components, size))) / sizes.length;
  const points =
    total(deck, worth) +
    total(held, worth) * (night || phase === 'deposit' ? 1 : KEPT) +
    searches * forKidCount(view, POINTS_FOUND);
  const perPoint =
    (rounds * forKidCount(view, DRAWN)) / LUCK_PER_DAMAGE / (1 + PER_ENCOUNTER * encounters);
  const dealt =
    points * perPoint + LAST_PUSH * Math.min(1, rounds) + (night ? damageInHand(view) : 0);

  const stash = night ? view.stash : nightStash(components, monster);
  const effects = stash.flatMap((card) => effectsOf({ ...view, night: true }, card));
  const passive = passiveOf(view, monster);
  const saved = sum(effects.map(laterWorth)) + SAVED[passive.effect] * passive.amount * rounds;
  // Damage comes in whole numbers, so the line between enough and too little lies half way.
  const needed = (night ? view.health : fullHealth(view)) + saved - 0.5;
  const spread = 0.49 * Math.sqrt(kids * (2 + rounds + 2.9 * searches));
  return { margin: dealt - needed, spread, perPoint };
}

/** From the view alone. A Monster that the viewer does not know is weighed by the clues. */
export function forecast(view: View): Forecast {
  if (view.monster) return forecastAgainst(view, view.monster);
  const belief = suspicion(view.clues);
  const each = MONSTERS.map((monster) => ({ ...forecastAgainst(view, monster), monster }));
  const margin = sum(each.map((one) => one.margin * belief[one.monster]));
  return { ...defined(each[0]), margin };
}

/** The Kids' chance, if they deal this much more damage than is forecast. */
export const chanceWith = ({ margin, spread }: Forecast, more: number): number =>
  1 / (1 + Math.exp(-(margin + more) / spread));

export function kidsChance(view: View): number {
  const { phase, health, round } = view;
  if (phase === 'over') return Number(health === 0);
  if (phase === 'confront' && tally(view).damage >= health) return 1;
  if (phase === 'confront' && round === NIGHT_ROUNDS) return 0;
  return chanceWith(forecast(view), 0);
}
