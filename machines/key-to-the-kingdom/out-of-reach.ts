// Why a throw does not take an Adventurer to a space that `routes` leaves out.
import { defined } from '#machines/core/defined.ts';
import type { Refusal } from '#machines/core/game.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { plural } from '#machines/core/words.ts';
import { atlasOf, type Space } from './atlas.ts';
import { kingSpace } from './demon-king.ts';
import { currentSpace, routes } from './moving.ts';
import { aThrow } from './names.ts';
import { FACES } from './pieces.ts';
import { routesFrom } from './routes.ts';
import type { PublicState } from './state.ts';

const NO_SUCH_SPACE = refuse(cite('key-direction'), 'The board has no such space.');

/** Whether the throw would reach this space if hazards did not stop a move. */
function isPastHazard(state: PublicState, to: Space, die: number): boolean {
  const atlas = atlasOf(state);
  const reached = new Set([currentSpace(state)]);
  for (let step = 0; step < die; step++) {
    for (const { links, hazard, kind } of [...reached]) {
      if (step > 0 && kind !== 'track' && kind !== 'black' && !hazard) continue;
      for (const next of links) reached.add(next);
      for (const end of hazard?.ends ?? []) reached.add(atlas.at(end));
    }
  }
  return reached.has(to);
}

export function whyNotFight(state: PublicState, id: string): Refusal {
  const [from, to, die] = [currentSpace(state), atlasOf(state).spaces.get(id), defined(state.die)];
  if (!to) return NO_SUCH_SPACE;
  if (to.kind !== 'black') return refuse(cite('key-black-dagger'), 'Fights are at Black Daggers.');
  if (state.leg === 'retreat')
    return refuse(cite('key-fight-lost'), 'Move away first. You may come back next turn.');
  if (from.kind === 'location' && from.world === to.world) {
    const reason = 'Move out first. You may go back in on a later turn.';
    return refuse(cite('key-dungeon-treasure-later'), reason);
  }
  if (to === from)
    return refuse(cite('key-escape-move'), 'You chose to stay outside, so get away.');
  return routesFrom(from, die).fights.has(id)
    ? refuse(cite('key-king-blocks'), 'The Demon King bars the way to that Dagger.')
    : refuse(cite('key-black-dagger'), `That Dagger is out of reach of ${aThrow(die)}.`);
}

export function whyNotEnd(state: PublicState, id: string): Refusal {
  const [from, to, die] = [currentSpace(state), atlasOf(state).spaces.get(id), defined(state.die)];
  if (!to) return NO_SUCH_SPACE;
  const king = kingSpace(state);
  const isOwnDagger = to.kind === 'black' && to.world === from.world;
  if (to === from) return refuse(cite('key-must-move'), 'You cannot stay where you are.');
  if (to === king)
    return refuse(cite('key-king-blocks'), 'You can never share the Demon King’s space.');
  if (to.kind === 'location')
    return refuse(cite('key-bypass'), 'You get in only by a fight at a Black Dagger.');
  if (to.kind === 'dungeon')
    return refuse(cite('key-king-captures'), 'No track leads into a dungeon.');
  if (to.kind === 'bank')
    return refuse(cite('key-demon-castle'), 'That bank is only for climbing out of the moat.');
  if (state.leg === 'retreat' && (isOwnDagger || to.kind === 'whirlpool')) {
    const reason = 'A retreat cannot end in a Whirlpool or on this Location’s Daggers.';
    return refuse(cite('key-retreat'), reason);
  }
  // The throws that would end there if the Demon King were elsewhere.
  const throws = FACES.filter((face) => routesFrom(from, face).stops.has(id));
  if (throws.includes(die))
    return refuse(cite('key-king-blocks'), 'The Demon King bars that way. Go another.');
  const [least] = throws;
  if (!least && isPastHazard(state, to, die)) {
    const reason = 'A hazard lies in between, and its White Dagger stops you.';
    return refuse(cite('key-white-dagger'), reason);
  }
  if (!least) return refuse(cite('key-full-count'), `That is too far for ${aThrow(die)}.`);
  const distance = `That is ${plural(least, 'step')} away, and you threw ${aThrow(die)}.`;
  if (to.kind === 'whirlpool')
    return refuse(cite('key-whirlpool-entry'), `${distance} Jumping in takes the exact count.`);
  if (least > die) return refuse(cite('key-full-count'), distance);
  const canGetThere = throws.some(
    (face) => face < die && routesFrom(from, face, king).stops.has(id),
  );
  if (king?.links.includes(to) && canGetThere && !routes(state).short) {
    const reason = 'Another way is open, so you cannot stop short of the Demon King.';
    return refuse(cite('key-king-stop-short'), reason);
  }
  return refuse(cite('key-full-count'), `${distance} Use it all, without turning back.`);
}
