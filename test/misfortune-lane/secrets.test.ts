import { expect, test } from 'vitest';
import { questionFor } from '#machines/core/bot.ts';
import { range } from '#machines/core/lists.ts';
import { visibleTo } from '#machines/core/log.ts';
import { history, play, startMatch, undo, type Match } from '#machines/core/match.ts';
import { playOut } from '#machines/core/simulation.ts';
import { MONSTERS, type Monster } from '#machines/misfortune-lane/cards.ts';
import type { Lane } from '#machines/misfortune-lane/game.ts';
import { bots, game } from '#machines/misfortune-lane/index.ts';
import { everyMove } from './every-move.ts';

/** A bots' game up to the reveal, with people in the Kids' seats and this Monster in its place. */
function dayAs(monster: Monster, seats: number): Match<Lane>[] {
  const { setup, last } = playOut(
    { game, bots },
    { variant: 'standard', seats: Array(seats).fill('coach') },
    seats,
  );
  const people = setup.seats.map((seat, index) =>
    index > 0 ? { ...seat, kind: 'human' as const } : seat,
  );
  const matches = [startMatch(game, { ...setup, seats: people })];
  for (const { from } of history(last).slice(1)) {
    const { seat, move } = from!.action;
    if (move.type === 'unmask') break;
    matches.push(
      play(game, matches.at(-1)!, {
        seat,
        move: move.type === 'become' ? { ...move, monster } : move,
      }),
    );
  }
  return matches;
}

/** All that the table gives a Kid's screen, or a shared one. */
function shown(match: Match<Lane>) {
  const { position } = match.last;
  const earlier = undo(match);
  return [null, ...range(match.setup.seats.length).slice(1)].map((viewer) => ({
    question: questionFor(game, match.last, match.setup.seed, viewer ?? 1, viewer),
    log: visibleTo(position.state.log, viewer),
    turn: [position.at, game.toAct(position), game.isPrivate(position, 0)],
    undone: earlier && [earlier.practice, game.view(earlier.last.position, viewer)],
    // A shared screen also shows the refusals of the Monster's own moves.
    refusals: everyMove.map((move) => game.whyNot(position, viewer ?? 0, move)),
  }));
}

test.each([2, 5])(
  'lane-setup-monster: with %i players, the same Day looks the same whoever the Monster is',
  (seats) => {
    const days = MONSTERS.map((monster) => dayAs(monster, seats));
    expect(days.map((day) => day.at(-1)!.last.position.state.monster)).toEqual(MONSTERS);
    expect(days[0]!.length).toBeGreaterThan(40);
    expect(new Set(days.map((day) => JSON.stringify(day.map(shown)))).size).toBe(1);
  },
  60_000,
);

test('undoing past the reveal marks the game as practice', () => {
  const revealed = play(game, dayAs('vampire', 2).at(-1)!, { seat: 0, move: { type: 'unmask' } });
  expect(undo(revealed)?.practice).toBe(true);
});
