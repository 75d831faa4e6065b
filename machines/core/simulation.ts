import { ask, BOT_LEVELS, questionFor, type BotLevel, type Bots } from './bot.ts';
import type { Game, GameTypes } from './game.ts';
import { nth, range } from './lists.ts';
import { startMatch, stepOn, type Match, type Step } from './match.ts';
import { Random, seedState } from './random.ts';
import { currentVariant, houseRulesOf, makeVariant, settingsOf } from './variant.ts';

/** What `machines/<game>/index.ts` exports. */
export interface Playable<T extends GameTypes> {
  readonly game: Game<T>;
  readonly bots: Bots<T>;
}

export interface Lineup {
  readonly variant: string;
  readonly seats: readonly BotLevel[];
}

export interface Tally {
  games: number;
  finished: number;
  moves: number;
  winsBySeat: number[];
}

/** A dead end, a broken invariant or a crash. */
export class BrokenGame extends Error {
  constructor(seed: number, moves: number, cause: unknown) {
    const message = cause instanceof Error ? cause.message : String(cause);
    super(`The game with seed ${seed} broke after ${moves} moves: ${message}`, { cause });
  }
}

function botStep<T extends GameTypes>(
  { game, bots }: Playable<T>,
  { seats }: Lineup,
  seed: number,
  step: Step<T>,
): Step<T> {
  const [seat] = game.toAct(step.position);
  const question = seat === undefined ? undefined : questionFor(game, step, seed, seat);
  if (!question?.legal.length) throw new Error(`dead end in ${step.position.at.join(', ')}`);
  const { move } = ask(bots, nth(seats, question.seat), question);
  return stepOn(game, step, { seat: question.seat, move });
}

/** Plays one game between bots, checking every position, to its end or to the limit. */
export function playOut<T extends GameTypes>(
  playable: Playable<T>,
  lineup: Lineup,
  seed: number,
  limit = playable.game.moveLimit,
): Match<T> {
  const { game } = playable;
  const seats = lineup.seats.map((kind, seat) => ({ kind, name: `Seat ${seat + 1}` }));
  let last: Step<T> | undefined;
  try {
    const match = startMatch(game, {
      ...lineup,
      variant: currentVariant(game, lineup.variant),
      seats,
      components: game.components,
      seed,
    });
    for (last = match.last; ; last = botStep(playable, lineup, seed, last)) {
      const broken = game.brokenInvariants(last.position);
      if (broken.length > 0) throw new Error(broken.join(' '));
      if (game.result(last.position) || last.moves >= limit) return { ...match, last };
    }
  } catch (cause) {
    throw new BrokenGame(seed, last?.moves ?? 0, cause);
  }
}

/** Any variant, additions, number of seats and bots, drawn from the seed. */
export function mixedLineup<T extends GameTypes>(game: Game<T>, seed: number): Lineup {
  const random = new Random(seedState(seed, -1));
  const base = random.pick(game.variants);
  const extras = [
    ...game.extras.filter(() => random.below(2) === 1),
    ...settingsOf(game, base).map(({ options }) => random.pick(options)),
    ...houseRulesOf(game, base).filter(() => random.below(2) === 1),
  ];
  const count = game.seats.min + random.below(game.seats.max - game.seats.min + 1);
  return {
    variant: makeVariant({ base, extras }),
    seats: range(count).map(() => random.pick(BOT_LEVELS)),
  };
}

/** Game n has the seed `firstSeed + n`, so any one of them can be played again alone. */
export function simulate<T extends GameTypes>(
  playable: Playable<T>,
  lineup: Lineup | 'mixed',
  games: number,
  firstSeed: number,
  onGame?: () => void,
): Tally {
  const { game } = playable;
  const seats = lineup === 'mixed' ? game.seats.max : lineup.seats.length;
  const tally = { games, finished: 0, moves: 0, winsBySeat: range(seats).map(() => 0) };
  for (let n = 0; n < games; n++) {
    const seed = (firstSeed + n) >>> 0;
    const { last } = playOut(playable, lineup === 'mixed' ? mixedLineup(game, seed) : lineup, seed);
    const result = game.result(last.position);
    tally.moves += last.moves;
    if (result) tally.finished++;
    for (const seat of result?.winners ?? []) {
      tally.winsBySeat[seat] = nth(tally.winsBySeat, seat) + 1;
    }
    onGame?.();
  }
  return tally;
}
