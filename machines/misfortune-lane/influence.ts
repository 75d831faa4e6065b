import { defined } from '#machines/core/defined.ts';
import { withoutOne } from '#machines/core/lists.ts';
import { logged } from '#machines/core/log.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { abilityRule, guardsAgainst } from './abilities.ts';
import { cardText } from './card-text.ts';
import { isCharm, isJunk, isOwnCard } from './cards.ts';
import type { KidName, Location, MonsterCard } from './cards.ts';
import { clueAt, clueFrom } from './clues.ts';
import type { Fate } from './components.ts';
import { tally, withResistance } from './confront.ts';
import { withCardOnTop } from './decks.ts';
import { effectsOf, type Effect, type Resistance } from './effects.ts';
import { returnCards, vanishCards, withMirrorHanded, withoutCards } from './inventory.ts';
import { kidNamed, type PublicState, type State } from './state.ts';
import { cardInPlay, chaseable, kidsMeant, pickable, seized } from './targets.ts';
import { struck, takingInPlay, type Held, type Loss } from './targets.ts';

const CARD_RULES = {
  ladder: cite('lane-setup-ladders'),
  mirror: cite('lane-mirror-effect'),
  cat: cite('lane-cat-effect'),
  disaster: cite('lane-disaster-effect'),
  zombie: cite('lane-zombie-cards'),
  vampire: cite('lane-vampire-cards'),
  werewolf: cite('lane-werewolf-cards'),
};

export function ruleOf({ monster }: PublicState, card: MonsterCard): RuleId {
  return CARD_RULES[isOwnCard(card) ? defined(monster) : card];
}

export function spend(state: State, card: MonsterCard): State {
  return { ...state, stash: withoutOne(state.stash, card), played: [...state.played, card] };
}

function vanishRule(state: State, { kid, cards }: Loss): RuleId {
  const [guard] = guardsAgainst(state, defined(kidNamed(state, kid)), 'vanish');
  if (guard) return abilityRule(state, guard.owner, cite('lane-stan'));
  if (!state.night) return cite('lane-vanish');
  const spoils = tally(state).fromLuck > 0 && tally(withoutCards(state, kid, cards)).fromLuck === 0;
  if (spoils && cards.some(isCharm)) return cite('lane-deny-luck');
  return state.monster === 'zombie' ? cite('lane-zombie-vanish') : cite('lane-vanish');
}

function takeCards(state: State, losses: readonly Loss[], fate: Fate): State {
  const returnRule = state.night ? cite('lane-night-return') : cite('lane-return');
  return losses.reduce(
    (now, loss) =>
      fate === 'return'
        ? returnCards(now, loss.kid, loss.cards, returnRule)
        : vanishCards(now, loss.kid, loss.cards, vanishRule(now, loss)),
    state,
  );
}

/** Sets a card or a passive power against the attack, or heals. At full health nothing happens. */
export function resist(state: State, effect: Resistance): State {
  const next = withResistance(state, effect);
  if (effect.effect !== 'heal') return next;
  const amount = next.health - state.health;
  return amount === 0 ? state : logged(next, cite('lane-damage-stays'), { type: 'healed', amount });
}

/** Gives the same state if the effect has nothing to act on. */
function apply(state: State, effect: Effect, rule: RuleId): State {
  switch (effect.effect) {
    case 'pick':
    case 'chase': {
      const targets = [...pickable(state, effect), ...chaseable(state, effect)];
      return targets.length > 0 ? { ...state, aims: effect.amount } : state;
    }
    case 'strike':
      return { ...state, aims: 1 };
    case 'seize':
      return takeCards(state, seized(state, effect), effect.fate);
    case 'curse': {
      if (!state.night) return { ...state, aims: 1 };
      const kid = defined(kidsMeant(state, effect.whom)[0]).name;
      return logged(withMirrorHanded(state, kid), rule, { type: 'cursed', kid, cards: ['mirror'] });
    }
    default:
      return resist(state, effect);
  }
}

/** Plays a card. If it needs targets, `aims` says how many. */
export function play(state: State, card: MonsterCard): State {
  const rule = ruleOf(state, card);
  const text = cardText(state, card);
  const played = logged(spend(state, card), rule, { type: 'played', card, text });
  const next = effectsOf(state, card).reduce((now, effect) => apply(now, effect, rule), played);
  return next === played ? logged(next, cite('lane-no-target'), { type: 'noTarget' }) : next;
}

/** Aims the card in play at a location: it goes on top of the deck, or strikes there. */
export function place(state: State, location: Location): State {
  const card = defined(cardInPlay(state));
  const clue = clueAt(state, card, location, state.decks[location].cards);
  const withClue = { ...state, aims: 0, clues: [...state.clues, clue] };
  const next = logged(withClue, ruleOf(state, card), { type: 'placed', card, location });
  if (isJunk(card)) return withCardOnTop(next, location, card);
  const closed = { location, until: state.round + state.components.disasterRounds };
  return takeCards({ ...next, closed }, struck(state, card, location), takingInPlay(state).fate);
}

export function take(state: State, { kid, card }: Held): State {
  const next = takeCards(state, [{ kid, cards: [card] }], takingInPlay(state).fate);
  const aims = pickable(next).length > 0 ? state.aims - 1 : 0;
  const clues = state.night ? state.clues : [...state.clues, clueFrom(state, { kid, card })];
  return { ...next, aims, clues };
}

export function chase(state: State, kid: KidName): State {
  const losses = chaseable(state).filter((loss) => loss.kid === kid);
  const next = takeCards(state, losses, takingInPlay(state).fate);
  return { ...next, aims: chaseable(next).length > 0 ? state.aims - 1 : 0 };
}
