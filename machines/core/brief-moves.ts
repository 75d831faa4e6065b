// A game's moves as bytes. A move is a run of choices among what is legal: its seat, its type, and
// then each other field. Options are sorted, so the order in which a game lists them does not count.
import { choiceDecoder, encodeChoices, type Choice } from './brief-coder.ts';
import { Predictor } from './brief-predictor.ts';
import { canonical, same } from './canonical.ts';
import type { Game, GameTypes, PositionOf, Seat } from './game.ts';
import { nth, unique } from './lists.ts';
import { play, type Action, type Match } from './match.ts';

export interface CodedMoves<T extends GameTypes> {
  readonly count: number;
  readonly bytes: Uint8Array;
  /** The moves that cannot be chosen from a list, by their numbers from 0. */
  readonly inFull: Readonly<Record<number, Action<T>>>;
}

/** Picks one of a field's values. The field of the seat is `''`. */
type Choose = (shares: number[], values: string[], field: string) => number;

const SEAT = '';

/** As JSON, or empty if the move has no such field. */
function valueOf(move: object, field: string): string {
  const value: unknown = Reflect.get(move, field);
  return value === undefined ? '' : canonical(value);
}

/** Narrows the legal moves down to one. What it tells the predictor is part of the format. */
class MovePicker<T extends GameTypes> {
  readonly #predictor = new Predictor();
  /** The seats that have moved, the latest first. */
  #movers: Seat[] = [];
  /** Each seat's last two moves, the latest first. */
  readonly #moves = new Map<Seat, T['move'][]>();

  constructor(readonly game: Game<T>) {}

  pick(position: PositionOf<T>, choose: Choose): Action<T> {
    const at = position.at.join();
    const seat = this.#pickSeat(position, choose);
    const [last, earlier] = this.#moves.get(seat) ?? [];
    let moves = this.game.legalMoves(position, seat);
    let path = '';
    const narrow = (field: string): void => {
      const values = moves.map((move) => valueOf(move, field));
      const options = unique(values).sort();
      const about = `${path} ${field}`;
      const value = this.#pickValue(field, options, choose, (option, place) => [
        `value ${about} ${option}`,
        `state ${about} ${option} ${at}`,
        `seat ${about} ${option} ${seat}`,
        `among ${about} ${option} ${field === 'type' ? options.join() : options.length}`,
        `after move ${about} ${option} ${last && canonical(last)}`,
        `after types ${about} ${option} ${last?.type} ${earlier?.type}`,
        `size ${about} ${option.length} ${last?.type}`,
        `place ${about} ${place} ${options.length}`,
        `again ${about} ${last && valueOf(last, field) === option}`,
      ]);
      moves = moves.filter((_, index) => values[index] === value);
      if (field === 'type') path = value;
    };
    narrow('type');
    const fields = unique(moves.flatMap((move) => Object.keys(move))).sort();
    for (const field of fields) if (moves.length > 1) narrow(field);

    const move = nth(moves, 0);
    this.#movers = unique([seat, ...this.#movers]);
    this.#moves.set(seat, last ? [move, last] : [move]);
    return { seat, move };
  }

  #pickSeat(position: PositionOf<T>, choose: Choose): Seat {
    const seats = this.game.toAct(position).map(String).sort();
    const lastType = (seat: Seat | undefined): string | undefined =>
      this.#moves.get(seat ?? -1)?.[0]?.type;
    const { now, due } = this.game.timing?.(position) ?? { now: 0, due: [] };
    const picked = this.#pickValue(SEAT, seats, choose, (seat) => {
      const wait = this.#movers.indexOf(Number(seat));
      const type = lastType(Number(seat));
      const dueAt = due[Number(seat)] ?? 0;
      const dueSooner = due.filter((time) => time < dueAt).length;
      const dueIn = Math.min(Math.max(Math.round((dueAt - now) / 400), -5), 8);
      return [
        `due ${dueSooner}`,
        `due in ${dueIn}`,
        `due for ${seat} ${dueSooner}`,
        `waited ${wait}`,
        `waited after ${wait} ${type}`,
        `waited for ${wait} ${type} ${lastType(this.#movers[0])}`,
        `mover ${seat} ${wait}`,
      ];
    });
    return Number(picked);
  }

  #pickValue(
    field: string,
    values: string[],
    choose: Choose,
    cluesOf: (value: string, place: number) => string[],
  ): string {
    if (values.length < 2) return nth(values, 0);
    const clues = values.map(cluesOf);
    return nth(
      values,
      this.#predictor.choose(clues, (shares) => choose(shares, values, field)),
    );
  }
}

/** A player's own `text` is listed only as an example, which is no part of the format. */
function isListed<T extends GameTypes>(
  game: Game<T>,
  position: PositionOf<T>,
  { seat, move }: Action<T>,
): boolean {
  if ('text' in move || !game.toAct(position).includes(seat)) return false;
  return game
    .legalMoves(position, seat)
    .some((each) => each.type === move.type && same(each, move));
}

/** Plays the moves, without their times, and gives the match that a reader will reach. */
export function encodeMoves<T extends GameTypes>(
  game: Game<T>,
  start: Match<T>,
  actions: readonly Action<T>[],
): { coded: CodedMoves<T>; reached: Match<T> } {
  const picker = new MovePicker(game);
  const choices: Choice[] = [];
  const inFull: Record<number, Action<T>> = {};
  let match = start;
  actions.forEach(({ seat, move }, number) => {
    const { position } = match.last;
    if (isListed(game, position, { seat, move })) {
      picker.pick(position, (shares, values, field) => {
        const chosen = values.indexOf(field === SEAT ? String(seat) : valueOf(move, field));
        choices.push({ shares, chosen });
        return chosen;
      });
    } else inFull[number] = { seat, move };
    match = play(game, match, { seat, move });
  });
  return {
    coded: { count: actions.length, bytes: encodeChoices(choices), inFull },
    reached: match,
  };
}

/** Throws if the moves do not fit this game. */
export function playCodedMoves<T extends GameTypes>(
  game: Game<T>,
  start: Match<T>,
  { count, bytes, inFull }: CodedMoves<T>,
): Match<T> {
  const picker = new MovePicker(game);
  const decode = choiceDecoder(bytes);
  let match = start;
  for (let number = 0; number < count; number++) {
    match = play(game, match, inFull[number] ?? picker.pick(match.last.position, decode));
  }
  return match;
}
