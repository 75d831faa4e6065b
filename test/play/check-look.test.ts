import { expect, test } from 'vitest';
import { game } from '#machines/key-to-the-kingdom/index.ts';
import { checkLook } from '#src/play/game/check-look.ts';

const offer = { title: 'Title', blurb: 'Blurb', rule: 'key-quick' };
const offers = { standard: offer, 'first-eight': offer, 'hazard-waits': offer };
const look = { game, offers: { ...offers, quick: offer }, seatNames: [...'abcdef'] };

test('a look must offer every variant and house rule, and name every seat', () => {
  expect(() => checkLook(look)).not.toThrow();
  expect(() => checkLook({ ...look, offers })).toThrow('"offers" lacks quick');
  expect(() => checkLook({ ...look, seatNames: ['a'] })).toThrow('each of 6 seats');
});
