import type { GameTypes } from '#machines/core/game.ts';
import type { MatchHost } from '#machines/core/host/match-host.ts';
import { nth } from '#machines/core/lists.ts';
import type { Action } from '#machines/core/match.ts';
import type { RaceClock } from './race-clock.ts';
import type { Think } from './thinker.ts';

/**
 * The next move by a bot, if one is awaited. It comes after `pause` milliseconds, or in a race when
 * the bot falls due: there a bot does not wait for people.
 */
export function botMove<T extends GameTypes>(
  host: MatchHost<T>,
  think: Think<T>,
  pause: number,
  clock?: Pick<RaceClock, 'until'>,
): Promise<Action<T>> | undefined {
  const { awaited, timing } = host.sight(null);
  for (const seat of clock ? awaited : awaited.slice(0, 1)) {
    const { kind } = nth(host.setup.seats, seat);
    if (kind === 'human') continue;
    const wait = clock && timing ? clock.until(nth(timing.due, seat)) : pause;
    const waited = wait > 0 && new Promise((done) => setTimeout(done, wait));
    const thought = think(kind, host.question(seat));
    return Promise.all([thought, waited]).then(([{ move }]) => ({ seat, move }));
  }
  return undefined;
}
