import { expect, test } from 'vitest';
import { makeChance } from '#machines/core/chance.ts';
import { game } from '#machines/key-to-the-kingdom/game.ts';
import { GEAR, TREASURES } from '#machines/key-to-the-kingdom/pieces.ts';
import { fact } from '../coverage/rules-met.ts';
import {
  after,
  cited,
  die,
  fight,
  go,
  hide,
  legal,
  refusal,
  seat,
  spare,
  steal,
  stops,
  table,
  thrown,
} from './table.ts';

const dealt = (die: number[], seats = 3, seed = 1) =>
  game.setUp({
    variant: 'standard',
    seats,
    components: game.components,
    chance: makeChance(seed, { die }),
  });

test('setup: key-setup-board, key-setup-cards, key-hide-treasure, key-treasures, key-setup-equipment, key-setup-figures', () => {
  const state = dealt([1, 2, 3]);
  expect(state).toMatchObject({ open: false, king: null, discards: [] });
  expect(new Set(state.deck).size).toBe(30);
  expect(Object.values(state.hidden).sort()).toEqual([...TREASURES].sort());
  for (const each of state.adventurers) expect(each).toMatchObject({ place: 'start', gear: GEAR });
  expect(Object.values(game.view(game.chart.start(state), 0).cards)).toEqual(Array(6).fill(null));
});

test('key-first-player, key-first-player-tie: only those tied for highest throw again', () => {
  expect(dealt([3, 7, 5]).active).toBe(1);
  fact('key-first-player-tie', dealt([7, 2, 7, 1, 4]).active, 2);
});

test('key-turn: a 5 puts the King on his 5, then you move 5, then play passes', () => {
  const start = table(['start', 'start'], [5]);
  expect(refusal(start, go('long'))).toBe('key-turn');
  const position = after(start, die);
  expect(position.state.king).toBe(5);
  expect(stops(position)).toEqual(['b-fork/b-pool-w/1', 'rat-s']);
  expect(after(position, go('b-fork/b-pool-w/1')).state.active).toBe(1);
});

test('key-first-space: the long space is step 1', () => {
  expect(stops(thrown(['start'], [1]))).toEqual(['long']);
  expect(stops(thrown(['start'], [3]))).toEqual(['long/b-fork/2']);
});

test('key-direction, key-full-count, key-must-move: either way, the whole throw, no turning back', () => {
  const position = thrown(['i-west'], [3]);
  expect(stops(position)).toEqual(['i-north/i-west/1', 'i-west/i-south/3']);
  expect(refusal(position, go('i-west/i-south/1'))).toBe('key-full-count');
  expect(refusal(position, go('i-south'))).toBe('key-full-count');
  expect(refusal(position, go('i-west'))).toBe('key-must-move');
});

test('key-king-moves, key-king-captures, key-king-reach: he takes all on or beside his space', () => {
  const places = ['i-west', 'b-pool-w/b-pool-n/2', 'b-pool-n', 'b-pool-w', 'b-pool', 'start'];
  fact(
    'key-king-reach',
    thrown(places, [5]).state.adventurers.map(({ place }) => place),
    ['i-west', 'banshee-dungeon', 'banshee-dungeon', 'b-pool-w', 'b-pool', 'start'],
  );
});

test('key-king-own-throw: capture ends your turn, and an 8 is no escape', () => {
  const position = thrown(['i-south', 'start'], [8]);
  expect(seat(position)).toMatchObject({ place: 'ice-dungeon', misses: 0 });
  expect(position.state.active).toBe(1);
});

test('key-king-approach, key-king-same-number: walking up to him is safe until he lands again', () => {
  const beside = after(thrown(['b-east/b-pool-e/5', 'start'], [1, 1]), go('b-east/b-pool-e/4'));
  fact('key-king-approach', seat(beside).place, 'b-east/b-pool-e/4');
  expect(seat(after(beside, die)).place).toBe('banshee-dungeon');
});

