import { expect, test } from 'vitest';
import { GEAR, WORLDS } from '#machines/key-to-the-kingdom/pieces.ts';
import { fact } from '../coverage/rules-met.ts';
import {
  after,
  allBut,
  cited,
  die,
  fight,
  forfeit,
  legal,
  refusal,
  seat,
  stops,
  go,
  table,
  thrown,
} from './table.ts';

test.each([1, 8])(
  'key-dungeon-escape: a %i frees you into the Location, and moves the King',
  (face) => {
    const position = thrown(['ice-dungeon', 'start'], [face]);
    expect(seat(position)).toMatchObject({ place: 'ice', misses: null, holders: [] });
    expect(position.state).toMatchObject({ king: face, active: 1 });
  },
);

test('key-dungeon-fail, key-dungeon-penalty: 3, 4 and 6 cost one card, and earn no Treasure', () => {
  const twice = after(table(['ice-dungeon'], [3, 4, 6]), die, die);
  expect(refusal(twice, forfeit('net'))).toBe('key-dungeon-penalty');
  const out = after(twice, die, forfeit('net'));
  expect(seat(out)).toMatchObject({ place: 'ice', gear: allBut('net'), holders: [] });
  expect(out.state.guarded).toContain('ice');
});

test('key-dungeon-no-equipment: with nothing to pay, you leave free', () => {
  const position = thrown([{ place: 'ice-dungeon', gear: [], misses: 2 }], [5]);
  expect(cited(position)).toContain('key-dungeon-no-equipment');
  expect(seat(position).place).toBe('ice');
});

test('key-dungeon-leave, key-leave-location: either Black Dagger is step 1, and starts no fight', () => {
  const position = after(table(['ice-dungeon'], [8, 1]), die, die);
  expect(stops(position)).toEqual(['ice-e', 'ice-w']);
  expect(legal(position)).toHaveLength(2);
  expect(cited(after(position, go('ice-w')))).toEqual(['key-leave-location']);
  expect(refusal(position, fight('ice-w'))).toBe('key-dungeon-treasure-later');
});

test.each(WORLDS)(
  'key-dungeon-which-location: the %s dungeon leads into its own Location',
  (world) => {
    const place = `${world}-dungeon`;
    const paid = after(thrown([{ place, misses: 2 }], [5]), forfeit('net'));
    fact(
      'key-dungeon-which-location',
      [seat(thrown([place], [1])).place, seat(paid).place],
      [world, world],
    );
  },
);

test('key-dungeon-keeps: a captive keeps every card, and counts their own tries', () => {
  const rich = { place: 'b-pool-n', holders: ['ice'], magic: 'held' } as const;
  const position = thrown([{ place: 'banshee-dungeon', misses: 1 }, rich], [5]);
  const { place, gear, holders, magic, misses } = seat(position, 1);
  fact(
    'key-dungeon-keeps',
    [place, gear, holders, magic],
    ['banshee-dungeon', GEAR, ['ice'], 'held'],
  );
  fact('key-dungeon-keeps', [seat(position).misses, misses], [2, 0]);
});
