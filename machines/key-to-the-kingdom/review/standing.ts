// How near each Adventurer is to winning, from the turns that the rest of their quest should take.
import type { Seat } from '#machines/core/game.ts';
import { nth } from '#machines/core/lists.ts';
import { atlasOf } from '../atlas.ts';
import { planFor } from '../bots/planner.ts';
import type { Quest } from '../bots/quest.ts';
import type { Hazard } from '../components.ts';
import { GEAR, START, WORLDS, type World } from '../pieces.ts';
import type { State } from '../state.ts';
import { cardsOf, isWinningPair } from '../treasure.ts';

/** Rough lengths, in turns, of the parts of a quest that are still to begin. */
const TURNS = { location: 8, theft: 14, home: 12, cobra: 6, fromPit: 4, eight: 5, card: 0.4 };
/** With this many turns to go, an Adventurer stands at 0. */
const HOPELESS = 65;

/** Few plans are ever needed, since each has one goal and assumes all the Equipment. */
function turnsTo(state: State, place: string, quest: Quest): number {
  const plan = planFor(atlasOf(state), { quest, gear: GEAR, carriesTreasure: false, rivals: 1 });
  return plan.resting(plan.network.numberOf(place));
}

function turnsToSite(state: State, place: string, aim: NonNullable<Hazard['site']>): number {
  const goals = state.components.hazards.flatMap(({ site, ends }) => (site === aim ? ends : []));
  return turnsTo(state, place, { aim, goals });
}

function turnsToNearest(state: State, place: string, worlds: readonly World[]): number {
  const goalsIn = (world: World): string[] => [atlasOf(state).sole('location', world).id];
  return Math.min(
    ...worlds.map((world) => turnsTo(state, place, { aim: 'treasure', goals: goalsIn(world) })),
  );
}

/** To get one of these holders, wherever it is. Nobody knows which guarded holder has what. */
function turnsToGain(state: State, seat: Seat, wanted: readonly World[]): number {
  const { place } = nth(state.adventurers, seat);
  const { guarded, lost, adventurers } = state;
  const hits = guarded.filter((holder) => wanted.includes(holder)).length;
  const misses = (guarded.length - hits) / (hits + 1);
  const carriers = adventurers
    .filter(({ holders }) => holders.some((holder) => wanted.includes(holder)))
    .map((carrier) => atlasOf(state).at(carrier.place).world);
  const isLost = lost.some((holder) => wanted.includes(holder));
  if (hits > 0) return turnsToNearest(state, place, guarded) + misses * TURNS.location;
  if (isLost) return turnsToSite(state, place, 'wizard');
  return TURNS.theft + turnsToNearest(state, place, carriers);
}

function turnsToWin(state: State, seat: Seat): number {
  const { place, holders } = nth(state.adventurers, seat);
  const cards = cardsOf(state, seat);
  const hasCobra = cards.includes('cobra');
  if (isWinningPair(cards)) {
    const walk = hasCobra
      ? turnsToSite(state, place, 'snake-pit') + TURNS.fromPit
      : turnsTo(state, place, { aim: 'home', goals: [START] });
    return state.quick ? Math.min(walk, TURNS.eight) : walk;
  }
  const hasKey = cards.includes('key');
  const wanted = WORLDS.filter((holder) => {
    const card = state.hidden[holder];
    return !holders.includes(holder) && (hasKey ? card !== 'cobra' : card === 'key');
  });
  const lacksBoth = cards.every((card) => card === 'cobra');
  const finish = state.quick ? TURNS.eight : TURNS.home + (hasCobra ? TURNS.cobra : 0);
  return turnsToGain(state, seat, wanted) + (lacksBoth ? TURNS.location : 0) + finish;
}

export function standing(state: State): number[] {
  return state.adventurers.map(({ gear }, seat) => {
    if (seat === state.winner) return 1;
    const turns = turnsToWin(state, seat) + TURNS.card * (GEAR.length - gear.length);
    return Math.max(0, 1 - turns / HOPELESS);
  });
}
