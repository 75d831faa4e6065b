import * as v from 'valibot';
import type { Refusal } from '#machines/core/game.ts';
import { moveWriter, type MoveIn } from '#machines/core/moves.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { beganOn, routes } from './moving.ts';
import { whyNotEnd, whyNotFight } from './out-of-reach.ts';
import { GEAR, WORLDS } from './pieces.ts';
import { current, rivals, type PublicState } from './state.ts';
import { stealableHolders } from './stealing.ts';
import { currentTrial, entryFor, mustCall, tollDue } from './trial.ts';

const move = moveWriter<PublicState>();

// Each of these answers both a wrong choice here and, in the chart, a move of another type.
export const PICK_HOLDER = refuse(
  cite('key-steal-choice'),
  'Pick a holder, unseen, from a rival on your space, or take none.',
);
export const PICK_LOST_TREASURE = refuse(
  cite('key-wizard'),
  'The Wizard offers only Treasure that has been lost.',
);
export const PICK_COMPANION = refuse(
  cite('key-quick-companion'),
  'Pick one other player to take with you.',
);
export function pickEquipment({ trial }: PublicState): Refusal {
  const rules = { hazards: cite('key-equipment-use'), monsters: cite('key-fight-lost') };
  const rule = trial ? rules[trial.of] : cite('key-dungeon-fail');
  return refuse(rule, 'Give up one of the Equipment cards that you hold.');
}

const refuseByTrial = (state: PublicState, reason: string): Refusal =>
  refuse(entryFor(currentTrial(state).trial), reason);

/** Legal moves are listed in this order. */
export const moves = {
  throw: move({
    blocked: (state) =>
      state.trial?.outcome === null && mustCall(state)
        ? refuseByTrial(state, 'Call high or low before this throw.')
        : undefined,
  }),
  call: move(
    { high: v.boolean() },
    {
      blocked: (state) =>
        mustCall(state) ? undefined : refuseByTrial(state, 'This throw takes no call.'),
      candidates: () => [{ high: true }, { high: false }],
    },
  ),
  pay: move({
    blocked: (state) =>
      tollDue(state) ? undefined : refuseByTrial(state, 'No card of yours can buy a way past now.'),
  }),
  move: move(
    { to: v.string() },
    {
      candidates: (state) => [...routes(state).stops.keys()].map((to) => ({ to })),
      otherwise: (state, { to }) => whyNotEnd(state, to),
    },
  ),
  fight: move(
    { to: v.string() },
    {
      candidates(state) {
        const here = beganOn(state, 'black') ? [current(state).place] : [];
        return [...routes(state).fights.keys(), ...here].map((to) => ({ to }));
      },
      otherwise: (state, { to }) => whyNotFight(state, to),
    },
  ),
  cross: move({
    blocked: (state) =>
      beganOn(state, 'white')
        ? undefined
        : refuse(cite('key-hazard-retry'), 'That takes a turn begun on a White Dagger.'),
  }),
  steal: move(
    { holder: v.picklist(WORLDS) },
    {
      candidates: (state) => stealableHolders(state).map((holder) => ({ holder })),
      otherwise: () => PICK_HOLDER,
    },
  ),
  spare: move(),
  hide: move(),
  forfeit: move(
    { gear: v.picklist(GEAR) },
    {
      candidates: (state) => current(state).gear.map((gear) => ({ gear })),
      otherwise: pickEquipment,
    },
  ),
  claim: move(
    { holder: v.picklist(WORLDS) },
    {
      candidates: ({ lost }) => lost.map((holder) => ({ holder })),
      otherwise: () => PICK_LOST_TREASURE,
    },
  ),
  leave: move(),
  cast: move(),
  allow: move(),
  bring: move(
    { companion: v.number() },
    {
      candidates: (state) => rivals(state).map((companion) => ({ companion })),
      otherwise: () => PICK_COMPANION,
    },
  ),
};

export type Move = MoveIn<typeof moves>;
