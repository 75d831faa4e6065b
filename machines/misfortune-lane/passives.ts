import { withoutOne } from '#machines/core/lists.ts';
import { logged, REVEALS } from '#machines/core/log.ts';
import { cite } from '#machines/core/rule-id.ts';
import { isCharm, type Cards } from './cards.ts';
import { withDefence } from './confront.ts';
import { refillIfEmpty, topOf, withTopFaceUp, withoutTop } from './decks.ts';
import { forKidCount, type State } from './state.ts';

export function rot(state: State): State {
  const { luck, passives } = state.components;
  const cards = state.discards
    .filter(isCharm)
    .sort((a, b) => luck[a] - luck[b])
    .slice(0, forKidCount(state, passives.zombie));
  const discards = cards.reduce<Cards>(withoutOne, state.discards);
  const next = { ...state, discards, vanished: [...state.vanished, ...cards] };
  return logged(next, cite('lane-zombie-passive'), { type: 'rotted', cards });
}

export function howl(state: State): State {
  const amount = forKidCount(state, state.components.passives.werewolf);
  const next = withDefence(state, { effect: 'drain', amount });
  return logged(next, cite('lane-werewolf-passive'), { type: 'howled', amount });
}

export function revealTop(state: State): State {
  const event = { type: 'revealed', card: topOf(state, 'treehouse') } as const;
  return logged(withTopFaceUp(state, 'treehouse'), cite('lane-hypnosis-owner'), event, REVEALS);
}

export function hypnotise(state: State, discard: boolean): State {
  const card = topOf(state, 'treehouse');
  const rule = discard && card === 'ambush' ? cite('lane-hypnosis-ambush') : cite('lane-hypnosis');
  const next = logged(state, rule, { type: 'hypnotised', card, discard });
  if (!discard) return next;
  return refillIfEmpty({ ...withoutTop(next, 'treehouse'), discards: [...state.discards, card] });
}
