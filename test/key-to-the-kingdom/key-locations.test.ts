import { expect, test } from 'vitest';
import type { Arrangement } from '#machines/key-to-the-kingdom/arrange.ts';
import { game } from '#machines/key-to-the-kingdom/game.ts';
import type { Adventurer } from '#machines/key-to-the-kingdom/state.ts';
import { fact } from '../coverage/rules-met.ts';
import {
  after,
  allBut,
  cited,
  die,
  fight,
  forfeit,
  go,
  hide,
  legal,
  refusal,
  seat,
  stops,
  table,
  thrown,
} from './table.ts';

/** A fight at the Banshee Towers. The Dwarf's throw comes first, and the Axe adds 3 to yours. */
const fighting = (
  throws: number[],
  own: Partial<Adventurer> = {},
  rest: Partial<Arrangement> = {},
) =>
  after(
    thrown([{ place: 'b-east', ...own }, 'start'], [6, ...throws], {
      monsters: ['demonic-dwarf'],
      ...rest,
    }),
    fight('banshee-e'),
  );

test('key-black-dagger, key-fight: you may halt early, and draw a Monster at once', () => {
  const position = fighting([]);
  expect(seat(position).place).toBe('banshee-e');
  expect(position.state).toMatchObject({
    trial: { id: 'demonic-dwarf' },
    discards: ['demonic-dwarf'],
  });
  expect(refusal(thrown(['b-east'], [1]), fight('banshee-e'))).toBe('key-black-dagger');
});

test('key-bypass: the track goes round a Location, never through it', () => {
  const position = thrown(['b-east'], [4]);
  expect(stops(position)).toContain('banshee-w/banshee-e/3');
  expect(stops(position)).not.toContain('banshee-w');
  expect(refusal(position, go('banshee'))).toBe('key-bypass');
});

test('key-start-on-black-dagger: you may fight from where you stand', () => {
  const { at, state } = after(thrown(['banshee-e'], [2]), fight('banshee-e'));
  fact(
    'key-start-on-black-dagger',
    [at, state.king, state.trial?.faces],
    [['fight', 'keyLocation'], 2, []],
  );
});

test.each([
  ['key', 'key-the-key'],
  ['chalice', 'key-chalice'],
  ['crown', 'key-crown'],
  ['ring', 'key-ring-of-power'],
  ['runesword', 'key-runesword'],
  ['cobra', 'key-cobra'],
] as const)('key-fight-won, key-locations: the winner alone sees the %s', (card, rule) => {
  const position = after(fighting([6, 4], {}, { cards: { banshee: card } }), die, die);
  expect(seat(position)).toMatchObject({ place: 'banshee', holders: ['banshee'] });
  expect(position.state.log.at(-1)).toMatchObject({ rule, seenBy: [0] });
  expect([0, 1].map((viewer) => game.view(position, viewer).cards.banshee)).toEqual([card, null]);
  expect(after(position, hide).state.active).toBe(1);
});

test('key-location-empty: you go in, and get nothing', () => {
  const position = after(fighting([1, 8], {}, { lost: ['banshee'] }), die, die);
  expect(seat(position)).toMatchObject({ place: 'banshee', holders: [] });
  expect(position.state.active).toBe(1);
});

test('key-fight-lost, key-discards, key-retreat: you pay, then back off, never to the other Dagger', () => {
  const lost = after(fighting([8, 5, 5]), die, die);
  expect(seat(lost).gear).toEqual(allBut('axe'));
  const retreat = after(lost, die);
  expect(retreat.state.king).toBe(6);
  expect(refusal(retreat, go('banshee-w'))).toBe('key-retreat');
  expect(refusal(retreat, fight('banshee-w'))).toBe('key-fight-lost');
});

const retreatToGiant = (rest: Partial<Arrangement> = {}) =>
  after(fighting([8, 5, 5], {}, rest), die, die, die, go('giant-w'));

