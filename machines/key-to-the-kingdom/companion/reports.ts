import * as v from 'valibot';
import { reportWriter } from '#machines/core/companion/companion.ts';
import type { Refusal, Seat } from '#machines/core/game.ts';
import type { MoveIn } from '#machines/core/moves.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { whole } from '#machines/core/schemas.ts';
import { ESCAPE, SEATS, THROWS_TO_FLEE } from '../pieces.ts';
import { whoCanCast } from '../whirlpool.ts';
import { eightCounts } from '../winning.ts';
import { current, FATES, MAGIC, PLACES, type State } from './state.ts';

type Check = (state: State, report: { readonly player: Seat }) => Refusal | undefined;

const report = reportWriter<State>();
const player = whole(0, SEATS.max - 1);

const isInside: Check = ({ adventurers }, { player }) =>
  adventurers[player]?.fate === 'inside'
    ? undefined
    : refuse(cite('key-players'), 'That player is not in the Kingdom.');

/** A check on somebody who must also be in the Kingdom. */
const insideAnd =
  (holds: (state: State, player: Seat) => boolean, otherwise: Refusal): Check =>
  (state, fields) =>
    isInside(state, fields) ?? (holds(state, fields.player) ? undefined : otherwise);

const hasLastThrows: Check = ({ adventurers, winner }, { player }) =>
  winner !== null && player !== winner && player < adventurers.length
    ? undefined
    : refuse(cite('key-flee'), 'Only the winner’s rivals have last throws.');

export const reports = {
  next: report({}),
  start: report({ player }, isInside),

  kingCaught: report({}),
  capture: report(
    { player },
    insideAnd(
      ({ adventurers }, seat) => adventurers[seat]?.place === 'free',
      refuse(cite('key-king-reach'), 'He cannot reach into a dungeon or a Whirlpool.'),
    ),
  ),
  escape: report({}),
  miss: report({}),

  meet: report({}),
  steal: report({}),
  hazard: report({}),
  ring: report({}),
  wizard: report({}),
  snakePit: report({}),
  takeMagic: report({}, (state) =>
    current(state).magic === 'none'
      ? undefined
      : refuse(cite('key-deep-magic-get'), 'You have had your one Deep Magic card.'),
  ),
  fight: report({}),
  beatMonster: report({}),
  loseFight: report({}),
  jump: report({}),
  cast: report(
    { player },
    insideAnd(
      (state, seat) => whoCanCast(state).includes(seat),
      refuse(cite('key-deep-magic'), 'That player has no Deep Magic to play.'),
    ),
  ),

  // We have seen neither the Handbook nor the Monster cards, so the table says what they did.
  jail: report({ player }, isInside),
  release: report(
    { player },
    insideAnd(
      ({ adventurers }, seat) => adventurers[seat]?.place === 'dungeon',
      refuse(cite('key-dungeon-escape'), 'That player is not in a dungeon.'),
    ),
  ),
  threw: report(
    { player },
    insideAnd(
      ({ adventurers }, seat) => !!adventurers[seat]?.throwsLeft,
      refuse(cite('key-flee-throws'), 'That player has no last throws to count.'),
    ),
  ),

  home: report({}),
  win: report({}),
  eight: report(
    { player },
    insideAnd(
      (state, seat) =>
        eightCounts(state, seat === state.active && state.leg === 'turn' && state.throwIsDue),
      refuse(cite('key-quick'), 'An 8 does not win on this throw.'),
    ),
  ),
  bringOut: report({ player }, isInside),
  stop: report({}, ({ winner }) =>
    winner === null ? refuse(cite('key-win'), 'Nobody has won yet.') : undefined,
  ),

  correctTurn: report({ player }, isInside),
  correctBoard: report({ open: v.boolean() }),
  correctPlace: report({ player, place: v.picklist(PLACES) }, isInside),
  correctMisses: report(
    { player, misses: whole(0, ESCAPE.tries - 1) },
    insideAnd(
      ({ adventurers }, seat) => adventurers[seat]?.place !== 'free',
      refuse(cite('key-dungeon-escape'), 'That player is free.'),
    ),
  ),
  correctMagic: report({ player, magic: v.picklist(MAGIC) }, isInside),
  correctFate: report({ player, fate: v.picklist(FATES) }, hasLastThrows),
  correctThrows: report({ player, throwsLeft: whole(0, THROWS_TO_FLEE) }, hasLastThrows),
};

export type Report = MoveIn<typeof reports>;
