import { expect, test } from 'vitest';
import { GEAR } from '#machines/key-to-the-kingdom/pieces.ts';
import type { Move } from '#machines/key-to-the-kingdom/moves.ts';
import { fact } from '../coverage/rules-met.ts';
import {
  after,
  allBut,
  cited,
  cross,
  die,
  go,
  legal,
  pay,
  refusal,
  seat,
  stops,
  thrown,
} from './table.ts';

const high: Move = { type: 'call', high: true };
const atRatPit = (...throws: number[]) => after(thrown(['b-fork'], [6, ...throws]), go('rat-s'));

test('key-hazards, key-white-dagger, key-hazard-compulsory: it stops you, and you attempt it now', () => {
  expect(refusal(thrown(['b-fork'], [3]), go('banshee-w'))).toBe('key-white-dagger');
  expect(legal(atRatPit())).toEqual([die]);
  expect(refusal(atRatPit(), go('b-fork'))).toBe('key-hazard-compulsory');
});

test('key-hazard-crossed, key-hazard-far-side: you stop on the far Dagger, and walk on next turn', () => {
  const across = after(atRatPit(5, 1), die);
  expect(seat(across)).toMatchObject({ place: 'rat-n', gear: GEAR });
  expect(across.at).toEqual(['throw']);
  fact('key-hazard-far-side', stops(after(across, die)), ['banshee-w']);
});

test('key-hazard-failed, key-hazard-retry: next turn you walk away or try again', () => {
  const failed = after(atRatPit(4, 4, 1), die, die);
  expect(seat(failed)).toMatchObject({ place: 'rat-s', gear: allBut('food') });
  expect(legal(after(failed, die))).toEqual([go('b-fork'), cross]);
  expect(refusal(thrown(['b-fork'], [1]), cross)).toBe('key-hazard-retry');
});

test('key-handbook-wild-boar: Food buys a way past, until the first throw', () => {
  const boar = after(thrown(['boar-w'], [2, 3]), cross);
  expect(seat(after(boar, pay))).toMatchObject({ place: 'boar-e', gear: allBut('food') });
  fact('key-wild-boar', seat(after(boar, pay)).gear, allBut('food'));
  expect(refusal(after(boar, die), pay)).toBe('key-handbook-wild-boar');
});

test('key-handbook-giants-bridge: waking him means the dungeon on your side', () => {
  expect(seat(after(thrown(['giant-e'], [1, 2, 3]), cross, die, die))).toMatchObject({
    place: 'ice-dungeon',
    misses: 0,
  });
});

test('key-demon-castle: the banks lead only out of the moat', () => {
  const fallen = after(thrown(['moat-out'], [1, 3, 5, 1]), cross, die, die);
  expect(seat(fallen).place).toBe('bank-w');
  expect(stops(after(fallen, die))).toEqual(['c-west']);
  expect(refusal(thrown(['c-west'], [1]), go('bank-w'))).toBe('key-demon-castle');
});

test('key-handbook-evil-tower-bridge: sections stay for the next player, and a whole bridge needs no throw', () => {
  const bare = { place: 'bridge-s', gear: [] };
  const half = after(thrown([bare, bare, bare], [1, 2, 2, 8, 1, 3, 6, 4, 1]), cross, die, die, die);
  expect(half.state).toMatchObject({ bridge: 0b000011, active: 1 });
  expect(after(half, die, cross, die, die, die).state.bridge).toBe(0b101111);
  expect(seat(after(thrown([bare], [1, 7], { bridge: 0b101111 }), cross, die)).place).toBe(
    'bridge-n',
  );
  expect(seat(after(thrown([bare], [1], { bridge: 0b111111 }), cross)).place).toBe('bridge-n');
});

test('key-ring-of-stones, key-equipment-limit: a visit refills your set, with no duplicates', () => {
  const position = after(
    thrown([{ place: 'ring-w', gear: ['net'] }], [1], { lost: ['ice'] }),
    cross,
  );
  expect(seat(position)).toMatchObject({ gear: GEAR, holders: [] });
  fact('key-ring-equipment-only', [seat(position).gear, position.state.lost], [GEAR, ['ice']]);
});

test.each([
  ['none', 'held'],
  ['spent', 'spent'],
] as const)('key-deep-magic-get: crossing the Ring with %s leaves it %s', (magic, then) => {
  const position = after(
    thrown([{ place: 'ring-w', magic }], [1, 2, 2, 7]),
    cross,
    die,
    high,
    high,
  );
  expect(seat(position)).toMatchObject({ place: 'ring-e', magic: then });
});

test('key-wizard, key-wizard-no-equipment: he restores cards and offers lost Treasure', () => {
  const table = thrown([{ place: 'rainbow-w', gear: [] }], [1, 1, 2, 3], {
    lost: ['ice', 'tower'],
  });
  const met = after(table, cross, die, die, die);
  expect(cited(met)).toContain('key-wizard');
  fact('key-wizard-no-equipment', met.at, ['whiteDagger', 'wizard']);
  expect(refusal(met, { type: 'claim', holder: 'temple' })).toBe('key-wizard');
  const left = after(met, { type: 'claim', holder: 'tower' }, { type: 'leave' });
  expect(seat(left)).toMatchObject({ gear: GEAR, holders: ['tower'] });
  expect(left.state.lost).toEqual(['ice']);
});

test('key-bypass: walking on from a far Dagger is not logged as turning back', () => {
  const walked = after(atRatPit(5, 1), die, die, go('banshee-w'));
  expect(cited(walked).at(-1)).toBe('key-bypass');
});

test.each([
  ['aided', 'key-handbook-rat-pit', () => atRatPit()],
  [
    'tried',
    'key-handbook-evil-tower-bridge',
    () => after(thrown(['bridge-s'], [1, 2]), cross, die),
  ],
  [
    'metWizard',
    'key-handbook-magic-rainbow',
    () => after(thrown(['rainbow-w'], [1, 1, 2, 3]), cross, die, die, die),
  ],
])('"%s" is our design, so the log cites %s and not the rulebook', (type, rule, play) => {
  expect(play().state.log.find(({ event }) => event.type === type)?.rule).toBe(rule);
});

test('key-rat-pit: the Rope gets you out with throws that would fail without it', () => {
  const end = (gear) =>
    seat(after(thrown([{ place: 'rat-s', gear }], [1, 1, 5]), cross, die, die)).place;
  fact('key-rat-pit', [end(['rope']), end(allBut('rope'))], ['rat-n', 'rat-s']);
});

test('key-giant: his bridge allows two throws', () => {
  const end = (...throws) =>
    seat(after(thrown(['giant-e'], [1, ...throws]), cross, die, die)).place;
  fact('key-giant', [end(1, 8), end(1, 1)], ['giant-w', 'ice-dungeon']);
});

test('a throw takes a call when its test asks for one, and only then', () => {
  const geysers = after(thrown(['lava-w'], [1]), cross);
  expect(refusal(geysers, die)).toBe('key-handbook-lava-geysers');
  expect(refusal(after(geysers, high), high)).toBe('key-handbook-lava-geysers');
});
