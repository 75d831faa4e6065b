import { defined } from '#machines/core/defined.ts';
import { nth, replaced } from '#machines/core/lists.ts';
import { logged, REVEALS } from '#machines/core/log.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import type { Effect } from './components.ts';
import { clear } from './dice.ts';
import { familiarsOf, isInactive, isWaiting, withPieces } from './pieces.ts';
import { cardAt, ROWS, siteOf, spotOf, underDragon, type Spot } from './places.ts';
import { SORCERER, type Card, type Place, type State } from './state.ts';

const filledPlace = ({ filled }: State): Place => defined(filled).place;

function filledAs<Kind extends Spot['kind']>(state: State, kind: Kind): Spot & { kind: Kind } {
  const spot = spotOf(filledPlace(state));
  const isKind = (each: Spot): each is Spot & { kind: Kind } => each.kind === kind;
  if (!isKind(spot)) throw new Error(`A ${spot.kind} was filled, and not a ${kind}`);
  return spot;
}

const filledCard = (state: State): Card => defined(cardAt(state, filledPlace(state)));

export const filledKind = (state: State): Spot['kind'] => spotOf(filledPlace(state)).kind;

/** A Spell that has joined the heroes' cards casts nothing. */
export function spellCast(state: State): Effect | null {
  const place = filledPlace(state);
  return spotOf(place).side === 'sorcerer' ? (cardAt(state, place)?.effect ?? null) : null;
}

export function logCompleted(state: State): State {
  const { side } = filledAs(state, 'card');
  const rule = side === 'heroes' ? cite('rush-complete') : cite('rush-cast');
  return logged(state, rule, { type: 'completed', side, site: siteOf(state, filledPlace(state)) });
}

export function freePieces(state: State): State {
  return { ...clear(state, filledPlace(state)), filled: null };
}

export function activate(state: State): State {
  const { owner: seat } = filledAs(state, 'home');
  const player = nth(state.players, seat);
  const index = player.pieces.findIndex(isInactive);
  const used = familiarsOf(player).find(isInactive)?.used ?? false;
  const both = player.pieces.some(isWaiting);
  const rule = (): RuleId => {
    if (both) return cite('rush-both-familiars');
    if (used) return cite('rush-reactivate');
    return seat === SORCERER ? cite('rush-coffer-one') : cite('rush-activate');
  };
  const familiar = { kind: 'familiar', active: true, used, space: null } as const;
  const turned = withPieces(state, seat, replaced(player.pieces, index, familiar));
  return logged(turned, rule(), { type: 'activated', seat, both });
}

export function pushDragon(state: State): State {
  const moved = state.dragon > 0;
  const rule = moved ? cite('rush-dragon-back') : cite('rush-dragon-tile');
  const dragon = Math.max(0, state.dragon - 1);
  return logged({ ...state, dragon }, rule, { type: 'dragonPushed', moved });
}

export function advanceDragon(state: State): State {
  const next = { ...state, dragon: state.dragon + 1 };
  const blocked = underDragon(next);
  const site = blocked ? siteOf(next, blocked) : null;
  return logged(next, cite('rush-spell-dragon'), { type: 'dragonAdvanced', site });
}

export function blowDiceOff(state: State): State {
  const aim = state.filled?.aim ?? null;
  if (aim === null) return logged(state, cite('rush-spell-no-target'), { type: 'fizzled' });
  const target = nth(ROWS.heroes, aim);
  const site = siteOf(state, target);
  const next = logged(state, cite('rush-remove-how-many'), { type: 'blownOff', site });
  return clear(next, target, cite('rush-familiar-spells'));
}

export function addToHeroesDeck(state: State): State {
  const decks = { ...state.decks, heroes: [filledCard(state), ...state.decks.heroes] };
  return logged({ ...state, decks }, cite('rush-added-card'), { type: 'cursed' });
}

export function discard(state: State): State {
  return { ...state, discards: [...state.discards, filledCard(state)] };
}

/** Takes the pieces back, and turns up the next card in the gap. */
export function replaceCard(state: State): State {
  const { side, slot } = filledAs(state, 'card');
  const card = nth(state.decks[side], 0);
  const deck = state.decks[side].slice(1);
  const drawn = {
    ...freePieces(state),
    decks: { ...state.decks, [side]: deck },
    rows: { ...state.rows, [side]: replaced(state.rows[side], slot, card) },
  };
  const rule = deck.length > 0 ? cite('rush-complete') : cite('rush-last-card');
  return logged(drawn, rule, { type: 'drew', side, card, left: deck.length }, REVEALS);
}
