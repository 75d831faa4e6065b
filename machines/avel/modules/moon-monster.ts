import { shuffle } from '#machines/core/chance.ts';
import { defined } from '#machines/core/defined.ts';
import type { Seat } from '#machines/core/game.ts';
import { nth, range, unique } from '#machines/core/lists.ts';
import { logged, REVEALS } from '#machines/core/log.ts';
import { cite } from '#machines/core/rule-id.ts';
import { withEnemy, withHidden } from '../changes.ts';
import type { Components } from '../components.ts';
import { distance, line } from '../geography.ts';
import { stun, wound } from '../heroes.ts';
import { heroOf, isBoss, landOf, type Seated } from '../lookups.ts';
import { spawn } from '../monsters.ts';
import type { Size } from '../pieces.ts';
import type { Enemy, PublicState, State } from '../state.ts';
import { theBeast } from './beast.ts';
import type { Quest } from './module.ts';

type Immediate = Components['moonMonster']['immediate'][number];
type Pair = NonNullable<PublicState['pair']>;

export const EFFECT_RULES = {
  spitting: cite('avel-spitting'),
  thunder: cite('avel-thunderous-attack'),
  deceit: cite('avel-deceitful-hit'),
  ally: cite('avel-ally-from-inside'),
};

const bossOf = ({ enemies }: PublicState): Enemy => defined(enemies.find(isBoss));

function shuffleTokens(state: State): State {
  const { moonMonster } = state.components;
  const [immediate, once] = shuffle(state.chance, range(moonMonster.immediate.length));
  const [permanent, chance] = shuffle(once, range(moonMonster.permanent.length));
  return withHidden({ ...state, chance }, { immediate, permanent });
}

/** What a pair of tokens makes of the Moon Monster. */
export function formOf(
  { moonMonster }: Components,
  pair: Pair,
): Pick<Enemy, 'colours' | 'black' | 'purple' | 'penalty'> {
  const one = nth(moonMonster.immediate, pair.immediate);
  const other = nth(moonMonster.permanent, pair.permanent);
  return {
    colours: unique([one.colour, other.colour]),
    black: Math.min(2, one.black + other.black),
    purple: Math.min(3, one.purple + other.purple),
    penalty: other.effect,
  };
}

function tilesHit(state: PublicState, from: number, { effect, direction }: Immediate): number[] {
  const land = landOf(state);
  if (effect === 'spitting') return line(land, from, defined(direction));
  if (effect === 'thunder') return [from, ...nth(land.near, from)];
  if (effect === 'ally') return [];
  const tiles = state.heroes.map(({ tile }) => tile);
  const nearest = Math.min(...tiles.map((tile) => distance(land, from, tile)));
  return unique(tiles.filter((tile) => distance(land, from, tile) === nearest));
}

export const allySize = ({ heroes }: Seated): Size => (heroes.length <= 2 ? 'small' : 'big');

export function immediateEffect(state: State): State {
  const from = bossOf(state).tile;
  const token = nth(state.components.moonMonster.immediate, defined(state.pair).immediate);
  const { effect, direction } = token;
  const [rule, tiles] = [EFFECT_RULES[effect], tilesHit(state, from, token)];
  const next = logged(state, cite('avel-immediate-effects'), {
    type: 'lashed',
    effect,
    ...(direction && { direction }),
    tiles,
  });
  if (effect === 'ally') return spawn(next, allySize(state), from, rule);
  const hit = (before: State, seat: Seat): State => {
    const hurt = wound(logged(before, rule, { type: 'hurt', seat, amount: 1 }), seat, 1);
    return heroOf(hurt, seat).toughness > 0 ? hurt : stun(hurt, seat);
  };
  return state.heroes.reduce(
    (before, { tile }, seat) => (tiles.includes(tile) ? hit(before, seat) : before),
    next,
  );
}

export function drawTokens(before: State): State {
  const state = before.hidden.immediate.length > 0 ? before : shuffleTokens(before);
  const { immediate, permanent } = state.hidden;
  const pair = { immediate: nth(immediate, 0), permanent: nth(permanent, 0) };
  const piles = { immediate: immediate.slice(1), permanent: permanent.slice(1) };
  const drawn = withHidden({ ...state, pair }, piles);
  const form = formOf(state.components, pair);
  const { colours, black, purple } = form;
  return logged(
    withEnemy(drawn, bossOf(state).id, form),
    cite('avel-moon-monster-tokens'),
    { type: 'changedForm', colours, black, purple },
    REVEALS,
  );
}

export const moonMonster: Quest = {
  rules: {
    goal: cite('avel-moon-monster'),
    setup: cite('avel-moon-monster-setup'),
    round: cite('avel-moon-monster-round'),
    bossMove: cite('avel-moon-monster-round'),
    battle: cite('avel-moon-monster-battle'),
    sharedTile: cite('avel-moon-monster-shared-tile'),
    traps: cite('avel-moon-monster-defences'),
    walls: cite('avel-moon-monster-defences'),
    victory: cite('avel-moon-monster-victory'),
    defeat: cite('avel-moon-monster-victory'),
  },
  setUp: shuffleTokens,
  hasCrater: true,
  bosses: {
    rule: cite('avel-moon-monster-arrives'),
    figures: (state) => [{ ...theBeast(state), name: 'Moon Monster', kind: 'moonMonster' }],
  },
};
