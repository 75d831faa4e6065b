import { expect, test } from 'vitest';
import { oddsAgainst } from '#machines/avel/odds.ts';
import { BOX } from '#machines/avel/box.ts';
import { bots, game } from '#machines/avel/index.ts';
import { MODES, QUESTS } from '#machines/avel/pieces.ts';
import { ask, questionFor, type BotLevel } from '#machines/core/bot.ts';
import { range, sum } from '#machines/core/lists.ts';
import { simulate } from '#machines/core/simulation.ts';
import { turnButtons } from '#src/games/avel/labels.ts';
import * as t from './table.ts';

const coach = (position: t.Position) =>
  ask(bots, 'coach', questionFor(game, { position, moves: 0 }, 1, game.toAct(position)[0]!));

test('the odds of a clash are exact', () => {
  const start = t.solo({ toughness: 1 }, { monsters: [{ token: t.BOAR, tile: t.WOODS }] });
  const { win, stun } = oddsAgainst(BOX, t.hero(start), t.enemy(start, t.BOAR)!)(1, 1);
  expect(win).toBeCloseTo((1 / 2) ** 2 * (5 / 6) ** 2);
  // One attack against no defence, or two against at most one.
  expect(stun).toBeCloseTo((1 / 2) * (25 / 36) + (1 / 6) * (35 / 36));
});

test('the coach gives a battle’s odds, and warns of what will reach the castle', () => {
  const start = t.solo(
    { tile: t.GLADE, items: t.items('Lucky axe+') },
    { bosses: [{}], monsters: [{ token: t.WOLF, tile: t.GLADE }] },
  );
  expect(coach(start).reason).toMatch(
    /^Battle the Wolf: \d+% to win, \d+% to be stunned\. It reaches the castle when this round ends\.$/,
  );
});

test('the coach leads the Beast onto a trap', () => {
  for (const tile of [t.CAMP, t.QUARRY]) {
    const tied = t.after(
      t.solo({}, { bosses: [{ tile: t.VILLAGE }], traps: [{ trap: 0, tile }] }),
      t.endTurn,
    );
    expect(coach(tied).move).toEqual(t.to(tile, 'route'));
  }
});

test('a coin that the coach would hand over has a button among those of the turn', () => {
  const start = t.arrange({ variant: 'precious-transport', heroes: [{ coins: 1 }, { coins: 2 }] });
  const { move } = coach(start);
  expect(move).toEqual({ type: 'giveCoin', from: 0, to: 1 });
  expect(turnButtons(game.view(start, 0), t.legal(start), move)).toContainEqual(move);
});

/** One game for each mix of modes, at each player count in turn. */
const wins = (quest: string, level: BotLevel) =>
  sum(
    range(8).map((mix) => {
      const variant = [quest, ...MODES.filter((_, bit) => mix & (1 << bit))].join('+');
      const { finished, winsBySeat } = simulate(
        { game, bots },
        { variant, seats: Array(1 + (mix % 4)).fill(level) },
        1,
        mix,
      );
      expect(finished).toBe(1);
      return winsBySeat[0]!;
    }),
  );

test.each(QUESTS)(
  '%s ends with every mix of modes, and the coach wins where chance does not',
  { timeout: 60_000 },
  (quest) => {
    expect(wins(quest, 'coach')).toBeGreaterThanOrEqual(4);
    expect(wins(quest, 'random')).toBe(0);
  },
);