test('key-king-blocks, key-king-stop-short: with another way open, you must take it', () => {
  const position = thrown(['b-pool-w'], [5]);
  expect(refusal(position, go('b-pool-n/b-pool-e/2'))).toBe('key-king-blocks');
  expect(refusal(position, go('b-pool-w/b-pool-n/2'))).toBe('key-king-blocks');
  expect(refusal(position, go('b-pool-w/b-pool-n/1'))).toBe('key-king-stop-short');
});

test('key-king-stop-short: with no other way, you stop in front of him', () => {
  expect(stops(thrown(['snake-w'], [7]))).toEqual(['b-south/snake-w/1']);
});

const victim = { place: 'b-pool-w', holders: ['ice', 'temple'] } as const;
const landed = (throws: number[], ...others: { place: string; holders: readonly ['tower'] }[]) =>
  after(
    thrown(['long/b-fork/1', victim, ...others], throws, { cards: { ice: 'key' } }),
    go('b-pool-w'),
  );

test('key-steal, key-steal-choice: one holder, unseen until it is yours', () => {
  const position = landed([4]);
  expect(legal(position)).toEqual([steal('ice'), steal('temple'), spare]);
  expect(game.view(position, 0).cards.ice).toBeNull();
  const robbed = after(position, steal('ice'));
  expect([seat(robbed).holders, seat(robbed, 1).holders]).toEqual([['ice'], ['temple']]);
  fact(
    'key-steal-choice',
    [0, 1, null].map((viewer) => game.view(robbed, viewer).cards.ice),
    ['key', 'key', null],
  );
  expect(game.isPrivate(robbed, 0)).toBe(true);
});

test('key-escape-throw, key-king-later-throws, key-steal-limit: a second throw, for you alone', () => {
  const away = after(
    landed([4, 2], { place: 'b-fork', holders: ['tower'] }),
    steal('ice'),
    hide,
    die,
  );
  fact('key-king-later-throws', away.state.king, 4);
  const end = after(away, go('b-fork'));
  expect(cited(end)).toContain('key-steal-limit');
  expect(end.state.active).toBe(1);
});

test('key-share-space, key-friendly-meeting: taking nothing ends the turn there', () => {
  const position = after(landed([4]), spare);
  expect(cited(position)).toEqual(['key-share-space']);
  fact('key-friendly-meeting', [position.at, position.state.active], [['throw'], 1]);
  expect(position.state).toMatchObject({ active: 1, adventurers: [{ place: 'b-pool-w' }, victim] });
});

test('key-no-counter-steal: the player landed on gets no theft', () => {
  const position = after(
    thrown([{ place: 'long/b-fork/1', holders: ['ice'] }, 'b-pool-w'], [4]),
    go('b-pool-w'),
  );
  expect(cited(position)).toContain('key-no-counter-steal');
  expect(legal(position)).toEqual([die]);
});

test('key-steal-on-dagger: the hazard or the fight replaces the escape throw', () => {
  const rob = (place: string, from: string, move = go(place)) =>
    after(thrown([from, { place, holders: ['ice'] }], [2]), move, steal('ice'), hide).at;
  fact('key-steal-on-dagger', rob('rat-s', 'b-fork'), ['hazard', 'whiteDagger']);
  fact('key-steal-on-dagger', rob('banshee-e', 'b-east', fight('banshee-e')), [
    'fight',
    'keyLocation',
  ]);
  fact('key-steal-on-dagger', rob('banshee-e', 'b-east'), ['escapeThrow']);
});

test('key-steal-where: nobody is robbed in Start', () => {
  fact('key-steal-where', after(thrown(['long', { holders: ['ice'] }], [2]), go('start')).at, [
    'throw',
  ]);
});

test('key-players, key-spare-equipment: 2 to 6 play, always with every Treasure and Monster', () => {
  fact('key-players', game.seats, { min: 2, max: 6 });
  for (const seats of [2, 6]) {
    const { adventurers, guarded, deck } = dealt([], seats);
    const cards = adventurers.flatMap(({ gear }) => gear);
    fact('key-spare-equipment', [cards.length, guarded.length, deck.length], [8 * seats, 6, 30]);
  }
});

