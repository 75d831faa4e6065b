import type { Refusal, Seat } from '#machines/core/game.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import type { Position } from '#machines/core/statechart.ts';
import { isPower, LOCATIONS, type Card, type KidName, type MonsterCard } from './cards.ts';
import type { Place } from './cards.ts';
import { MONSTER_SEAT } from './components.ts';
import { legalMoves } from './legal-moves.ts';
import { CARD_NAMES, nameOf, PLACE_NAMES } from './names.ts';
import { leader, nudger, phaseOf, type Phase } from './phase.ts';
import { kidNamed, searcher, type Move, type State } from './state.ts';
import { effectInPlay, isProtected, returns } from './targets.ts';

const AIM = refuse(
  cite('lane-influence-open'),
  'The Monster must now aim the card that it played.',
);
const PRESS = refuse(cite('lane-press-luck'), 'The Kid who is searching must draw again or stop.');
const SALLY = refuse(
  cite('lane-sally-per-round'),
  'Sally first says whether a Kid draws once more.',
);

/** What play is waiting for, said to anyone who tries something else. */
const WAITING: Record<Phase, Refusal> = {
  chooseMonster: refuse(
    cite('lane-setup-monster'),
    'First the Monster picks what it is, in secret.',
  ),
  chooseKids: refuse(cite('lane-setup-kids'), 'Each Kid player now picks a Kid that nobody has.'),
  placeLadders: refuse(
    cite('lane-ladder'),
    'The Monster places its ladders before the Day begins.',
  ),
  daySearch: refuse(cite('lane-seven-locations'), 'The next Kid must pick a location in town.'),
  dayPress: PRESS,
  daySally: SALLY,
  dayPlay: refuse(cite('lane-day-influence'), 'The Monster must now play one card from its stash.'),
  dayPlace: AIM,
  dayTake: AIM,
  deposit: refuse(cite('lane-deposit'), 'The Kids now put every card they hold in the treehouse.'),
  discussion: refuse(cite('lane-vote'), 'The Kids are voting, and the Monster has no say.'),
  unmask: refuse(cite('lane-night-reveal'), 'The Day is over, and the Monster must show itself.'),
  dusk: refuse(
    cite('lane-night-setup'),
    'The Night is set up, and waits for the Kids to begin it.',
  ),
  hypnosis: refuse(cite('lane-passive'), 'The passive power comes before any Kid draws.'),
  nightSearch: refuse(cite('lane-night-search'), 'The next Kid must draw from the treehouse.'),
  nightPress: PRESS,
  nightSally: SALLY,
  nightPlay: refuse(
    cite('lane-night-influence'),
    'The Monster plays a card before the Kids attack.',
  ),
  nightTake: AIM,
  nightChase: AIM,
  confront: refuse(cite('lane-confront'), 'The Kids now pool their cards and attack.'),
  over: refuse(cite('lane-goal'), 'The game is over.'),
};

function whyNotSearch(state: State, phase: Phase, place: Place): Refusal | undefined {
  if (state.night)
    return refuse(cite('lane-night-clear'), 'The town has been put away for the Night.');
  if (place === 'treehouse') {
    return refuse(cite('lane-no-treehouse-search'), 'Nobody draws from the treehouse until Night.');
  }
  if (phase === 'dayPress') {
    return refuse(cite('lane-one-location'), 'You cannot change decks. Draw again here, or stop.');
  }
  if (phase !== 'daySearch' || !LOCATIONS.includes(place)) return undefined;
  return refuse(cite('lane-disaster-effect'), `The disaster has shut the ${PLACE_NAMES[place]}.`);
}

function whyNotPlace(phase: Phase, place: Place): Refusal | undefined {
  if (phase === 'dayPlace') {
    return refuse(cite('lane-treehouse-monster'), 'Aim it at one of the seven locations in town.');
  }
  if (phase !== 'placeLadders') return undefined;
  return place === 'treehouse'
    ? refuse(cite('lane-ladders-on-top'), 'A ladder cannot go on the treehouse.')
    : refuse(cite('lane-setup-ladders'), 'The ladders must go on different decks.');
}

