import { defined } from '#machines/core/defined.ts';
import { expand } from '#machines/core/lists.ts';
import { damageOf, tally, type Tally } from '../clash.ts';
import { FACES } from '../pieces.ts';
import { hurtBoss, withDial } from './bosses.ts';
import type { Battle, State } from './state.ts';

const NO_SYMBOLS: Tally = { attack: 0, defence: 0, spell: 0, threat: 0, block: 0 };

export const battleOf = ({ battle }: State): Battle => defined(battle);

const withBattle = (state: State, change: Partial<Battle>): State => ({
  ...state,
  battle: { ...battleOf(state), ...change },
});

export const beginBattle = (state: State, boss: number | null): State => ({
  ...state,
  battle: { boss, clash: 0, rolled: NO_SYMBOLS, dealt: 0, taken: 0 },
});

/** The symbols on the table, with any that the Moon Monster's token adds. */
export function symbolsIn(state: State, { threat, block, ...own }: Tally): Tally {
  const penalty = battleOf(state).boss === null ? null : (state.pair?.permanent ?? null);
  const faces = expand(FACES, { attack: threat, defence: block });
  const dice = faces.map((face) => ({ colour: 'black' as const, face }));
  return tally({ dice, added: expand(FACES, own) }, { penalty });
}

export const rollClash = (state: State, dice: Tally): State =>
  withBattle(state, { clash: battleOf(state).clash + 1, rolled: symbolsIn(state, dice) });

/** `guard` spells count as defences. */
export function dealDamage(state: State, guard: number): State {
  const { boss, rolled } = battleOf(state);
  const damage = damageOf(rolled, guard);
  const next = withBattle(state, damage);
  return boss === null ? next : hurtBoss(next, boss, damage.dealt);
}

export function bossIsDown(state: State): boolean {
  const { boss } = battleOf(state);
  return boss !== null && state.dials[boss] === 0;
}

export function defeatEnemy(state: State): State {
  const { boss } = battleOf(state);
  return boss === null ? state : withDial(state, boss, 0);
}
