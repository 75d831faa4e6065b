import * as v from 'valibot';
import { defined } from '#machines/core/defined.ts';
import type { Refusal } from '#machines/core/game.ts';
import { unique } from '#machines/core/lists.ts';
import { moveWriter, type MoveIn } from '#machines/core/moves.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { abilityRule, guardOf } from './abilities.ts';
import { abilityText } from './card-text.ts';
import {
  CARDS,
  IS_OF_KIND,
  isOwnCard,
  KIDS,
  LOCATIONS,
  MONSTER_CARDS,
  MONSTERS,
  PLACES,
} from './cards.ts';
import type { MonsterCard } from './cards.ts';
import { ruleOf } from './influence.ts';
import { CARD_NAMES, PLACE_NAMES } from './names.ts';
import { isClosed, mayPeek } from './searching.ts';
import { kidNamed, type State } from './state.ts';
import { cardInPlay, chaseable, pickable, takingInPlay } from './targets.ts';

const move = moveWriter<State>();
const [Kid, Place] = [v.picklist(KIDS), v.picklist(PLACES)];
const IN_TOWN = LOCATIONS.map((place) => ({ place }));

// The chart gives these too, in phases that do not take the move.
export const PICK_A_KID = refuse(
  cite('lane-setup-kids'),
  'Each Kid player now picks a Kid that nobody has.',
);
export const AIM = refuse(
  cite('lane-influence-open'),
  'The Monster must now aim the card that it played.',
);
export const NO_PEEKING = refuse(
  cite('lane-no-peeking'),
  'Only a Kid with that ability may turn up a card, once in their own Search.',
);
export const NOT_THE_TREEHOUSE = refuse(
  cite('lane-no-treehouse-search'),
  'Nobody draws from the treehouse until Night.',
);

const SPENT: Partial<Record<MonsterCard, Refusal>> = {
  cat: refuse(cite('lane-black-cat'), 'The Day’s black cats have been played.'),
};
const GUARD_RULES = { return: cite('lane-pip'), vanish: cite('lane-stan-weapons') };

/** Why a card is not in the stash. The answer is the same whichever Monster is playing. */
function whyNotInStash(state: State, card: MonsterCard): Refusal | undefined {
  const isUnique = isOwnCard(card);
  if (isUnique && !state.played.includes(card)) {
    const reason = 'A Monster has only its own four cards, and only at Night.';
    return refuse(cite('lane-unique-cards'), reason);
  }
  if (state.night)
    return refuse(cite('lane-night-must-play'), 'That card is not in the Night stash.');
  if (isUnique || { ladder: 1, ...state.components.dayStash }[card] === 0) return undefined;
  return SPENT[card] ?? refuse(cite('lane-setup-stash'), 'That card is no longer in the stash.');
}

/** Legal moves are listed in this order. */
export const moves = {
  become: move(
    { monster: v.picklist(MONSTERS) },
    { candidates: () => MONSTERS.map((monster) => ({ monster })) },
  ),
  recruit: move(
    { kid: Kid },
    {
      candidates: () => KIDS.map((kid) => ({ kid })),
      check: (state, { kid }) => kidNamed(state, kid) && PICK_A_KID,
    },
  ),
  search: move(
    { place: Place },
    {
      candidates: () => IN_TOWN,
      check: (state, { place }) =>
        isClosed(state, place)
          ? refuse(cite('lane-disaster-effect'), `The disaster has shut the ${PLACE_NAMES[place]}.`)
          : undefined,
      otherwise: () => NOT_THE_TREEHOUSE,
    },
  ),
  draw: move(),
  stop: move(),
  peek: move({ blocked: (state) => (mayPeek(state) ? undefined : NO_PEEKING) }),
  decline: move(),
  nudge: move(
    { kid: Kid },
    {
      candidates: ({ kids }) =>
        kids.filter(({ turn }) => turn !== 'waiting').map(({ name }) => ({ kid: name })),
      otherwise: () => refuse(cite('lane-sally-targets'), 'Pick a Kid who has begun searching.'),
    },
  ),
  play: move(
    { card: v.picklist(MONSTER_CARDS) },
    {
      candidates: ({ stash }) => unique(stash).map((card) => ({ card })),
      otherwise: (state, { card }) => whyNotInStash(state, card),
    },
  ),
  place: move(
    { place: Place },
    {
      candidates: () => IN_TOWN,
      check: ({ decks }, { place }, { at }) =>
        at.includes('placeLadders') && decks[place].faceUp > 0
          ? refuse(cite('lane-setup-ladders'), 'The ladders must go on different decks.')
          : undefined,
      otherwise: (_state, _move, { at }) =>
        at.includes('placeLadders')
          ? refuse(cite('lane-ladders-on-top'), 'A ladder cannot go on the treehouse.')
          : refuse(cite('lane-treehouse-monster'), 'Aim it at one of the seven locations in town.'),
    },
  ),
  take: move(
    { kid: Kid, card: v.picklist(CARDS) },
    {
      candidates: (state) => pickable(state),
      otherwise(state, { kid: name, card }) {
        const [kid, { cards, fate }] = [kidNamed(state, name), takingInPlay(state)];
        if (!kid?.inventory.includes(card)) return AIM;
        const guard = IS_OF_KIND[cards](card) && guardOf(state, kid, card, fate);
        if (!guard)
          return refuse(cite('lane-items'), `This card cannot take the ${CARD_NAMES[card]}.`);
        const rule = abilityRule(state, guard.owner, GUARD_RULES[fate]);
        return refuse(rule, abilityText(state.components, guard.owner));
      },
    },
  ),
  chase: move(
    { kid: Kid },
    {
      candidates: (state) => chaseable(state).map(({ kid }) => ({ kid })),
      otherwise: (state) =>
        refuse(
          ruleOf(state, defined(cardInPlay(state))),
          'Pick a Kid with cards that it can take.',
        ),
    },
  ),
  deposit: move(),
  vote: move({ night: v.boolean() }, { candidates: () => [{ night: false }, { night: true }] }),
  unmask: move(),
  begin: move(),
  hypnotise: move(
    { discard: v.boolean() },
    { candidates: () => [{ discard: false }, { discard: true }] },
  ),
  confront: move(),
  // No state takes these. They are here so that a learner can try them.
  pass: move(),
  trade: move(),
  keep: move(),
  withdraw: move(),
};

export type Move = MoveIn<typeof moves>;
