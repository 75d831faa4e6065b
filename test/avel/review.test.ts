import { expect, test } from 'vitest';
import { bots, game, judge } from '#machines/avel/review/index.ts';
import { history } from '#machines/core/match.ts';
import { playTrial } from '#machines/core/review/proof.ts';
import { reviewMatch } from '#machines/core/review/review.ts';

test('laying out a campaign’s next chapter is no turning point', () => {
  const reviewer = { game, bots, judge };
  const trial = { variant: 'campaign', seats: 1, seat: 0, playouts: 0 };
  const layouts = [];
  for (const seed of [1, 2, 3]) {
    const match = playTrial(reviewer, trial, seed, 0.2);
    const afresh = history(match.last)
      .filter(({ from }) => from?.action.move.type === 'proceed' && from.step.moves > 0)
      .map(({ moves }) => moves);
    const { turns } = reviewMatch(reviewer, match, 0).next().value;
    expect(turns.length).toBeGreaterThan(0);
    expect(turns.filter(({ moves }) => afresh.includes(moves))).toEqual([]);
    layouts.push(...afresh);
  }
  expect(layouts.length).toBeGreaterThan(0);
});