test('key-shuffle-monsters: each deal has the same Monsters in another order', () => {
  const [one, other] = [1, 2].map((seed) => dealt([], 2, seed).deck);
  expect(one.toSorted()).toEqual(other.toSorted());
  fact('key-shuffle-monsters', one.join() === other.join(), false);
});

test('key-junctions: any branch but the one that you came along, and no space twice', () => {
  fact('key-junctions', stops(thrown(['long/b-fork/2'], [2])), [
    'b-fork/b-pool-w/1',
    'long',
    'rat-s',
  ]);
  // This trail makes a ring of four steps.
  const components = structuredClone(game.components);
  components.board.trails.push({ from: 'long', to: 'b-fork', spaces: 0, via: [] });
  fact('key-junctions', stops(thrown(['long'], [4], { components })).includes('long'), false);
});

test('key-same-space-twice: no space twice on one throw, but an escape may retrace the way in', () => {
  const ring = structuredClone(game.components);
  ring.board.trails.push({ from: 'long', to: 'b-fork', spaces: 0, via: [] });
  // Five steps from Start would go once round this ring of four, and end on the long space again.
  const looping = thrown(['start'], [5], { components: ring });
  fact('key-same-space-twice', stops(looping).includes('long'), false);

  const pathOf = ({ state }) => state.log.find(({ event }) => event.type === 'walked').event.path;
  const arrived = landed([4, 4]);
  const escaped = after(arrived, steal('ice'), hide, die, go('long/b-fork/1'));
  fact(
    'key-same-space-twice',
    pathOf(escaped).filter((id) => pathOf(arrived).includes(id)),
    ['b-fork/b-pool-w/1', 'b-fork', 'long/b-fork/2'],
  );
});

test('key-passing-players: a rival’s space counts as usual, and you cannot rob in passing', () => {
  const position = thrown(['start', { place: 'long', holders: ['ice'] }], [3]);
  expect(stops(position)).toEqual(['long/b-fork/2']);
  expect(refusal(position, steal('ice'))).toBe('key-passing-players');
});

test('key-cobra-stolen: a thief may take the Cobra', () => {
  const landing = thrown(['long/b-fork/1', victim], [4], {
    cards: { temple: 'cobra', ice: 'key' },
  });
  const robbed = after(landing, go('b-pool-w'), steal('temple'));
  const cards = [0, 1].map((each) =>
    seat(robbed, each).holders.map((holder) => robbed.state.hidden[holder]),
  );
  fact('key-cobra-stolen', cards, [['cobra'], ['key']]);
});

test('key-no-trading, key-treasure-limit: a meeting offers only theft, even with five holders', () => {
  const holders = ['banshee', 'temple', 'castle', 'tower', 'island'] as const;
  const rival = { place: 'b-pool-w', holders: ['ice'], gear: [] } as const;
  const met = after(
    thrown([{ place: 'long/b-fork/1', holders, magic: 'held' }, rival], [4]),
    go('b-pool-w'),
  );
  fact('key-no-trading', legal(met), [steal('ice'), spare]);
  expect(refusal(met, steal('temple'))).toBe('key-steal-choice');
  fact('key-treasure-limit', seat(after(met, steal('ice'))).holders.length, 6);
});

test('key-king-stop-short is cited only for the space before him, while another way is open', () => {
  expect(refusal(thrown(['b-pool-w'], [5]), go('b-pool-n'))).toBe('key-full-count');
  expect(refusal(thrown(['snake-w'], [7]), go('b-pool-e/b-south/2'))).toBe('key-full-count');
});

test('key-white-dagger is cited only if a hazard is what lies in the way', () => {
  const components = structuredClone(game.components);
  components.board.trails.find(({ from, to }) => from === 'b-pool-w' && to === 'b-pool-n').spaces =
    9;
  // The Rat Pit is near, but the short way to this space is through the Whirlpool.
  expect(refusal(thrown(['b-pool-w'], [4], { components }), go('b-pool-e'))).toBe('key-full-count');
});
