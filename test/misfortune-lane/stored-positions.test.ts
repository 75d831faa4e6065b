import { expect, test } from 'vitest';
import { ask, questionFor } from '#machines/core/bot.ts';
import { history } from '#machines/core/match.ts';
import { playOut } from '#machines/core/simulation.ts';
import { playablePosition } from '#machines/core/stored-position.ts';
import { storePosition } from '#machines/core/to-save.ts';
import { tally } from '#machines/misfortune-lane/confront.ts';
import { bots, game } from '#machines/misfortune-lane/index.ts';
import { caption } from '#src/games/misfortune-lane/caption.ts';
import { prompt } from '#src/games/misfortune-lane/prompt.ts';

/** The last position of each phase, from games of four Kids. */
const samples = new Map();
for (let seed = 1; seed <= 12; seed++) {
  const lineup = { variant: 'standard', seats: Array(5).fill('random') };
  const { setup, last } = playOut({ game, bots }, lineup, seed);
  for (const { position } of history(last))
    samples.set(game.chart.phase(position), { setup, position });
}

test('a state stored under any phase is refused, or can be drawn and coached', () => {
  expect(samples.size).toBe(22);
  for (const [phase, { setup, position }] of samples) {
    const opensAs = [];
    for (const [
      other,
      {
        position: { at },
      },
    ] of samples) {
      let opened;
      try {
        opened = playablePosition(game, setup, storePosition({ ...position, at }));
      } catch {
        continue;
      }
      opensAs.push(other);
      const view = game.view(opened, null);
      caption(view, []);
      prompt(view, 1, []);
      if (view.night || other === 'confront') tally(view);
      if (other === 'over') expect(view.monster).not.toBeNull();
      for (const seat of game.toAct(opened))
        ask(bots, 'coach', questionFor(game, { position: opened, moves: 0 }, 1, seat));
    }
    expect(opensAs).toContain(phase);
  }
}, 60_000);

test.each([
  [
    'two Kids of one name',
    'daySearch',
    ({ kids }) => ({ kids: kids.map((kid) => ({ ...kid, name: 'pip' })) }),
    'Kids',
  ],
  [
    'a Kid in the Monster’s seat',
    'daySearch',
    ({ kids }) => ({ kids: kids.map((kid) => ({ ...kid, seat: kid.seat - 1 })) }),
    'Kids',
  ],
  ['too few cards for the rounds left', 'dusk', ({ stash }) => ({ stash: stash.slice(1) }), 'step'],
  ['a Night card by Day', 'dayPlay', ({ stash }) => ({ stash: [...stash, 'pounce'] }), 'step'],
  ['no Monster', 'deposit', () => ({ monster: null }), 'step'],
])('a position with %s is refused', (_what, phase, change, reason) => {
  const { setup, position } = samples.get(phase);
  const state = { ...position.state, ...change(position.state) };
  expect(() => playablePosition(game, setup, storePosition({ ...position, state }))).toThrow(
    reason,
  );
});
