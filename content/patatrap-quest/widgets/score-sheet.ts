import { nth, range } from '#machines/core/lists.ts';
import { chosen, ImpossibleTable, options } from '#machines/core/scene.ts';
import type { Choices, Field, Scene } from '#machines/core/scene.ts';
import { arrange } from '#machines/patatrap-quest/arrange.ts';
import { ADVENTURES, CARDS_TO_WIN } from '#machines/patatrap-quest/components.ts';
import type { Patatrap } from '#machines/patatrap-quest/game.ts';
import { BOSS_NAMES } from '#machines/patatrap-quest/names.ts';
import type { Haul } from '#machines/patatrap-quest/state.ts';
import { NAMES, numberField } from './fields.ts';

const PLAYERS = [2, 3, 4];
/** The largest Character board that a box may have, filled in each of the five adventures. */
const MOST_COINS = 40;
const EXAMPLE = [
  { cards: [3, 1, 3, 0, 2], silver: 2, gold: 1 },
  { cards: [2, 3, 0, 3, 3], silver: 0, gold: 0 },
];

function fieldsFor(name: string, seat: number): Field[] {
  const { cards = [], silver = 0, gold = 0 } = EXAMPLE[seat] ?? {};
  return [
    ...ADVENTURES.map((boss, round) =>
      numberField(`${seat}-${boss}`, BOSS_NAMES[boss], CARDS_TO_WIN, cards[round] ?? 0),
    ),
    numberField(`${seat}-silver`, 'Silver', MOST_COINS, silver),
    numberField(`${seat}-gold`, 'Gold', MOST_COINS, gold),
  ].map((field) => ({
    ...field,
    group: `${name}’s cards and coins`,
    shown: (choices) => seat < chosen(choices, 'players', PLAYERS),
  }));
}

/** A coin is worth the same whenever it was found, so they all go in the first haul. */
function haulsOf(choices: Choices, seat: number): Haul[] {
  const amount = (id: string): number => chosen(choices, `${seat}-${id}`, range(MOST_COINS + 1));
  return ADVENTURES.map((adventure, round) => ({
    adventure,
    cards: amount(adventure),
    silver: round === 0 ? amount('silver') : 0,
    gold: round === 0 ? amount('gold') : 0,
  }));
}

export const scoreSheet: Scene<Patatrap> = {
  title: 'A Great Adventure score sheet',
  intro: 'Enter the Boss Monster cards and the coins that each of you set aside.',
  names: NAMES,
  calculator: true,
  fields: [
    { id: 'players', label: 'Players', initial: '2', options: options(PLAYERS) },
    ...NAMES.flatMap(fieldsFor),
  ],
  position(choices, components) {
    const hauls = range(chosen(choices, 'players', PLAYERS)).map((seat) => haulsOf(choices, seat));
    const twiceWon = ADVENTURES.find(
      (_, round) => hauls.filter((own) => nth(own, round).cards === CARDS_TO_WIN).length > 1,
    );
    if (twiceWon) {
      const boss = BOSS_NAMES[twiceWon];
      throw new ImpossibleTable(`Only one player can win ${CARDS_TO_WIN} of ${boss}’s cards.`);
    }
    return arrange({ components, at: 'scoring', daredevils: hauls.map(() => ({})), hauls });
  },
  ends: ({ position }) => position.at.includes('over'),
};
