import { defined } from '#machines/core/defined.ts';
import { expand } from '#machines/core/lists.ts';
import { logged, REVEALS } from '#machines/core/log.ts';
import { cite } from '#machines/core/rule-id.ts';
import { passiveText } from './card-text.ts';
import { SHARED_CARDS, UNIQUE_CARDS, type Card, type Monster, type MonsterCard } from './cards.ts';
import { DAY_ROUNDS, type Components } from './components.ts';
import { fullHealth } from './confront.ts';
import { withShuffledIn } from './decks.ts';
import { passiveOf } from './effects.ts';
import { passiveRule } from './passives.ts';
import { readyForRound } from './rounds.ts';
import { type State } from './state.ts';

/** The encounters that a treehouse deck of this size gains. The Ambush counts towards its size. */
export function encountersFor({ encountersFrom }: Components, size: number): number {
  return encountersFrom.filter((from) => size >= from).length;
}

export function nightStash(components: Components, monster: Monster): MonsterCard[] {
  return [...expand(SHARED_CARDS, components.nightStash), ...UNIQUE_CARDS[monster]];
}

export function endDay(state: State): State {
  const amount = DAY_ROUNDS - state.round;
  if (amount === 0) return logged(state, cite('lane-day-length'), { type: 'nightfell' });
  return logged(state, cite('lane-night-no-extra'), { type: 'skipped', amount });
}

export function unmask(state: State): State {
  const monster = defined(state.monster);
  return logged(state, cite('lane-night-reveal'), { type: 'unmasked', monster }, REVEALS);
}

export function rebuildStash(state: State): State {
  const amount = state.stash.length;
  const monster = defined(state.monster);
  const stash = nightStash(state.components, monster);
  const passive = passiveOf(state, monster).effect;
  const own = { type: 'empowered', passive, text: passiveText(state, monster) } as const;
  const next =
    amount > 0 ? logged(state, cite('lane-day-leftovers'), { type: 'forfeited', amount }) : state;
  const event = { type: 'stashed', cards: stash } as const;
  const stashed = logged({ ...next, stash }, cite('lane-night-stash'), event);
  return logged(stashed, passiveRule(passive), own);
}

export function clearTown(state: State): State {
  const next = { ...state, night: true, round: 0, votes: [], kids: readyForRound(state.kids) };
  return logged(next, cite('lane-night-clear'), { type: 'cleared' });
}

export function addEncounters(state: State): State {
  const size = state.decks.treehouse.cards.length;
  const added = encountersFor(state.components, size);
  const next = withShuffledIn(state, 'treehouse', Array<Card>(added).fill('encounter'));
  return logged(next, cite('lane-night-encounter-count'), { type: 'encounters', size, added });
}

export function setHealth(state: State): State {
  const health = fullHealth(state);
  const event = { type: 'health', kids: state.kids.length, health } as const;
  return logged({ ...state, health }, cite('lane-health'), event);
}
