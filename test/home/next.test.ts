import { expect, test } from 'vitest';
import { setupProblem } from '#machines/core/variant.ts';
import { nextToTry } from '#src/home/next.ts';
import { planOf } from '#src/home/plan.ts';
import { loadPlayable, playableSlugs } from '../../scripts/machines.ts';

const PLAN = {
  slug: 'game',
  lessons: [
    { id: 'a', title: 'Moving' },
    { id: 'b', title: 'Fighting' },
  ],
  firstSeats: ['human', 'easy'],
  challenges: ['wolf', 'bear', 'wolf+fog'],
  titles: { wolf: 'Wolf', bear: 'Bear', fog: 'Fog' },
};
const ALL = ['a', 'b'];

const played = (variant, kinds, ...winners) => ({
  variant,
  seats: kinds.split(',').map((kind) => ({ kind, name: kind })),
  winners,
});
const wonEasy = played('wolf', 'human,easy', 0);
const lostEasy = played('wolf', 'human,easy', 1);

test.each([
  ['nothing', [], [], undefined],
  ['a lesson that is gone', ['z'], [], undefined],
  ['one lesson', ['a'], [], 'learn/?lesson=b'],
  ['the course', ALL, [], 'play/?variant=wolf&seats=human,easy'],
  ['a loss', [], [lostEasy], 'learn/?lesson=a'],
  ['the course and a loss', ALL, [lostEasy], 'play/?variant=wolf&seats=human,easy'],
  ['a win', [], [wonEasy], 'play/?variant=wolf&seats=human,coach'],
  [
    'a loss to the stronger bot',
    [],
    [wonEasy, played('wolf', 'human,coach', 1)],
    'play/?variant=bear&seats=human,easy',
  ],
  [
    'a win beside a bot',
    [],
    [played('wolf', 'human,easy', 0, 1)],
    'play/?variant=bear&seats=human,easy',
  ],
  [
    'every variant',
    [],
    [played('wolf', 'human,human', 1), played('bear', 'human,human', 0)],
    'play/?variant=wolf%2Bfog&seats=human,human',
  ],
  ['a variant that is gone', [], [played('yeti', 'human,easy', 0)], undefined],
])('what comes after %s', (_name, passed, record, address) => {
  expect(nextToTry(PLAN, passed, record)?.href).toBe(address && `/game/${address}`);
});

test('someone who has beaten the lone seat is offered it', () => {
  const plan = { ...PLAN, challenges: ['wolf'], loneSeat: 'Monster' };
  expect(nextToTry(plan, [], [played('wolf', 'coach,human', 1)])).toMatchObject({
    label: 'Be the Monster',
    game: { kinds: ['human', 'easy'] },
  });
});

test.each(playableSlugs())('a winner of %s is led through games that can start', async (slug) => {
  const { game } = await loadPlayable(slug);
  const firstSeats = ['human', 'easy', 'easy'];
  const plan = planOf({ game, offers: {}, firstSeats, seatNames: [] });
  const record = [played(game.variants[0], firstSeats.join(), 0)];
  for (let games = 0; games < plan.challenges.length; games++) {
    const { variant, kinds } = nextToTry(plan, [], record).game;
    expect(setupProblem(game, variant, kinds.length)).toBeUndefined();
    record.push(played(variant, kinds.join(), 0));
  }
  expect(new Set(record.map(({ variant }) => variant))).toEqual(new Set(plan.challenges));
});
