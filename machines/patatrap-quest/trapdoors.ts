import { count, nth, replaced } from '#machines/core/lists.ts';
import { REVEALS } from '#machines/core/log.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { seeTopCard } from './clash.ts';
import type { Token, Trapdoor } from './components.ts';
import { owedToken, take, treasureFor, withTigers } from './items.ts';
import { logForActive } from './log.ts';
import { isTaken, neighbours, nextTorch } from './ring.ts';
import {
  withDaredevil,
  current,
  type Obstacle,
  type Place,
  type SideTower,
  type State,
} from './state.ts';

export const TRAPDOOR_RULES: Record<Trapdoor, RuleId> = {
  sword: cite('patatrap-sword'),
  bow: cite('patatrap-bow'),
  garlic: cite('patatrap-item-trapdoors'),
  potion: cite('patatrap-item-trapdoors'),
  cat: cite('patatrap-item-trapdoors'),
  purse: cite('patatrap-item-trapdoors'),
  gesundheit: cite('patatrap-gesundheit'),
  treasure: cite('patatrap-treasure'),
  moon: cite('patatrap-moon'),
  crystal: cite('patatrap-crystal'),
  broom: cite('patatrap-broom'),
  thief: cite('patatrap-thief'),
  jester: cite('patatrap-jester'),
  ghost: cite('patatrap-ghost'),
  gargoyle: cite('patatrap-side-towers'),
  raven: cite('patatrap-side-towers'),
  passage: cite('patatrap-secret-passage'),
};

/** The token that a trapdoor simply gives. */
export const GIFTS: Partial<Record<Trapdoor, Token>> = {
  sword: 'sword',
  bow: 'bow',
  garlic: 'garlic',
  potion: 'potion',
  cat: 'cat',
  purse: 'silver',
};

const OBSTACLE_RULES: Record<Obstacle, RuleId> = {
  full: cite('patatrap-full-board'),
  noneLeft: cite('patatrap-impossible'),
  noItems: cite('patatrap-impossible'),
  noCats: cite('patatrap-impossible'),
  towerTaken: cite('patatrap-side-tower-taken'),
  noTorch: cite('patatrap-ghost-chain'),
};

function spaceOf(state: State): number {
  const { place } = current(state);
  if (typeof place !== 'number') throw new Error(`There is no trapdoor at the ${place}`);
  return place;
}

export function underfoot(state: State): Trapdoor {
  return nth(state.trapdoors, spaceOf(state));
}

export function open(state: State): State {
  const space = spaceOf(state);
  const trapdoor = underfoot(state);
  const next = { ...state, seen: replaced(state.seen, space, true), owed: GIFTS[trapdoor] ?? null };
  const marks = state.seen[space] ? undefined : REVEALS;
  return logForActive(next, TRAPDOOR_RULES[trapdoor], { type: 'opened', space, trapdoor }, marks);
}

export function takeOwed(state: State): State {
  return take(state, owedToken(state), TRAPDOOR_RULES[underfoot(state)]);
}

export function blocked(state: State, by: Obstacle): State {
  return logForActive({ ...state, owed: null }, OBSTACLE_RULES[by], { type: 'blocked', by });
}

export function openChest(state: State): State {
  const owed = state.roll && treasureFor(state.components, state.roll.yellow);
  if (owed) return { ...state, owed };
  return logForActive(state, cite('patatrap-treasure-wake'), { type: 'emptyChest' });
}

export function swapNeighbours(state: State): State {
  const [a, b] = neighbours(state);
  const swap = <T>(list: readonly T[]): T[] =>
    replaced(replaced(list, a, nth(list, b)), b, nth(list, a));
  const next = { ...state, trapdoors: swap(state.trapdoors), seen: swap(state.seen) };
  return logForActive(next, cite('patatrap-jester'), { type: 'swapped', spaces: [a, b] });
}

function send(state: State, to: Place): State {
  const rule = TRAPDOOR_RULES[underfoot(state)];
  return logForActive(withDaredevil(state, { place: to }), rule, { type: 'sent', to });
}

export function goToSideTower(state: State, tower: SideTower): State {
  return isTaken(state, tower) ? blocked(state, 'towerTaken') : send(state, tower);
}

export function flee(state: State): State {
  const space = spaceOf(state);
  return { ...send(state, nextTorch(state) ?? space), ghosts: [...state.ghosts, space] };
}

export function takePassage(state: State): State {
  return send(state, 'tower');
}

export function flipCats(state: State): State {
  const { items } = current(state);
  const cats = count(items, 'cat');
  if (cats === 0) return blocked(state, 'noCats');
  const next = withDaredevil(state, { items: withTigers(items) });
  return logForActive(next, cite('patatrap-moon'), { type: 'flipped', cats });
}

export function peek(state: State): State {
  const rule = cite('patatrap-crystal');
  return seeTopCard(logForActive(state, rule, { type: 'peeked' }), rule);
}

export function flyOn(state: State): State {
  return logForActive({ ...state, roll: null, ghosts: [] }, cite('patatrap-broom'), {
    type: 'flew',
  });
}
