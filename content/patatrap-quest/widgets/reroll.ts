import { chosen, options, type Scene } from '#machines/core/scene.ts';
import { arrange } from '#machines/patatrap-quest/arrange.ts';
import type { Patatrap } from '#machines/patatrap-quest/game.ts';
import { chosenDice, diceFields, NAMES, STAY_PUT, turnHasPassed } from './fields.ts';
import { trapdoorsIn } from './trapdoors.ts';

const FAMILIAR = ['Awake', 'Asleep'];
/** Trapdoor 5 is the first of these that the adventure has. */
const PRIZES = ['sword', 'bow', 'garlic', 'potion', 'cat', 'purse', 'treasure'] as const;

export const reroll: Scene<Patatrap> = {
  title: 'Rerolling and waking',
  intro:
    'Fox wants the Item under trapdoor 5. Try a second reroll, or set a die to the wake symbol.',
  names: NAMES.slice(0, 2),
  fields: (components) => [
    { id: 'familiar', label: 'Fox’s Familiar', initial: 'Awake', options: options(FAMILIAR) },
    ...diceFields(components, 'first', 'First roll', 1, 1),
    ...diceFields(components, 'second', 'Reroll', 3, 2),
  ],
  temptations: [STAY_PUT],
  position(choices, components) {
    const rolls = [
      chosenDice(components, choices, 'first'),
      chosenDice(components, choices, 'second'),
    ];
    return arrange({
      components,
      daredevils: [{ awake: chosen(choices, 'familiar', FAMILIAR) === 'Awake' }, {}],
      // prettier-ignore
      trapdoors: trapdoorsIn(components, 'shlob', [
        ...PRIZES.map((prize) => [4, prize] as const),
        [0, 'thief'], [1, 'jester'], [2, 'bow'], [3, 'gargoyle'], [5, 'bow'],
      ]),
      seen: [0, 1, 4],
      stairs: 8,
      script: { white: rolls.map(({ white }) => white), yellow: rolls.map(({ yellow }) => yellow) },
    });
  },
  next: (_step, legal) =>
    legal.find((move) => move.type === 'move' && move.to === 4) ?? legal.at(-1),
  ends: turnHasPassed,
};
