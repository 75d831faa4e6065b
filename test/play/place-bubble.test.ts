import { expect, test } from 'vitest';
import { placeBubble } from '#src/play/show/place-bubble.ts';

const room = { left: 0, top: 0, width: 360, height: 500 };
const size = { width: 300, height: 50 };
const piece = { left: 160, top: 200, width: 40, height: 40 };
const keepClear = { box: piece, cost: 1000 };

test('a bubble sits right beside its piece', () => {
  const { top } = placeBubble(size, room, piece, [keepClear]);
  expect(Math.min(Math.abs(top + 50 - 200), Math.abs(top - 240))).toBeLessThan(16);
});

test.each([
  ['above', 130, (top: number) => top > 240],
  ['below', 260, (top: number) => top + 50 < 200],
])('a control %s the piece sends it to the other side', (_, top, isClear) => {
  const control = { box: { left: 100, top, width: 160, height: 44 }, cost: 2000 };
  expect(placeBubble(size, room, piece, [keepClear, control]).top).toSatisfy(isClear);
});

test('it stays in the room when its piece is outside', () => {
  const { left, top } = placeBubble(size, room, { ...piece, left: 900, top: 900 }, []);
  expect([left + 300, top + 50]).toEqual([360, 500]);
});