test('key-retreat-hazard: a retreat onto a White Dagger faces its hazard in the same turn', () => {
  const { at, state } = retreatToGiant();
  fact(
    'key-retreat-hazard',
    [at.includes('hazard'), state.active, state.trial?.id],
    [true, 0, 'giants-bridge'],
  );
});

test.each(['standard', 'standard+hazard-waits+swim-off'])(
  'key-hazard-waits: in %s, a retreat onto a White Dagger ends the turn',
  (variant) => {
    const { active, trial } = retreatToGiant({ variant }).state;
    fact('key-hazard-waits', [active, trial], [1, null]);
  },
);

test('key-retreat: a retreat onto a rival robs nobody, and ends the turn', () => {
  const seats = ['banshee-w', { place: 'banshee-w/banshee-e/1', holders: ['ice'] } as const];
  const beaten = after(
    thrown(seats, [6, 8, 5, 1], { monsters: ['demonic-dwarf'] }),
    fight('banshee-w'),
    die,
    die,
  );
  const position = after(beaten, die, go('banshee-w/banshee-e/1'));
  expect([position.at, position.state.active, seat(position, 1).holders]).toEqual([
    ['throw'],
    1,
    ['ice'],
  ]);
});

test('key-equipment-use: you choose an unnamed loss, and lose nothing for a card that you lack', () => {
  const failing = (monster: string, gear: Adventurer['gear']) =>
    after(fighting([1, 1], { gear }, { monsters: [monster] }), die, die);
  fact('key-equipment-use', legal(failing('frost-ogre', ['net', 'rope'])), [
    forfeit('net'),
    forfeit('rope'),
  ]);
  expect(failing('frost-ogre', []).at).toContain('retreatThrow');
  fact('key-equipment-use', seat(failing('demonic-dwarf', ['net'])).gear, ['net']);
});

test('key-lost-treasure, key-our-losses: the newest Treasure is lost, face up', () => {
  const rest = { monsters: ['voodoo-specter'], cards: { ice: 'key' } } as const;
  const position = after(fighting([2, 2], { holders: ['tower', 'ice'] }, rest), die, die);
  expect(position.state).toMatchObject({
    lost: ['ice'],
    adventurers: [{ holders: ['tower'] }, {}],
  });
  expect(game.view(position, null).cards.ice).toBe('key');
});

test('key-monsters-run-out: the discards become a new pile', () => {
  const { at, state } = table(['banshee-e'], [2]);
  const position = after(
    { at, state: { ...state, deck: [], discards: state.deck } },
    die,
    fight('banshee-e'),
  );
  expect(cited(position)).toContain('key-monsters-run-out');
  expect(position.state.deck).toHaveLength(29);
});

test.each([
  ['key-axe', 'axe', 'demonic-dwarf'],
  ['key-fire', 'fire', 'frost-ogre'],
  ['key-food', 'food', 'riddling-sphinx'],
  ['key-grappling-hook', 'hook', 'gloom-harpy'],
  ['key-net', 'net', 'alien-stalker'],
  ['key-rope', 'rope', 'maze-minotaur'],
  ['key-shield', 'shield', 'bone-archer'],
  ['key-sword', 'sword', 'marsh-hydra'],
] as const)(
  '%s: you start with the %s, which helps against the %s by our own card',
  (rule, gear, monster) => {
    const { log } = fighting([], { gear: [gear] }, { monsters: [monster] }).state;
    expect(log.find(({ event }) => event.type === 'aided')?.rule).toBe(`key-monster-${monster}`);
    const isAided = (own) => fighting([], own, { monsters: [monster] }).state.trial?.aided;
    fact(rule, [isAided({}), isAided({ gear: allBut(gear) })], [true, false]);
  },
);

test('key-black-dagger-optional: a move may end on one with no fight, but not stop early there', () => {
  const { at, state } = after(thrown(['b-east'], [2]), go('banshee-e'));
  fact('key-black-dagger-optional', [at, state.discards], [['throw'], []]);
  expect(refusal(thrown(['b-east'], [4]), go('banshee-e'))).toBe('key-full-count');
});
