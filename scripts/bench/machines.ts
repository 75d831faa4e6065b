import { ask, questionFor, type BotLevel } from '#machines/core/bot.ts';
import type { Game, GameTypes } from '#machines/core/game.ts';
import { nth, range } from '#machines/core/lists.ts';
import { advance, history, startMatch } from '#machines/core/match.ts';
import { Random, seedState } from '#machines/core/random.ts';
import { formatNumber } from '#machines/core/reading.ts';
import { playOut, type Lineup } from '#machines/core/simulation.ts';
import { loadPlayable, playableSlugs } from '../machines.ts';
import { ms, percentile, printRow, printTitle } from './report.ts';

const RANDOM_MOVES = 100_000;
const RANDOM_RUNS = 5;

/** Each variant at its fullest: the most seats, and every extra. */
export function fullest({ variants, extras, seats }: Game<GameTypes>, level: BotLevel): Lineup[] {
  return variants.map((base) => ({
    variant: [base, ...extras].join('+'),
    seats: range(seats.max).map(() => level),
  }));
}

export async function decisions(): Promise<void> {
  printTitle('The coach’s decision', 'Median', '95th', 'Slowest', 'Target');
  for (const slug of playableSlugs()) {
    const { game, bots } = await loadPlayable(slug);
    const steps = fullest(game, 'coach').flatMap((lineup) =>
      range(3).flatMap((seed) => history(playOut({ game, bots }, lineup, seed).last)),
    );
    const times = steps.flatMap((step) => {
      const [seat] = game.toAct(step.position);
      const question = seat === undefined ? undefined : questionFor(game, step, 1, seat);
      if (!question || question.legal.length < 2) return [];
      // A worker is sent a copy, so nothing that a bot caches by identity is warm.
      const sent = structuredClone(question);
      const started = performance.now();
      ask(bots, 'coach', sent);
      return performance.now() - started;
    });
    printRow(slug, ...[0.5, 0.95, 1].map((share) => ms(percentile(times, share))), '200 ms');
  }
}

/** Lists the legal moves, picks one, checks it and sends it, game after game. Returns moves a second. */
function playRandomly(game: Game<GameTypes>, total: number): number {
  const random = new Random(seedState(1, 0));
  const seats = range(game.seats.max).map(() => ({ name: '', kind: 'random' as const }));
  const setup = { variant: nth(game.variants, 0), seats, components: game.components };
  const started = performance.now();
  for (let made = 0, seed = 0; made < total; seed++) {
    let { position } = startMatch(game, { ...setup, seed }).last;
    for (let seat; made < total && (seat = game.toAct(position)[0]) !== undefined; made++) {
      position = advance(game, position, {
        seat,
        move: random.pick(game.legalMoves(position, seat)),
      });
    }
  }
  return (total * 1000) / (performance.now() - started);
}

export async function randomPlay(): Promise<void> {
  printTitle('Random play, moves a second', 'Median', 'Slowest', 'Fastest');
  for (const slug of playableSlugs()) {
    const { game } = await loadPlayable(slug);
    const rates = range(RANDOM_RUNS).map(() => Math.round(playRandomly(game, RANDOM_MOVES)));
    const figures = [percentile(rates, 0.5), Math.min(...rates), Math.max(...rates)];
    printRow(slug, ...figures.map(formatNumber));
  }
}
