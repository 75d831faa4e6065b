import { defined } from '#machines/core/defined.ts';
import { withoutOne } from '#machines/core/lists.ts';
import { logged } from '#machines/core/log.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { cardText } from './card-text.ts';
import { isCharm, isJunk, isPower } from './cards.ts';
import type { Cards, KidName, Location, MonsterCard, Power } from './cards.ts';
import { withDefence, withHealing, tally } from './confront.ts';
import { clueAt, clueFrom } from './clues.ts';
import { withCardOnTop } from './decks.ts';
import { withMirrorHanded, returnCards, vanishCards, withoutCards } from './inventory.ts';
import { kidNamed, type State } from './state.ts';
import { cardInPlay, chaseable, effectInPlay, isAimed, pickable, returns } from './targets.ts';
import { luckCardsLost, returnableItems, strengthOf, type Held } from './targets.ts';

function ruleOf(state: State, card: MonsterCard): RuleId {
  if (card === 'cat') return cite('lane-cat-effect');
  if (card === 'mirror') return cite('lane-mirror-effect');
  if (card === 'disaster') return cite('lane-disaster-effect');
  return {
    zombie: cite('lane-zombie-cards'),
    vampire: cite('lane-vampire-cards'),
    werewolf: cite('lane-werewolf-cards'),
  }[defined(state.monster)];
}

export function spend(state: State, card: MonsterCard): State {
  return { ...state, stash: withoutOne(state.stash, card), played: [...state.played, card] };
}

function vanishRule(state: State, kid: KidName, cards: Cards): RuleId {
  if (kid === 'stan') return cite('lane-stan');
  if (!state.night) return cite('lane-vanish');
  const spoils = tally(state).fromLuck > 0 && tally(withoutCards(state, kid, cards)).fromLuck === 0;
  if (spoils && cards.some(isCharm)) return cite('lane-deny-luck');
  return state.monster === 'zombie' ? cite('lane-zombie-vanish') : cite('lane-vanish');
}

function takeCards(state: State, kid: KidName, cards: Cards): State {
  const isReturn = returns(defined(effectInPlay(state)));
  if (!isReturn) return vanishCards(state, kid, cards, vanishRule(state, kid, cards));
  const rule = state.night ? cite('lane-night-return') : cite('lane-return');
  return returnCards(state, kid, cards, rule);
}

const noTarget = (state: State): State =>
  logged(state, cite('lane-no-target'), { type: 'noTarget' });

function applyPower(state: State, card: Power): State {
  const strength = strengthOf(state, card);
  const { effect, amount } = strength;
  if (isAimed(effect)) {
    const targets = effect === 'returnHand' ? chaseable(state) : pickable(state, effect);
    return targets.length > 0 ? { ...state, aims: amount } : noTarget(state);
  }
  if (effect === 'returnBestLuck' || effect === 'vanishWorstLuck') {
    const next = state.kids.reduce(
      (now, kid) => takeCards(now, kid.name, luckCardsLost(state, kid, strength)),
      state,
    );
    return next === state ? noTarget(state) : next;
  }
  if (effect !== 'heal') return withDefence(state, strength);
  const next = withHealing(state, amount);
  const gain = next.health - state.health;
  if (gain === 0) return noTarget(state);
  return logged(next, cite('lane-damage-stays'), { type: 'healed', amount: gain });
}

/** Plays a card. If it needs targets, `aims` says how many. */
export function play(state: State, card: MonsterCard): State {
  const rule = ruleOf(state, card);
  const text = cardText(state, card);
  const next = logged(spend(state, card), rule, { type: 'played', card, text });
  if (isPower(card)) return applyPower(next, card);
  if (!state.night) return { ...next, aims: 1 };
  const kid = defined(state.kids[0]).name;
  return logged(withMirrorHanded(next), rule, { type: 'cursed', kid, cards: ['mirror'] });
}

/** Aims the ladder, broken mirror or disaster in play at a location. */
export function place(state: State, location: Location): State {
  const card = defined(cardInPlay(state));
  const clue = clueAt(state, card, location, state.decks[location].cards);
  const rule = card === 'ladder' ? cite('lane-setup-ladders') : ruleOf(state, card);
  const withClue = { ...state, aims: 0, clues: [...state.clues, clue] };
  const next = logged(withClue, rule, { type: 'placed', card, location });
  if (isJunk(card)) return withCardOnTop(next, location, card);
  const closed = { location, until: state.round + state.components.disasterRounds };
  const visitors = state.kids.filter((kid) => kid.place === location);
  return visitors.reduce<State>(
    (now, kid) => returnCards(now, kid.name, returnableItems(kid), cite('lane-return')),
    { ...next, closed },
  );
}

export function take(state: State, { kid, card }: Held): State {
  const next = takeCards(state, kid, [card]);
  const aims = pickable(next).length > 0 ? state.aims - 1 : 0;
  const clues = state.night ? state.clues : [...state.clues, clueFrom(state, { kid, card })];
  return { ...next, aims, clues };
}

export function chase(state: State, kid: KidName): State {
  const next = takeCards(state, kid, returnableItems(defined(kidNamed(state, kid))));
  return { ...next, aims: chaseable(next).length > 0 ? state.aims - 1 : 0 };
}
