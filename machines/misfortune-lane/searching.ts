import { defined } from '#machines/core/defined.ts';
import type { Seat } from '#machines/core/game.ts';
import { withoutOne } from '#machines/core/lists.ts';
import { logged, REVEALS } from '#machines/core/log.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { abilityRule, can, helpFor } from './abilities.ts';
import { IS_OF_KIND, isItem, isJunk, type Card, type KidName, type Place } from './cards.ts';
import { refillIfEmpty, topOf, withDiscardsShuffledIn, withoutTop } from './decks.ts';
import { withShuffledIn, withTopFaceUp } from './decks.ts';
import { withEmptyInventories, returnCards } from './inventory.ts';
import { withKid, inventories, kidNamed, searcher } from './state.ts';
import type { Kid, State, PublicState } from './state.ts';

/** Whether the disaster has this place shut in the current round. */
export function isClosed({ closed, round, night }: PublicState, place: Place): boolean {
  return !night && closed?.location === place && round <= closed.until;
}

/** The items that each of the Kids' abilities would keep from an encounter, and those left over. */
function splitByEncounter(
  state: PublicState,
  kid: Kid,
): { kept: [KidName, Card[]][]; lost: Card[] } {
  let lost: Card[] = kid.inventory.filter(isItem);
  const kept = helpFor(state, kid, 'keep').map(({ owner, ability }): [KidName, Card[]] => {
    const cards = lost.filter(IS_OF_KIND[ability.cards]).slice(0, ability.amount);
    lost = cards.reduce<Card[]>(withoutOne, lost);
    return [owner, cards];
  });
  return { kept, lost };
}

/** What an encounter would take from this Kid. */
export const atRisk = (state: PublicState, kid: Kid): Card[] => splitByEncounter(state, kid).lost;

function encounter(state: State, kid: Kid): State {
  const { name, inventory } = kid;
  const { kept, lost } = splitByEncounter(state, kid);
  const rule = state.night ? cite('lane-night-return') : cite('lane-return');
  const mixed = withShuffledIn(state, defined(kid.place), ['encounter']);
  const keeps = (now: State, cards: Card[], why: RuleId): State =>
    cards.length > 0 ? logged(now, why, { type: 'kept', kid: name, cards }) : now;
  const returned = returnCards(mixed, name, lost, rule);
  return kept.reduce(
    (now, [owner, cards]) => keeps(now, cards, abilityRule(state, owner, cite('lane-gus'))),
    keeps(returned, inventory.filter(isJunk), cite('lane-encounter-junk')),
  );
}

function ambush(state: State): State {
  const discards: Card[] = [...state.discards, ...inventories(state), 'ambush'];
  let next = withEmptyInventories(state);
  for (const { name, inventory: cards } of state.kids) {
    const rule = cards.some(isJunk) ? cite('lane-ambush-junk') : cite('lane-ambush');
    if (cards.length > 0) next = logged(next, rule, { type: 'discarded', kid: name, cards });
  }
  const event = { type: 'reshuffled', amount: discards.length } as const;
  next = withDiscardsShuffledIn({ ...next, discards });
  next = logged(next, cite('lane-ambush-reshuffle'), event);
  const kids = state.kids.filter(({ turn }) => turn === 'waiting').map(({ name }) => name);
  if (kids.length === 0) return next;
  return logged(next, cite('lane-ambush-later-kids'), { type: 'unharmed', kids });
}

function drawOne(state: State, kid: Kid, rule: RuleId): State {
  const { name } = kid;
  const place = defined(kid.place);
  const card = topOf(state, place);
  const seen = state.decks[place].faceUp > 0 ? undefined : REVEALS;
  const event = { type: 'drew', kid: name, card } as const;
  const drawn = (why: RuleId, change: Partial<Kid>): State =>
    logged(withKid(withoutTop(state, place), name, change), why, event, seen);

  if (card === 'ambush') return ambush(drawn(cite('lane-ambush'), { turn: 'caught' }));
  if (card === 'encounter') {
    const why = state.night ? cite('lane-night-encounter') : cite('lane-encounter');
    return encounter(drawn(why, { turn: 'caught' }), kid);
  }
  const [help] = isJunk(card) ? helpFor(state, kid, 'ignoreBadLuck') : [];
  const why = help ? abilityRule(state, help.owner, cite('lane-theo')) : rule;
  return refillIfEmpty(drawn(why, { inventory: [...kid.inventory, card] }));
}

/** Begins the next Kid's turn, with the one draw that is compulsory. */
export function search(state: State, place: Place): State {
  const kid = { ...defined(searcher(state)), place, turn: 'searching' as const };
  const begun = withKid(state, kid.name, kid);
  if (state.night) return drawOne(begun, kid, cite('lane-night-search'));
  const visited = state.kids.some((each) => each.place === place);
  const rule = visited ? cite('lane-same-location') : cite('lane-search');
  const there = logged(begun, rule, { type: 'went', kid: kid.name, place });
  return drawOne(there, kid, cite('lane-search'));
}

export function drawAgain(state: State): State {
  return drawOne(state, defined(searcher(state)), cite('lane-press-luck'));
}

export function stop(state: State): State {
  const { name } = defined(searcher(state));
  const stopped = withKid(state, name, { turn: 'stopped' });
  return logged(stopped, cite('lane-press-luck'), { type: 'stopped', kid: name });
}

export function mayPeek(state: State): boolean {
  const kid = defined(searcher(state));
  return can(state, kid, 'peek') && !kid.tired && state.decks[defined(kid.place)].faceUp === 0;
}

export function peek(state: State): State {
  const kid = defined(searcher(state));
  const place = defined(kid.place);
  const next = withKid(withTopFaceUp(state, place), kid.name, { tired: true });
  const card = topOf(state, place);
  const rule = abilityRule(state, kid.name, cite('lane-nora'));
  return logged(next, rule, { type: 'peeked', kid: kid.name, card }, REVEALS);
}

/** The Kid who can have another draw again, as Sally does. A box has at most one. */
export function nudger(state: PublicState): Kid | undefined {
  return state.kids.find((kid) => can(state, kid, 'nudge'));
}

/** That Kid, until they have used the ability this round. */
export function readyNudger(state: PublicState): Kid | undefined {
  const kid = nudger(state);
  return kid?.tired ? undefined : kid;
}

/** That Kid's seat, once a Kid has begun to search. They need not wait for their turn. */
export function nudgingSeats(state: PublicState): Seat[] {
  const kid = readyNudger(state);
  return kid && state.kids[0]?.turn !== 'waiting' ? [kid.seat] : [];
}

export function nudge(state: State, kid: KidName): State {
  const by = defined(nudger(state)).name;
  const rule = abilityRule(state, by, cite('lane-sally'));
  const nudged = logged(withKid(state, by, { tired: true }), rule, { type: 'nudged', kid, by });
  return drawOne(nudged, defined(kidNamed(nudged, kid)), cite('lane-sally-draw'));
}
