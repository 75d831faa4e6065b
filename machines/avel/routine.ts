import { damageOf, tally } from './clash.ts';
import { enemyOf, toughnessLeft } from './lookups.ts';
import type { Move } from './moves.ts';
import type { Battle } from './state.ts';
import type { View } from './view.ts';

/** A roll and a draw are hoped for, and a story takes as long as its reader does. */
const KEEP_THEIR_TAP: readonly Move['type'][] = ['roll', 'feel', 'proceed'];

/** The way to settle a clash that no other way betters, unless a trick could still help. */
function plainResult(view: View, battle: Battle, legal: readonly Move[]): Move | undefined {
  const enemy = enemyOf(view, battle.enemy);
  const left = toughnessLeft(enemy);
  const results = legal.flatMap((move) => {
    if (move.type !== 'resolve') return [];
    const { dealt, taken } = damageOf(tally(battle, enemy), move.guard);
    return { move, dealt: Math.min(left, dealt), taken };
  });
  const best = results.find(({ dealt, taken }) =>
    results.every((other) => dealt >= other.dealt && taken <= other.taken),
  );
  const isPerfect = best?.dealt === left && best.taken === 0;
  return isPerfect || !legal.some(({ type }) => type === 'use') ? best?.move : undefined;
}

/** The step that decides nothing, if this is one. */
export function routine(view: View, legal: readonly Move[]): Move | undefined {
  if (view.battle && view.phase === 'rolled') return plainResult(view, view.battle, legal);
  const [only, other] = legal;
  return !only || other || KEEP_THEIR_TAP.includes(only.type) ? undefined : only;
}
