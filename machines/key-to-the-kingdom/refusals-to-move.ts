import type { Refusal } from '#machines/core/game.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { plural } from '#machines/core/words.ts';
import { atlasOf, type Space } from './atlas.ts';
import { kingSpace } from './demon-king.ts';
import { underfoot } from './moving.ts';
import { aThrow } from './names.ts';
import { FACES } from './pieces.ts';
import { routesFrom } from './routes.ts';
import type { State } from './state.ts';

/** The throws that would end there, were the Demon King elsewhere. */
function throwsTo(from: Space, { id }: Space): number[] {
  return FACES.filter((face) => routesFrom(from, face).stops.has(id));
}

/** Whether it lies within this many steps of someone who takes hazards in their stride. */
function isPastHazard(state: State, to: Space, steps: number): boolean {
  const atlas = atlasOf(state);
  let edge = [underfoot(state)];
  for (let step = 0; step < steps; step++) {
    const across = edge.flatMap(({ hazard }) => hazard?.ends ?? []).map((id) => atlas.at(id));
    const along = edge.flatMap(({ links }) => links).filter(({ kind }) => kind !== 'location');
    edge = [...new Set([...edge, ...across, ...along])];
  }
  return edge.includes(to) && edge.some(({ hazard }) => hazard);
}

function whyNotFight(state: State, from: Space, to: Space, die: number): Refusal {
  if (to.kind !== 'black') return refuse(cite('key-black-dagger'), 'Fights are at Black Daggers.');
  if (state.leg === 'retreat')
    return refuse(cite('key-fight-lost'), 'Move away first. You may come back next turn.');
  if (from.kind === 'location' && from.world === to.world) {
    return refuse(
      cite('key-dungeon-treasure-later'),
      'Move out first. You may go back in on a later turn.',
    );
  }
  if (to === from)
    return refuse(cite('key-escape-move'), 'You chose to stay outside, so get away.');
  return routesFrom(from, die).fights.has(to.id)
    ? refuse(cite('key-king-blocks'), 'The Demon King bars the way to that Dagger.')
    : refuse(cite('key-black-dagger'), `That Dagger is out of reach of ${aThrow(die)}.`);
}

function whyNotEnd(state: State, from: Space, to: Space, die: number): Refusal {
  const king = kingSpace(state);
  const throws = throwsTo(from, to);
  const isDoor = to.kind === 'black' && to.world === from.world;
  if (to === from) return refuse(cite('key-must-move'), 'You cannot stay where you are.');
  if (to === king)
    return refuse(cite('key-king-blocks'), 'You can never share the Demon King’s space.');
  if (to.kind === 'location')
    return refuse(cite('key-bypass'), 'You get in only by a fight at a Black Dagger.');
  if (to.kind === 'dungeon')
    return refuse(cite('key-king-captures'), 'No track leads into a dungeon.');
  if (to.kind === 'bank')
    return refuse(cite('key-demon-castle'), 'That bank is only for climbing out of the moat.');
  if (state.leg === 'retreat' && (isDoor || to.kind === 'whirlpool')) {
    return refuse(
      cite('key-retreat'),
      'A retreat cannot end in a Whirlpool or on this Location’s Daggers.',
    );
  }
  if (throws.includes(die))
    return refuse(cite('key-king-blocks'), 'The Demon King bars that way. Go another.');
  const [least] = throws;
  if (least === undefined) {
    return isPastHazard(state, to, die)
      ? refuse(
          cite('key-white-dagger'),
          'A hazard lies in between, and its White Dagger stops you.',
        )
      : refuse(cite('key-full-count'), `That is too far for ${aThrow(die)}.`);
  }
  const distance = `That is ${plural(least, 'step')} away, and you threw ${aThrow(die)}.`;
  if (to.kind === 'whirlpool')
    return refuse(cite('key-whirlpool-entry'), `${distance} Jumping in takes the exact count.`);
  if (least > die) return refuse(cite('key-full-count'), distance);
  return king?.links.includes(to)
    ? refuse(
        cite('key-king-stop-short'),
        'Another way is open, so you cannot stop short of the Demon King.',
      )
    : refuse(cite('key-full-count'), `${distance} Use it all, without turning back.`);
}

/** Why a move or a fight that is known to be illegal is so. */
export function whyNotGo(state: State, type: 'move' | 'fight', id: string): Refusal {
  const to = atlasOf(state).spaces.get(id);
  if (!to) return refuse(cite('key-direction'), 'The board has no such space.');
  return (type === 'fight' ? whyNotFight : whyNotEnd)(state, underfoot(state), to, state.die ?? 0);
}
