import type { Refusal, Seat } from '#machines/core/game.ts';
import { nth } from '#machines/core/lists.ts';
import { REVEALS } from '#machines/core/log.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { atlasOf } from './atlas.ts';
import { throwDie } from './die.ts';
import { imprison } from './dungeon.ts';
import { currentSpace } from './moving.ts';
import { logForActive } from './log.ts';
import { REVERSE, SWEPT_TO } from './pieces.ts';
import { withAdventurer, rivals, type PublicState, type Seating, type State } from './state.ts';

/** The rivals who could stop this fold, from the jumper's left. */
export function whoCanCast(state: Seating<'magic'> & Pick<PublicState, 'open'>): Seat[] {
  if (state.open) return [];
  return rivals(state).filter((seat) => nth(state.adventurers, seat).magic === 'held');
}

/** The next rival, to the left of the last one asked, who could stop this fold. */
export function nextToAsk(state: State): Seat | null {
  const seats = whoCanCast(state);
  return seats[state.asked === null ? 0 : seats.indexOf(state.asked) + 1] ?? null;
}

/** Why a seat that has not been asked may not play Deep Magic. */
export function whyNotCast({ open, adventurers, asked, active }: PublicState, seat: Seat): Refusal {
  const magic = adventurers[seat]?.magic;
  if (magic === 'spent') return refuse(cite('key-deep-magic-once'), 'Your Deep Magic is used up.');
  if (magic !== 'held') return refuse(cite('key-deep-magic-get'), 'You have no Deep Magic card.');
  if (open)
    return refuse(cite('key-deep-magic-inward'), 'Deep Magic cannot stop the board from closing.');
  return asked === null || seat === active
    ? refuse(cite('key-deep-magic'), 'Deep Magic is played as a rival jumps into a Whirlpool.')
    : refuse(cite('key-deep-magic-timing'), 'Another player is deciding now.');
}

export function castDeepMagic(state: State, seat: Seat): State {
  const spent = withAdventurer({ ...state, asked: null }, { magic: 'spent' }, seat);
  const cast = logForActive(spent, cite('key-deep-magic'), { type: 'cast', seat });
  return logForActive(withAdventurer(cast, { misses: 0 }), cite('key-whirlpool-trapped'), {
    type: 'trapped',
  });
}

export function keepDeepMagic(state: State, seat: Seat): State {
  return logForActive(state, cite('key-deep-magic-timing'), { type: 'allowed', seat });
}

export function freeFromWhirlpool(state: State): State {
  const free = withAdventurer(state, { misses: null });
  return logForActive(free, cite('key-whirlpool-release'), { type: 'surfaced' });
}

function sweep(state: State, seat: Seat): State {
  const from = nth(state.adventurers, seat).place;
  const world = SWEPT_TO[atlasOf(state).at(from).world];
  const [face, next] = throwDie(state, seat);
  const { clearFrom, board } = state.components;
  const clear = face >= clearFrom;
  const landed = clear
    ? withAdventurer(next, { place: board.shores[world], misses: null }, seat)
    : imprison(next, seat, world);
  const event = { type: 'swept', from, face, world, clear, seat } as const;
  return logForActive(landed, cite('key-handbook-fold'), event, REVEALS);
}

/** The jumper comes out on the flap's other face. The Demon King and the bridge are lifted off. */
export function fold(state: State): State {
  const { id: from, world } = currentSpace(state);
  const place = atlasOf(state).sole('whirlpool', REVERSE[world] ?? world).id;
  const open = !state.open;
  const turned = withAdventurer({ ...state, open, king: null, bridge: 0, asked: null }, { place });
  const powerless = rivals(state).filter(
    (seat) => !open && nth(state.adventurers, seat).magic === 'held',
  );
  const warned = powerless.reduce(
    (next, seat) => logForActive(next, cite('key-deep-magic-inward'), { type: 'powerless', seat }),
    turned,
  );
  return rivals(state).reduce(
    sweep,
    logForActive(warned, open ? cite('key-whirlpool') : cite('key-worlds'), {
      type: 'folded',
      from,
      open,
    }),
  );
}
