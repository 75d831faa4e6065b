// Plays every Monster card and crossing, and holds what happens to the words of its entry.
import { expect, test } from 'vitest';
import { range } from '#machines/core/lists.ts';
import { Random, seedState } from '#machines/core/random.ts';
import { BOX } from '#machines/key-to-the-kingdom/box.ts';
import { GEAR_NAMES } from '#machines/key-to-the-kingdom/names.ts';
import { FACES, GEAR } from '#machines/key-to-the-kingdom/pieces.ts';
import { loadCatalogue } from '#src/catalogue/load.ts';
import { after, allBut, cross, fight, legal, seat, thrown } from './table.ts';

const { rules, games } = loadCatalogue();
const pieces = games
  .find(({ slug }) => slug === 'key-to-the-kingdom')
  .pieces.flatMap((group) => group.pieces);

const CARDS = [
  ...BOX.monsters.map((card) => ({ ...card, rule: `key-monster-${card.id}`, place: 'banshee-e' })),
  ...BOX.hazards.map((card) => ({ ...card, rule: `key-handbook-${card.id}`, place: card.ends[0] })),
];

function begin({ id, place, ends }, gear, seed = 0) {
  const random = new Random(seedState(seed, 0));
  const throws = [1, ...range(20).map(() => random.pick(FACES))];
  // No single turn can lay the whole Evil Tower Bridge, so one section is in place.
  const rest = { bridge: 1, monsters: ends ? [] : [id], cards: { ice: 'key' } } as const;
  return after(
    thrown([{ place, gear, holders: ['ice'] }], throws, rest),
    ends ? cross : fight(place),
  );
}

/** The position just after the first attempt, among those of many seeds, to end this way. */
function ended(card, outcome) {
  for (const seed of range(500)) {
    let position = begin(card, GEAR, seed);
    while (position.state.trial?.outcome === null) position = after(position, legal(position)[0]);
    if (position.state.log.some(({ event }) => event.trial?.outcome === outcome)) return position;
  }
  throw new Error(`The ${card.name} was never ${outcome}`);
}

test.each(CARDS)('$rule: the test is as stated, with and without the card that helps', (card) => {
  const text = rules.get(card.rule).text.replaceAll(/ \(\d+%\)/g, '');
  const gear = card.aid?.gear;
  const name = GEAR_NAMES[gear];
  const read = (held) => begin(card, held).state.log.find(({ event }) => event.type === 'read');
  const isToll = text.includes(`Give up your ${name}`);
  const bare = isToll ? 'Otherwise' : gear ? 'Without' : 'No card helps';
  expect(read(allBut(gear)).rule).toBe(card.rule);
  expect(text).toContain(`${bare}: ${read(allBut(gear)).event.test}.`);
  expect(text).toContain(
    `${gear && !isToll ? `With your ${name}` : bare}: ${read(GEAR).event.test}.`,
  );
  expect(legal(begin(card, GEAR)).some(({ type }) => type === 'pay')).toBe(isToll);
});

test.each(CARDS)('$rule: winning gets you through, and failing costs what is stated', (card) => {
  expect(seat(ended(card, 'won'))).toMatchObject({
    place: card.ends?.[1] ?? 'banshee',
    gear: GEAR,
  });

  const penalty = rules.get(card.rule).text.split('If you fail: ')[1];
  const lost = ended(card, 'lost');
  const { gear, holders, place } = seat(lost);
  expect(gear).toEqual(GEAR.filter((each) => !penalty.includes(`lose your ${GEAR_NAMES[each]}`)));
  expect(holders).toEqual(penalty.includes('newest Treasure') ? [] : ['ice']);
  expect(legal(lost)[0].type === 'forfeit').toBe(penalty.includes('of your choice'));
  expect(place.endsWith('dungeon')).toBe(penalty.includes('dungeon'));
  expect(place.startsWith('bank')).toBe(penalty.includes('bank'));
});

test.each(CARDS)('$rule: its piece names the card that helps', ({ rule, name, aid }) => {
  const piece = pieces.find((each) => each.rule === rule);
  expect(piece.name).toBe(name);
  expect(piece.line).toContain(aid ? GEAR_NAMES[aid.gear] : 'No card');
  expect(piece.line.includes('buys')).toBe(aid?.test === 'toll');
});
