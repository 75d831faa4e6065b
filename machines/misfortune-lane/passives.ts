import { defined } from '#machines/core/defined.ts';
import { withoutOne } from '#machines/core/lists.ts';
import { logged, REVEALS } from '#machines/core/log.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { passiveText } from './card-text.ts';
import { isCharm, type Cards } from './cards.ts';
import type { Passive } from './components.ts';
import { refillIfEmpty, topOf, withTopFaceUp, withoutTop } from './decks.ts';
import { passiveOf } from './effects.ts';
import { resist } from './influence.ts';
import type { State } from './state.ts';

const OUR_PASSIVES: Partial<Record<Passive, RuleId>> = {
  rot: cite('lane-zombie-passive'),
  hypnosis: cite('lane-hypnosis-owner'),
  drain: cite('lane-werewolf-passive'),
};

export const passiveRule = (passive: Passive): RuleId =>
  OUR_PASSIVES[passive] ?? cite('lane-passive');

export function hasHypnosis(state: State): boolean {
  return passiveOf(state, defined(state.monster)).effect === 'hypnosis';
}

function rot(state: State, amount: number): State {
  const { luck } = state.components;
  const cards = state.discards
    .filter(isCharm)
    .sort((a, b) => luck[a] - luck[b])
    .slice(0, amount);
  const discards = cards.reduce<Cards>(withoutOne, state.discards);
  const next = { ...state, discards, vanished: [...state.vanished, ...cards] };
  return logged(next, passiveRule('rot'), { type: 'rotted', cards });
}

/** Hypnosis only turns up its card here, since the Monster then has a choice to make. */
export function usePassive(state: State): State {
  const monster = defined(state.monster);
  const { effect, amount } = passiveOf(state, monster);
  if (effect === 'hypnosis') return revealTop(state);
  if (effect === 'rot') return rot(state, amount);
  const event = { type: 'resisted', passive: effect, text: passiveText(state, monster) } as const;
  return resist(logged(state, passiveRule(effect), event), { effect, amount });
}

function revealTop(state: State): State {
  const event = { type: 'revealed', card: topOf(state, 'treehouse') } as const;
  return logged(withTopFaceUp(state, 'treehouse'), passiveRule('hypnosis'), event, REVEALS);
}

export function hypnotise(state: State, discard: boolean): State {
  const card = topOf(state, 'treehouse');
  const rule = discard && card === 'ambush' ? cite('lane-hypnosis-ambush') : cite('lane-hypnosis');
  const next = logged(state, rule, { type: 'hypnotised', card, discard });
  if (!discard) return next;
  return refillIfEmpty({ ...withoutTop(next, 'treehouse'), discards: [...state.discards, card] });
}
