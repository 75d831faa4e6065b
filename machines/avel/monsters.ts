import { shuffle } from '#machines/core/chance.ts';
import { defined } from '#machines/core/defined.ts';
import { count, nth, replaced } from '#machines/core/lists.ts';
import { logged, REVEALS } from '#machines/core/log.ts';
import type { RuleId } from '#machines/core/rule-id.ts';
import { withActiveHero, withEnemy, withHidden, withTasks } from './changes.ts';
import type { Components } from './components.ts';
import { logForActive } from './log.ts';
import { enemiesOn, forPlayers, isBoss, toughnessLeft } from './lookups.ts';
import { CASTLE, COLOURS, type Colour, type Size } from './pieces.ts';
import type { Enemy, PublicState, State } from './state.ts';

export const sizeOf = (components: Components, token: number): Size =>
  nth(components.monsters, token).kind === 'big' ? 'big' : 'small';

export function monsterOn(components: Components, id: number, tile: number): Enemy {
  const { name, colour, toughness, black, purple, penalty = null } = nth(components.monsters, id);
  const kind = sizeOf(components, id);
  const figures = { toughness, damage: 0, black, purple, penalty };
  return { id, name, kind, colours: [colour], ...figures, tile, goal: CASTLE };
}

/** The three amphiozes or dugbeetles, one of each colour. */
export function bossTrio(
  state: PublicState,
  kind: 'amphioze' | 'dugbeetle',
  tile: number,
  goalOf: (colour: Colour) => number,
): Enemy[] {
  const { toughness, dice } = state.components[`${kind}s`];
  return COLOURS.map((colour, index) => ({
    id: -1 - index,
    name: `${colour} ${kind}`,
    kind,
    colours: [colour],
    toughness: forPlayers(state, toughness),
    damage: 0,
    ...dice[colour],
    penalty: null,
    tile,
    goal: goalOf(colour),
  }));
}

export function arrive(state: State, enemy: Enemy, rule: RuleId): State {
  const tile = defined(state.tiles[enemy.tile]);
  const next = { ...state, enemies: [...state.enemies, enemy] };
  return logged(next, rule, { type: 'appeared', enemy: enemy.name, tile }, REVEALS);
}

function rebuildPile(state: State, size: Size): State {
  const belongs = (token: number): boolean => sizeOf(state.components, token) === size;
  const [pile, chance] = shuffle(state.chance, state.discards.filter(belongs));
  return withHidden(
    { ...state, chance, discards: state.discards.filter((token) => !belongs(token)) },
    { [size]: pile },
  );
}

/** No monster comes if its pile and its discards are both empty. */
export function spawn(state: State, size: Size, tile: number, rule: RuleId): State {
  const stocked = state.hidden[size].length > 0 ? state : rebuildPile(state, size);
  const [token, ...rest] = stocked.hidden[size];
  if (token === undefined) return stocked;
  const monster = monsterOn(state.components, token, tile);
  return arrive(withHidden(stocked, { [size]: rest }), monster, rule);
}

function fillLairs(state: State, tile: number, rule: RuleId): State {
  const kind = state.tiles[tile];
  const open = kind ? state.components.tiles[kind].lairs.slice(count(state.seals, tile)) : [];
  return open.reduce((next, size) => spawn(next, size, tile, rule), state);
}

export const refillLairs = (state: State, rule: RuleId): State =>
  state.tiles.reduce(
    (next, _, tile) => (enemiesOn(state, tile).length > 0 ? next : fillLairs(next, tile, rule)),
    state,
  );

export function explore(state: State, tile: number, rule: RuleId): State {
  if (state.tiles[tile]) return state;
  const tiles = replaced(state.tiles, tile, nth(state.hidden.tiles, tile));
  return fillLairs({ ...state, tiles }, tile, rule);
}

/** Puts the active hero on a tile. If it was face down, its lairs are filled by `lairRule`. */
export function enterTile(
  state: State,
  tile: number,
  type: 'moved' | 'drove',
  rule: RuleId,
  lairRule: RuleId,
): State {
  const event = { type, tile: nth(state.hidden.tiles, tile) };
  const marks = state.tiles[tile] ? undefined : REVEALS;
  const moved = logForActive(withActiveHero(state, { tile }), rule, event, marks);
  return explore(moved, tile, lairRule);
}

/** A monster that falls leaves its token to be claimed. A boss's figure goes back in the box. */
export function removeEnemy(state: State, enemy: Enemy, by: 'battle' | 'ranged' | 'spirit'): State {
  const gone = { ...state, enemies: state.enemies.filter(({ id }) => id !== enemy.id) };
  return isBoss(enemy)
    ? gone
    : withTasks(gone, { kind: 'claim', seat: state.active, token: enemy.id, by });
}

export const damageEnemy = (state: State, { id, damage }: Enemy, amount: number): State =>
  withEnemy(state, id, { damage: damage + amount });

/** Damage from outside a battle, which earns no reward. */
export function strike(
  state: State,
  enemy: Enemy,
  amount: number,
  by: string,
  rule: RuleId,
): State {
  const struck = logged(state, rule, { type: 'struck', by, enemy: enemy.name, amount }, REVEALS);
  return amount < toughnessLeft(enemy)
    ? damageEnemy(struck, enemy, amount)
    : logged(removeEnemy(struck, enemy, 'ranged'), rule, { type: 'fell', enemy: enemy.name });
}
