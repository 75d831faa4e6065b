import { rules, type Avel } from '#machines/avel/rules.ts';
import { roundsLeft } from '#machines/avel/lookups.ts';
import { SCENARIOS } from '#machines/avel/pieces.ts';
import { defined } from '#machines/core/defined.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { capitalised, plural } from '#machines/core/words.ts';
import type { Look, Offer } from '#src/play/look.ts';
import Table from './Table.svelte';
import { ENDINGS, narrate } from './narrate.ts';
import { meanwhile, prompt } from './prompt.ts';
import { linger } from './timing.ts';
import { QUEST_TITLES } from './words.ts';

const offer = (title: string, blurb: string, rule: RuleId): Offer => ({ title, blurb, rule });

const GIVING_UP = {
  title: 'Give up the campaign?',
  text: 'This ends the campaign as a defeat. To rest, just leave: you can try this chapter again later.',
  action: 'Yes, give up',
};

export const look: Look<Avel> = {
  game: rules,
  loadGame: async () => (await import('#machines/avel/game.ts')).game,
  loadShow: async () => (await import('./show/index.ts')).show,
  loadReview: async () => (await import('./review/index.ts')).review,
  Table,
  hasChildCoach: true,
  offers: {
    beast: offer(QUEST_TITLES.beast, 'The base game, and the best first one.', cite('avel-goal')),
    'moon-monster': offer(
      QUEST_TITLES['moon-monster'],
      'A boss that changes every round.',
      cite('avel-moon-monster'),
    ),
    'jump-the-castle': offer(
      QUEST_TITLES['jump-the-castle'],
      'Catch three thieves on the run.',
      cite('avel-jump'),
    ),
    'precious-transport': offer(
      QUEST_TITLES['precious-transport'],
      'Cart three shards to the wizard in time.',
      cite('avel-transport'),
    ),
    'moon-machines': offer(
      QUEST_TITLES['moon-machines'],
      'Charge three machines, then defend them.',
      cite('avel-machines'),
    ),
    campaign: offer('Campaign', 'The three scenarios as one story.', cite('avel-campaign')),
    oberon: offer('Oberon', 'Trade trophies for magical equipment.', cite('avel-oberon')),
    titania: offer('Titania', 'Hire spirits that each help once.', cite('avel-titania')),
    'cruel-hunters': offer(
      'Cruel hunters',
      'Monsters with a spirit to set free.',
      cite('avel-hunters'),
    ),
    easy: offer('Easy', 'The fewest extra monsters.', cite('avel-crater-monsters')),
    moderate: offer('Moderate', 'More come with the Black Moon.', cite('avel-crater-monsters')),
    difficult: offer('Difficult', 'Big monsters come with it.', cite('avel-crater-monsters')),
    'first-map': offer(
      'First map',
      'Each scenario has two of our own.',
      cite('avel-scenario-maps'),
    ),
    'second-map': offer('Second map', 'Other roads to the same goal.', cite('avel-scenario-maps')),
  },
  fillings: [
    cite('avel-feel'),
    cite('avel-our-names'),
    cite('avel-backpack-grid'),
    cite('avel-black-moon-lairs'),
    cite('avel-shortcuts-heroes-only'),
    cite('avel-table-habits'),
    cite('avel-moon-monster-toughness'),
    cite('avel-token-values'),
    cite('avel-oberon-price-list'),
    cite('avel-magic-shapes'),
    cite('avel-walk-faces'),
    cite('avel-hunter-values'),
    cite('avel-scenario-maps'),
    cite('avel-amphioze-values'),
    cite('avel-supplies-needed'),
    cite('avel-machine-tracks'),
    cite('avel-dugbeetle-values'),
  ],
  seatNames: ['Rowan', 'Isolde', 'Bram', 'Wren'],
  team: 'The heroes',
  firstSeats: ['human', 'coach'],
  seating:
    'You win or lose together. The first seat opens every round, and chooses the monsters’ routes.',
  prompt,
  meanwhile,
  narrate,
  epilogue: ({ outcome }) => ENDINGS[defined(outcome).cause],
  progress(view) {
    const { campaign, choice, night } = view;
    const time = night ? `night ${night}` : `${plural(roundsLeft(view), 'round')} left`;
    const chapter = SCENARIOS.findIndex((scenario) => scenario === choice.quest) + 1;
    return campaign ? `Chapter ${chapter} of ${SCENARIOS.length}, ${time}` : capitalised(time);
  },
  warning: ({ type }) => (type === 'abandon' ? GIVING_UP : undefined),
  linger,
};