function whyNotPlay(state: State, card: MonsterCard): Refusal {
  const isUnique = isPower(card) && card !== 'cat';
  if (isUnique && !state.played.includes(card)) {
    return refuse(
      cite('lane-unique-cards'),
      'A Monster has only its own four cards, and only at Night.',
    );
  }
  if (state.night)
    return refuse(cite('lane-night-must-play'), 'That card is not in the Night stash.');
  if (card === 'cat')
    return refuse(cite('lane-black-cat'), 'The Day’s black cats have been played.');
  return refuse(cite('lane-setup-stash'), 'That card is no longer in the stash.');
}

function whyNotTake(state: State, name: KidName, card: Card): Refusal | undefined {
  const [kid, effect] = [kidNamed(state, name), effectInPlay(state)];
  if (!kid?.inventory.includes(card) || !effect) return undefined;
  if (!isProtected(kid, card, effect)) {
    return refuse(cite('lane-items'), `This card cannot take the ${CARD_NAMES[card]}.`);
  }
  return returns(effect)
    ? refuse(cite('lane-pip'), 'The Monster’s cards cannot Return what Pip holds.')
    : refuse(cite('lane-stan-weapons'), 'Stan’s weapons cannot be Vanished. His other cards can.');
}

function whyNotNudge(state: State, phase: Phase, seat: Seat): Refusal {
  const sally = kidNamed(state, 'sally');
  if (sally?.seat !== seat) return refuse(cite('lane-abilities'), 'Only Sally can force a draw.');
  if (sally.tired)
    return refuse(cite('lane-sally-per-round'), 'Sally has used her ability this round.');
  return nudger(state, phase) === seat
    ? refuse(cite('lane-sally-targets'), 'Sally must pick a Kid who has begun searching.')
    : refuse(cite('lane-sally'), 'Sally can force a draw only while the Kids are searching.');
}

function whyNotPass(phase: Phase): Refusal | undefined {
  if (phase === 'nightPlay') {
    return refuse(
      cite('lane-night-must-play'),
      'The Monster must play a card in every Night round.',
    );
  }
  if (phase !== 'daySearch' && phase !== 'nightSearch') return undefined;
  return refuse(cite('lane-first-draw'), 'You must draw at least one card on your turn.');
}

function particular(state: State, phase: Phase, move: Move): Refusal | undefined {
  switch (move.type) {
    case 'search':
      return whyNotSearch(state, phase, move.place);
    case 'place':
      return whyNotPlace(phase, move.place);
    case 'play':
      return phase.endsWith('Play') ? whyNotPlay(state, move.card) : undefined;
    case 'take':
      return phase.endsWith('Take') ? whyNotTake(state, move.kid, move.card) : undefined;
    case 'chase':
      if (phase !== 'nightChase') return undefined;
      return refuse(cite('lane-werewolf-cards'), 'Pick a Kid with items that can be Returned.');
    case 'peek':
      return refuse(
        cite('lane-no-peeking'),
        'Only Nora may turn up a card, once in her own Search.',
      );
    case 'pass':
    case 'stop':
      return whyNotPass(phase);
    case 'trade':
      return refuse(cite('lane-no-trading'), 'A card stays with the Kid who drew it.');
    case 'keep':
      return refuse(cite('lane-inventory'), 'No card stays in an inventory for the next round.');
    case 'withdraw':
      return refuse(
        cite('lane-treehouse-locked'),
        'A stored card stays in the treehouse until Night.',
      );
    default:
      return undefined;
  }
}

function matches(legal: Move, move: Move): boolean {
  const fields: Readonly<Record<string, unknown>> = move;
  return legal.type === move.type && Object.entries(legal).every(([key, is]) => fields[key] === is);
}

export function whyNot(position: Position<State>, seat: Seat, move: Move): Refusal | undefined {
  if (legalMoves(position, seat).some((legal) => matches(legal, move))) return undefined;
  const { state } = position;
  const phase = phaseOf(position);
  if (phase === 'over') return WAITING.over;
  if (seat < MONSTER_SEAT || seat >= state.seats) {
    return refuse(cite('lane-players'), 'Nobody is playing in that seat.');
  }
  if (move.type === 'nudge') return whyNotNudge(state, phase, seat);
  if (leader(state, phase) === seat) return particular(state, phase, move) ?? WAITING[phase];
  const kid = /Search|Press/.test(phase) && searcher(state);
  if (!kid) return WAITING[phase];
  return refuse(
    cite('lane-turn-order'),
    `It is ${nameOf(kid.name)}’s turn: older Kids search first.`,
  );
}
