import { makeChance } from '#machines/core/chance.ts';
import type { Seat } from '#machines/core/game.ts';
import { nth, range, replaced } from '#machines/core/lists.ts';
import { ImpossibleTable } from '#machines/core/scene.ts';
import type { Position } from '#machines/core/statechart.ts';
import { BOX } from './box.ts';
import type { Components } from './components-schema.ts';
import { FACE_UP, type Face } from './components.ts';
import { brokenInvariants } from './invariants.ts';
import { faceName, placeName } from './names.ts';
import { withPieces } from './pieces.ts';
import { openSpaces } from './places.ts';
import { REAL_TIME, setUp } from './rounds.ts';
import { seatStateIds } from './seat-states.ts';
import type { BySide, Card, Piece, Place, RoundResult, Side, State } from './state.ts';
import { chart } from './statechart.ts';

/** A Familiar is at home, or is placed as a symbol. */
export type FamiliarSpot = 'active' | 'inactive' | Face;

export interface Seating {
  /** The player's location, and the faces of the dice there. */
  readonly on?: Place;
  readonly placed?: readonly Face[];
  /** What the other dice show. Any left out have yet to be rolled. */
  readonly hand?: readonly Face[];
  readonly familiars?: readonly FamiliarSpot[];
}

export type CardFace = Pick<Card, 'needs'> & Partial<Pick<Card, 'banner' | 'effect'>>;

/** The parts of a table that matter to a widget, a lesson or a test. The rest is dealt as usual. */
export interface Arrangement {
  readonly variant?: string;
  readonly components?: Components;
  /** By seat, the sorcerer first. */
  readonly players: readonly Seating[];
  /** The seats that will move, in order. The others stand still unless a move is made for them. */
  readonly movers?: readonly Seat[];
  /** Face-up cards, from the left. */
  readonly rows?: Partial<BySide<readonly CardFace[]>>;
  /** Cards left in each deck, at most as many as are dealt. */
  readonly left?: Partial<BySide<number>>;
  readonly dragon?: number;
  readonly rounds?: readonly RoundResult[];
  /** What the dice will show, one after another. */
  readonly rolls?: readonly Face[];
}

const AN_HOUR = 3_600_000;

function putDown(state: State, seat: Seat, index: number, as: Face, on: Place): State {
  const open = openSpaces(state, on);
  const starAsSymbol = as === 'star' && !open.includes(as);
  const space = starAsSymbol ? open.findIndex(Boolean) : open.indexOf(as);
  if (space < 0) {
    throw new ImpossibleTable(`No ${faceName(as)} is free on ${placeName(state, on)}.`);
  }
  const { pieces } = nth(state.players, seat);
  return withPieces(state, seat, replaced(pieces, index, { ...nth(pieces, index), space }), on);
}

function seatPlayer(start: State, seating: Seating, seat: Seat): State {
  const { on, placed = [], hand = [], familiars = [] } = seating;
  const faces = [...placed, ...hand];
  const { pieces } = nth(start.players, seat);
  const dice = pieces.filter(({ kind }) => kind === 'die').length;
  if (faces.length > dice) throw new ImpossibleTable(`That player has only ${dice} dice.`);

  return pieces.reduce((state, { kind }, index) => {
    const spot = familiars[index - dice] ?? 'inactive';
    const isHome = spot === 'active' || spot === 'inactive';
    const piece: Piece =
      kind === 'die'
        ? { kind, face: faces[index] ?? null, space: null }
        : { kind, active: spot !== 'inactive', used: false, space: null };
    const as = kind === 'die' ? placed[index] : !isHome && spot;
    const next = withPieces(state, seat, replaced(nth(state.players, seat).pieces, index, piece));
    return as && on ? putDown(next, seat, index, as, on) : next;
  }, start);
}

export function arrange(table: Arrangement): Position<State> {
  const { variant = REAL_TIME, components = BOX, players, movers = [1], rolls = [] } = table;
  const dealt = setUp({ variant, seats: players.length, components, chance: makeChance(1) });
  const row = (side: Side): Card[] =>
    range(FACE_UP).map((slot) => {
      const card = nth(dealt.rows[side], slot);
      const face = table.rows?.[side]?.[slot];
      return face ? { id: card.id, banner: null, effect: null, ...face } : card;
    });
  const deck = (side: Side): Card[] => dealt.decks[side].slice(0, table.left?.[side]);
  const decks = { heroes: deck('heroes'), sorcerer: deck('sorcerer') };
  const due = players.map((_, seat) => (movers.includes(seat) ? movers.indexOf(seat) : AN_HOUR));

  const state = players.reduce(seatPlayer, {
    ...dealt,
    chance: makeChance(1, { die: rolls }),
    log: [],
    rows: { heroes: row('heroes'), sorcerer: row('sorcerer') },
    decks,
    discards: [
      ...dealt.decks.heroes.slice(decks.heroes.length),
      ...dealt.decks.sorcerer.slice(decks.sorcerer.length),
    ],
    dragon: table.dragon ?? 0,
    rounds: table.rounds ?? [],
    clock: dealt.clock && { now: 0, due },
    turn: dealt.clock ? null : nth(movers, 0),
  });
  const at = ['open', ...seatStateIds(state)];
  const [broken] = brokenInvariants(state, 'race', at);
  if (broken) throw new ImpossibleTable(broken);
  return chart.resume(at, state);
}
