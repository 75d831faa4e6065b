import { count, range, sum, unique } from '#machines/core/lists.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { isDanger, isOwnCard, ITEMS, JUNK, LOCATIONS, PLACES } from './cards.ts';
import { DAY_ROUNDS } from './components.ts';
import { fullHealth } from './confront.ts';
import { CARD_NAMES, PLACE_NAMES } from './names.ts';
import { inventories, kidCount, searcher, type State } from './state.ts';
import { hasReached, playsLeft, type Phase } from './statechart.ts';
import { effectInPlay } from './targets.ts';

/** Cards or health that the box cannot supply. A widget shows these to its reader. */
export function brokenCounts(state: State): string[] {
  const { components, decks, discards } = state;
  const broken: string[] = [];
  const breaks = (rule: RuleId, what: string): number => broken.push(`${what} (${rule}).`);
  const inDecks = PLACES.map((place) => decks[place].cards);
  const cards = inventories(state).concat(...inDecks, discards, state.vanished);

  for (const item of ITEMS) {
    const boxed = sum(LOCATIONS.map((location) => components.locations[location][item] ?? 0));
    if (count(cards, item) !== boxed + count(state.borrowed, item)) {
      broken.push(`Our box has exactly ${boxed} of the ${CARD_NAMES[item]}.`);
    }
  }
  for (const junk of JUNK) {
    const beingAimed = state.aims > 0 && state.played.at(-1) === junk ? 1 : 0;
    if (count(cards, junk) !== count(state.played, junk) - beingAimed) {
      broken.push(`A ${CARD_NAMES[junk]} has been lost, or was never played.`);
    }
  }
  for (const location of LOCATIONS) {
    if (count(decks[location].cards, 'encounter') === 1) continue;
    breaks(cite('lane-encounter-count'), `The ${PLACE_NAMES[location]} needs one encounter`);
  }
  if (count(cards, 'ambush') !== 1 || ![...decks.treehouse.cards, ...discards].includes('ambush')) {
    breaks(cite('lane-setup-treehouse'), 'The treehouse needs its one Ambush');
  }
  if (decks.treehouse.cards.length === 0) breaks(cite('lane-empty-deck'), 'The deck is empty');
  if (state.health < 0 || state.health > fullHealth(state)) {
    broken.push(`Against ${state.kids.length} Kids, health is at most ${fullHealth(state)}.`);
  }
  return broken;
}

function kidsAreSound(state: State, phase: Phase): boolean {
  const { kids, seats, night } = state;
  const expected = range(kidCount(state)).map((index) => Math.min(index + 1, seats - 1));
  const taken = kids.map(({ seat }) => seat).sort();
  return (
    (taken.length === expected.length) === hasReached(phase, 'placeLadders') &&
    taken.every((seat, index) => seat === expected[index]) &&
    unique(kids.map(({ name }) => name)).length === kids.length &&
    !inventories(state).some(isDanger) &&
    kids.every(({ turn, place, inventory }) =>
      turn === 'waiting' ? inventory.length === 0 : place && (place === 'treehouse') === night,
    )
  );
}

/** Whether the state has what this phase's moves, bots and drawing rely on. */
function suitsPhase(state: State, phase: Phase): boolean {
  const { night, round, stash } = state;
  const isSetUp = hasReached(phase, night ? 'hypnosis' : 'daySearch');
  const hasSearched = hasReached(phase, night ? 'nightSally' : 'daySally');
  const hasPlayed = hasReached(phase, night ? 'nightChase' : 'dayPlace');
  const isAiming = hasPlayed && !hasReached(phase, night ? 'confront' : 'deposit');
  return (
    night === hasReached(phase, 'dusk') &&
    (state.monster !== null || phase === 'chooseMonster') &&
    isSetUp === round > 0 &&
    hasSearched === (isSetUp && !searcher(state)) &&
    (night || round <= DAY_ROUNDS - (phase === 'discussion' ? 1 : 0)) &&
    (phase !== 'hypnosis' || state.decks.treehouse.faceUp > 0) &&
    isAiming === state.aims > 0 &&
    (phase !== 'nightChase' || effectInPlay(state)?.effect === 'chase') &&
    state.votes.every((seat, index) => seat === index + 1) &&
    stash.every((card) =>
      night ? isOwnCard(card) || card in state.components.nightStash : !isOwnCard(card),
    ) &&
    !(isSetUp && stash.includes('ladder')) &&
    stash.length - count(stash, 'ladder') >= playsLeft(state, phase)
  );
}

export function brokenInvariants(state: State, phase: Phase): string[] {
  const broken = brokenCounts(state);
  if (!kidsAreSound(state, phase)) broken.push('The Kids do not match the players.');
  if (!suitsPhase(state, phase)) broken.push('The table does not match the step of the round.');
  return broken;
}
