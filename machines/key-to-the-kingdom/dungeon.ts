import type { Refusal, Seat } from '#machines/core/game.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { atlasOf } from './atlas.ts';
import { logForActive } from './log.ts';
import { ESCAPE, type World } from './pieces.ts';
import { withAdventurer, current, type Adventurer, type State } from './state.ts';

export function imprison(state: State, seat: Seat, world: World): State {
  const place = atlasOf(state).sole('dungeon', world).id;
  return withAdventurer(state, { place, misses: 0 }, seat);
}

/** Why a prisoner of a dungeon or a Whirlpool may do nothing but throw. */
export function whyHeld(state: State, wantsToPay: boolean): Refusal {
  if (atlasOf(state).at(current(state).place).kind !== 'dungeon')
    return refuse(cite('key-whirlpool-trapped'), 'You are trapped. Throw for a 1 or an 8.');
  return wantsToPay
    ? refuse(cite('key-dungeon-penalty'), 'You cannot pay early. You pay only after a third miss.')
    : refuse(cite('key-dungeon-escape'), 'You are in a dungeon. Throw for a 1 or an 8.');
}

export function throwEscapes({ die }: State): boolean {
  return die !== null && ESCAPE.faces.includes(die);
}

type Tries = Pick<Adventurer, 'misses'>;

export const triesLeft = ({ misses }: Tries): number => ESCAPE.tries - (misses ?? 0);

export const afterMiss = ({ misses }: Tries): { misses: number } => ({ misses: (misses ?? 0) + 1 });

/** A try that fails, in a dungeon or a Whirlpool. */
export function miss(state: State, rule: RuleId): State {
  const { misses } = afterMiss(current(state));
  return logForActive(withAdventurer(state, { misses }), rule, { type: 'missed', misses });
}

const RELEASES = {
  thrown: cite('key-dungeon-escape'),
  paid: cite('key-dungeon-leave'),
  noEquipment: cite('key-dungeon-no-equipment'),
};

export function release(state: State, how: keyof typeof RELEASES): State {
  const atlas = atlasOf(state);
  const { world } = atlas.at(current(state).place);
  const out = withAdventurer(state, { place: atlas.sole('location', world).id, misses: null });
  return logForActive(out, RELEASES[how], { type: 'released', world });
}
