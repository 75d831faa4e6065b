import { chosen, type Scene } from '#machines/core/scene.ts';
import { arrange } from '#machines/patatrap-quest/arrange.ts';
import type { Patatrap } from '#machines/patatrap-quest/game.ts';
import { chosenDice, diceFields, NAMES, placeField, PLACES, SPACES } from './fields.ts';
import { STAY_PUT, turnHasPassed } from './fields.ts';
import { trapdoorsIn } from './trapdoors.ts';

const STARTS = [1, 2, 4, 'entrance'] as const;

export const counting: Scene<Patatrap> = {
  title: 'Counting past open trapdoors',
  intro: 'Owl and Frog stand on open trapdoors in Fox’s way. Roll, then try tapping one of them.',
  names: NAMES,
  fields: (components) => [
    ...STARTS.map((place, seat) => placeField(`pawn-${seat}`, `${NAMES[seat]}’s pawn`, place)),
    placeField('stairs', 'The stairs face', 8, SPACES),
    ...diceFields(components, 'roll', 'Fox’s roll', 2, 1),
  ],
  temptations: [STAY_PUT],
  position(choices, components) {
    const { white, yellow } = chosenDice(components, choices, 'roll');
    return arrange({
      components,
      daredevils: NAMES.map((_, seat) => ({ place: chosen(choices, `pawn-${seat}`, PLACES) })),
      // prettier-ignore
      trapdoors: trapdoorsIn(components, 'shlob', [
        [1, 'bow'], [2, 'sword'], [3, 'thief'], [4, 'gesundheit'], [5, 'bow'], [6, 'sword'],
      ]),
      stairs: chosen(choices, 'stairs', SPACES),
      script: { white: [white], yellow: [yellow] },
    });
  },
  next: (_step, legal) => legal.findLast(({ type }) => type === 'move'),
  ends: turnHasPassed,
};
