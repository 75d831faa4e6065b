/** The pages that every game has beside its topics. */
export const AIDS = {
  setup: {
    title: 'Setup checklist',
    summary: 'Tick off the steps for your table.',
    icon: 'list-checks',
  },
  mistakes: {
    title: 'Easy to get wrong',
    summary: 'The slips that change a game.',
    icon: 'triangle-alert',
  },
  aid: { title: 'Player aid', summary: 'The game on one printable page.', icon: 'printer' },
  glossary: { title: 'Glossary', summary: "The game's own words.", icon: 'book-a' },
  gaps: {
    title: 'What the rulebook leaves out',
    summary: 'The gaps, and how we fill them.',
    icon: 'puzzle',
  },
  box: {
    title: 'Your own box',
    summary: 'Type in your own cards and dice, for games on screen.',
    icon: 'package-open',
  },
  all: {
    title: 'All rules on one page',
    summary: "For your browser's Find, or to read through.",
    icon: 'scroll-text',
  },
} as const;

/** The ways to learn a game, in the order that a newcomer wants them. */
export const LEARNING = {
  'how-to-play': {
    title: 'How to play',
    short: 'Read',
    summary: 'The whole game on one illustrated page.',
    icon: 'book-open',
  },
  watch: {
    title: 'Watch a round',
    short: 'Watch',
    summary: 'A round that plays itself, step by step.',
    icon: 'circle-play',
  },
  learn: {
    title: 'Lessons',
    short: 'Try',
    summary: 'Make the moves yourself, one idea at a time.',
    icon: 'graduation-cap',
  },
  teach: {
    title: 'Teach it',
    short: 'Teach',
    summary: 'Two minutes to say aloud, and a quiz.',
    icon: 'megaphone',
  },
  pieces: {
    title: 'Pieces',
    short: 'Pieces',
    summary: 'What each thing in the box is for.',
    icon: 'shapes',
  },
} as const;

/** The ways to play a game. */
export const PLAYING = {
  play: {
    title: 'Play a guided game',
    short: 'On screen',
    summary: 'With a coach and bots, on one phone or on a phone each.',
    icon: 'dices',
  },
  companion: {
    title: 'Play with your box',
    short: 'With your box',
    summary: 'One phone leads a real game, from the lid to the winner.',
    icon: 'compass',
  },
} as const;
