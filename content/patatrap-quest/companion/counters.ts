import { nth } from '#machines/core/lists.ts';
import type { PatatrapCompanion } from '#machines/patatrap-quest/companion/index.ts';
import { MOST_COINS, type Report } from '#machines/patatrap-quest/companion/reports.ts';
import { points, type State } from '#machines/patatrap-quest/companion/state.ts';
import { CARDS_TO_WIN } from '#machines/patatrap-quest/components.ts';
import { BOSS_NAMES, ITEM_NAMES } from '#machines/patatrap-quest/names.ts';
import { turnCounter } from '#src/companion/phrases.ts';
import type { Counter, Moment } from '#src/companion/guide.ts';

export const COINS = ['silver', 'gold'] as const;

function inPlay(state: State, player: number): Counter<Report>[] {
  const { awake, cards } = nth(state.daredevils, player);
  return [
    {
      label: 'Familiar',
      picture: awake ? 'awake' : 'asleep',
      value: Number(awake),
      min: 0,
      max: 1,
      words: ['Asleep', 'Awake'],
      correct: (value) => ({ type: 'correctFamiliar', player, awake: value === 1 }),
    },
    {
      label: 'Cards won',
      picture: 'card-sword',
      value: cards,
      min: 0,
      max: CARDS_TO_WIN,
      correct: (value) => ({ type: 'correctCards', player, cards: value }),
    },
  ];
}

function scored(state: State, player: number, isOver: boolean): Counter<Report>[] {
  const hauls = state.hauls?.[player];
  if (!hauls) return [];
  const coins = hauls.flatMap((each, haul) =>
    COINS.map((coin): Counter<Report> => ({
      label: `${ITEM_NAMES[coin]} from ${BOSS_NAMES[each.adventure]}`,
      picture: coin,
      quiet: true,
      value: each[coin],
      min: 0,
      max: MOST_COINS,
      correct: (to) => ({ type: 'correctCoins', player, haul, coin, to }),
    })),
  );
  const value = nth(points(state), player);
  return [
    { label: 'Points', picture: 'gold', value, min: 0, max: value },
    ...(isOver ? [] : coins),
  ];
}

export function counters(moment: Moment<PatatrapCompanion>): Counter<Report>[] {
  const { state, names, actors, winners } = moment;
  const isPlaying = actors.length > 0;
  const own = names.flatMap((_, seat) =>
    [...(isPlaying ? inPlay(state, seat) : []), ...scored(state, seat, !!winners)].map(
      (counter) => ({ ...counter, seat }),
    ),
  );
  if (!isPlaying) return own;
  return [...own, turnCounter(names, state.active, (player) => ({ type: 'correctTurn', player }))];
}
