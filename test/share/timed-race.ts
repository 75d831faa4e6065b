import { ask, questionFor } from '#machines/core/bot.ts';
import { best } from '#machines/core/lists.ts';
import { play } from '#machines/core/match.ts';
import { Random, seedState } from '#machines/core/random.ts';
import { playOut } from '#machines/core/simulation.ts';

/** A whole race with a time on every move. The first seats are people, up to a second early or late. */
export function timedRace({ game, bots }, lineup, seed, people = lineup.seats.length) {
  const random = new Random(seedState(seed, -2));
  const offBy = (seat) => (seat < people ? random.below(2000) - 1000 : 0);
  let match = playOut({ game, bots }, lineup, seed, 0);
  while (!game.result(match.last.position)) {
    const { position } = match.last;
    const timing = game.timing(position);
    const { seat, time } = best(
      game.toAct(position).map((seat) => ({
        seat,
        time: timing && Math.max(timing.now, timing.due[seat] + offBy(seat)),
      })),
      ({ time }) => -(time ?? 0),
    );
    const { move } = ask(bots, lineup.seats[seat], questionFor(game, match.last, seed, seat));
    match = play(game, match, { seat, move, ...(timing && { time }) });
  }
  return match;
}
