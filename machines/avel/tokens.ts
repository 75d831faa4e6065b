import * as v from 'valibot';
import { defined } from '#machines/core/defined.ts';
import { nth } from '#machines/core/lists.ts';
import { logged } from '#machines/core/log.ts';
import { withTaskDone } from './changes.ts';
import { currentTask } from './lookups.ts';
import { modulesOf } from './modules/index.ts';
import type { TokenUse } from './modules/module.ts';
import { move } from './move-parts.ts';
import type { PublicState, State } from './state.ts';

/** What becomes of a defeated monster's token. */

const usesInPlay = (state: PublicState): TokenUse[] =>
  modulesOf(state).flatMap(({ tokenUse }) => tokenUse ?? []);

export const usesOfToken = (state: PublicState): TokenUse[] =>
  usesInPlay(state).filter((use) => !use.declines(state, currentTask(state, 'claim')));

/** `as` is left out when the token has only one use. */
export function useToken(state: State, as?: TokenUse['as']): State {
  const use = defined(usesOfToken(state).find((each) => !as || each.as === as));
  return use.take(withTaskDone(state), currentTask(state, 'claim'));
}

export function discardToken(state: State): State {
  const task = currentTask(state, 'claim');
  const next = { ...withTaskDone(state), discards: [...state.discards, task.token] };
  const rule = usesInPlay(state)[0]?.declines(state, task);
  const enemy = nth(state.components.monsters, task.token).name;
  return rule ? logged(next, rule, { type: 'discarded', enemy }) : next;
}

export const tokenMoves = {
  claim: move(
    { as: v.picklist(['trophy', 'charge']) },
    { candidates: (state) => usesOfToken(state).map(({ as }) => ({ as })) },
  ),
};
