import type { Seat } from '#machines/core/game.ts';
import { nth } from '#machines/core/lists.ts';
import type { Report } from '#machines/key-to-the-kingdom/companion/reports.ts';
import {
  FATES,
  MAGIC,
  PLACES,
  type Adventurer,
} from '#machines/key-to-the-kingdom/companion/state.ts';
import { ESCAPE, THROWS_TO_FLEE } from '#machines/key-to-the-kingdom/pieces.ts';
import type { Counter } from '#src/companion/guide.ts';
import { turnCounter } from '#src/companion/phrases.ts';
import type { Now } from './choices.ts';

const oneOf = (value: number, words: string[]): Omit<Counter<Report>, 'label'> => ({
  value,
  words,
  min: 0,
  max: words.length - 1,
});

function inKingdom({ place, misses, magic }: Adventurer, player: Seat): Counter<Report>[] {
  return [
    {
      label: 'Stuck in',
      quiet: place === 'free',
      ...oneOf(PLACES.indexOf(place), ['Nothing', 'Dungeon', 'Whirlpool']),
      correct: (value) => ({ type: 'correctPlace', player, place: nth(PLACES, value) }),
    },
    {
      label: 'Missed tries',
      quiet: place === 'free',
      value: misses ?? 0,
      min: 0,
      max: ESCAPE.tries - 1,
      correct: (value) => ({ type: 'correctMisses', player, misses: value }),
    },
    {
      label: 'Deep Magic',
      picture: 'magic',
      quiet: magic === 'none',
      ...oneOf(MAGIC.indexOf(magic), ['None', 'Ready', 'Used']),
      correct: (value) => ({ type: 'correctMagic', player, magic: nth(MAGIC, value) }),
    },
  ];
}

function inFlight({ fate, throwsLeft }: Adventurer, player: Seat): Counter<Report>[] {
  if (throwsLeft === null) return [];
  return [
    {
      label: 'Escape',
      quiet: fate === 'inside',
      ...oneOf(FATES.indexOf(fate), ['Still inside', 'Safe', 'Locked in']),
      correct: (value) => ({ type: 'correctFate', player, fate: nth(FATES, value) }),
    },
    {
      label: 'Throws left',
      quiet: fate !== 'inside',
      value: throwsLeft,
      min: 0,
      max: THROWS_TO_FLEE,
      correct: (value) => ({ type: 'correctThrows', player, throwsLeft: value }),
    },
  ];
}

export function counters({ state, names, actors }: Now): Counter<Report>[] {
  if (actors.length === 0) return [];
  const own = state.adventurers.flatMap((each, seat) =>
    [...inFlight(each, seat), ...(each.fate === 'inside' ? inKingdom(each, seat) : [])].map(
      (counter) => ({ ...counter, seat }),
    ),
  );
  return [
    ...own,
    turnCounter(names, state.active, (player) => ({ type: 'correctTurn', player })),
    {
      label: 'Board',
      ...oneOf(Number(state.open), ['Shut', 'Open']),
      correct: (value) => ({ type: 'correctBoard', open: value === 1 }),
    },
  ];
}
