import { shuffle } from '#machines/core/chance.ts';
import { defined } from '#machines/core/defined.ts';
import type { Deal, Seat } from '#machines/core/game.ts';
import { nth, range } from '#machines/core/lists.ts';
import { logged, REVEALS } from '#machines/core/log.ts';
import { cite } from '#machines/core/rule-id.ts';
import { parseVariant } from '#machines/core/variant.ts';
import { DRAGON_STEPS, FACE_UP, HERO_DICE, ROUNDS_TO_WIN, SEATS } from './components.ts';
import type { Components } from './components-schema.ts';
import { SORCERER_DICE } from './components.ts';
import { startClock } from './pace.ts';
import { UNROLLED } from './pieces.ts';
import { sideOf, SORCERER, type BySide, type Card, type Familiar, type Player } from './state.ts';
import type { Piece, RoundResult, Side, State } from './state.ts';

export const RELAXED = 'relaxed';
export const REAL_TIME = 'real-time';
export const ROLL_FIRST = 'roll-first';
export const FAMILIARS = 'familiars';
export const NO_FAMILIARS = 'no-familiars';

const INACTIVE: Familiar = { kind: 'familiar', active: false, used: false, space: null };

export function pieceCounts(seat: Seat, withFamiliars: boolean): Record<Piece['kind'], number> {
  const isSorcerer = seat === SORCERER;
  const familiars = isSorcerer ? 2 : 1;
  return { die: isSorcerer ? SORCERER_DICE : HERO_DICE, familiar: withFamiliars ? familiars : 0 };
}

function newPlayer(seat: Seat, withFamiliars: boolean): Player {
  const { die: dice, familiar: familiars } = pieceCounts(seat, withFamiliars);
  const pieces = [...range(dice).map(() => UNROLLED), ...range(familiars).map(() => INACTIVE)];
  return { pieces, location: null };
}

export function deckSizes({ components, clock, players }: State): BySide<number> {
  return nth(components.decks[clock ? 'realTime' : 'relaxed'], players.length - SEATS.min);
}

export function everyCard({ ordeals, spells }: Components): BySide<Card[]> {
  return {
    heroes: ordeals.map((card, id) => ({ ...card, id, effect: null })),
    sorcerer: spells.map((card, index) => ({ ...card, id: ordeals.length + index })),
  };
}

/** Only the score carries over from an earlier round. */
export function dealRound(state: State): State {
  const { components, withFamiliars, clock, rounds } = state;
  const seats = state.players.length;
  const cards = everyCard(components);
  const sizes = deckSizes(state);
  const [ordeals, shuffled] = shuffle(state.chance, cards.heroes);
  const [spells, chance] = shuffle(shuffled, cards.sorcerer);
  const dealt: State = {
    ...state,
    chance,
    players: range(seats).map((seat) => newPlayer(seat, withFamiliars)),
    rows: { heroes: ordeals.slice(0, FACE_UP), sorcerer: spells.slice(0, FACE_UP) },
    decks: {
      heroes: ordeals.slice(FACE_UP, FACE_UP + sizes.heroes),
      sorcerer: spells.slice(FACE_UP, FACE_UP + sizes.sorcerer),
    },
    discards: [],
    dragon: 0,
    clock: clock && startClock(seats, clock.now),
    turn: clock ? null : SORCERER,
  };
  const rule = rounds.length > 0 ? cite('rush-next-round') : cite('rush-deck-sizes');
  return logged(dealt, rule, { type: 'dealt', round: rounds.length + 1, decks: sizes }, REVEALS);
}

export const hasFamiliars = (variant: string): boolean =>
  !parseVariant(variant).extras.includes(NO_FAMILIARS);

export function setUp({ variant, seats, components, chance }: Deal<Components>): State {
  const { base, extras } = parseVariant(variant);
  const withFamiliars = hasFamiliars(variant);
  const dealt = dealRound({
    components,
    chance,
    log: [],
    withFamiliars,
    ...(extras.includes(ROLL_FIRST) && { rollsFirst: true }),
    players: range(seats).map((seat) => newPlayer(seat, withFamiliars)),
    rows: { heroes: [], sorcerer: [] },
    decks: { heroes: [], sorcerer: [] },
    discards: [],
    dragon: 0,
    rounds: [],
    clock: base === REAL_TIME ? startClock(seats, 0) : null,
    turn: null,
    filled: null,
    resting: [],
  });
  if (!withFamiliars) return dealt;
  const withTiles = logged(dealt, cite('rush-setup-tiles'), { type: 'tilesTaken' });
  return logged(withTiles, cite('rush-setup-familiars'), { type: 'familiarsRest' });
}

/** A Spell's effect comes before its replacement, so the dragon's win comes before the deck's. */
export function roundResult({ dragon, decks }: State): RoundResult | undefined {
  if (dragon >= DRAGON_STEPS) return { side: 'sorcerer', by: 'dragon' };
  if (decks.sorcerer.length === 0) return { side: 'sorcerer', by: 'deck' };
  return decks.heroes.length === 0 ? { side: 'heroes', by: 'deck' } : undefined;
}

export function scoreRound(state: State): State {
  const result = defined(roundResult(state));
  const rule = result.by === 'dragon' ? cite('rush-dragon-wins') : cite('rush-deck-wins');
  const scored = { ...state, rounds: [...state.rounds, result] };
  return logged(scored, rule, { type: 'roundWon', ...result });
}

type Score = readonly Pick<RoundResult, 'side'>[];

export const winsOf = (rounds: Score, side: Side): number =>
  rounds.filter((round) => round.side === side).length;

export function matchWinner(rounds: Score): Side | undefined {
  return rounds.map(({ side }) => side).find((side) => winsOf(rounds, side) >= ROUNDS_TO_WIN);
}

export function winningSeats(rounds: Score, seats: number): Seat[] {
  return range(seats).filter((seat) => sideOf(seat) === matchWinner(rounds));
}

export const startBreak = (state: State): State => ({
  ...state,
  resting: range(state.players.length),
});

export function getReady(state: State, seat: Seat): State {
  return { ...state, resting: state.resting.filter((each) => each !== seat) };
}
