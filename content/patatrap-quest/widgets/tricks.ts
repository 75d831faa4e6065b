import { best } from '#machines/core/lists.ts';
import { chosen, type Scene } from '#machines/core/scene.ts';
import { arrange } from '#machines/patatrap-quest/arrange.ts';
import { ADVENTURES, RING } from '#machines/patatrap-quest/components.ts';
import type { Adventure, Components, Trapdoor } from '#machines/patatrap-quest/components.ts';
import type { Patatrap } from '#machines/patatrap-quest/game.ts';
import { TRAPDOOR_NAMES } from '#machines/patatrap-quest/names.ts';
import type { Place } from '#machines/patatrap-quest/state.ts';
import { NAMES, placeField, PLACES, SPACES, turnHasPassed } from './fields.ts';
import { trapdoorsIn } from './trapdoors.ts';

const TRICKS = ['ghost', 'jester', 'gargoyle', 'raven'] as const;
const TRICK = 5;

const adventureWith = ({ adventures }: Components, kind: Trapdoor): Adventure | undefined =>
  ADVENTURES.find((each) => adventures[each].trapdoors[kind]);

const nearestToTwo = <Face>(faces: readonly Face[]): Face =>
  best(faces, (face) => (typeof face === 'number' ? -Math.abs(face - 2) : -Infinity));

/** Fox stands one roll of the white die before the trick. */
const startIn = ({ dice }: Components): number => (TRICK - nearestToTwo(dice.white) + RING) % RING;

const elsewhere = (components: Components): Place[] =>
  PLACES.filter((place) => place !== startIn(components) && place !== TRICK);

export const tricks: Scene<Patatrap> = {
  title: 'The Ghost, the Jester and the side towers',
  intro: 'Fox is about to land on trapdoor 6. Choose what it hides, and put Owl in the way.',
  names: NAMES.slice(0, 2),
  calculator: true,
  fields: (components) => [
    {
      id: 'trick',
      label: 'Trapdoor 6',
      initial: 'ghost',
      options: TRICKS.filter((trick) => adventureWith(components, trick)).map((value) => ({
        value,
        label: TRAPDOOR_NAMES[value],
      })),
    },
    placeField('owl', 'Owl’s pawn', 7, elsewhere(components)),
  ],
  position(choices, components) {
    const trick = chosen(choices, 'trick', TRICKS);
    const adventure = adventureWith(components, trick) ?? 'shlob';
    const start = startIn(components);
    const yellow = nearestToTwo(components.dice.yellow);
    return arrange({
      components,
      adventure,
      at: 'move',
      daredevils: [
        { place: start, awake: yellow === 'wake' },
        { place: chosen(choices, 'owl', elsewhere(components)) },
      ],
      // prettier-ignore
      trapdoors: trapdoorsIn(components, adventure, [
        [TRICK, trick], [start, 'gesundheit'], [4, 'sword'], [6, 'thief'], [7, 'bow'], [10, 'sword'],
      ]),
      seen: SPACES,
      stairs: 0,
      roll: { white: nearestToTwo(components.dice.white), yellow, woke: false },
    });
  },
  next: (_step, legal) => legal.find((move) => move.type === 'move' && move.to === TRICK),
  ends: turnHasPassed,
};
