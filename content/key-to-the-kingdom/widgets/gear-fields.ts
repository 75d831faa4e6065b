import type { Choices, Field } from '#machines/core/scene.ts';
import type { Challenge } from '#machines/key-to-the-kingdom/components.ts';
import { GEAR_NAMES } from '#machines/key-to-the-kingdom/names.ts';
import { GEAR, type Gear } from '#machines/key-to-the-kingdom/pieces.ts';
import { isYes, pickField, yesNoField } from './fields.ts';

const BY_CARD = 'cards';

/** A quick yes or no about Knight's Equipment, or else each card of his hand. */
export function gearFields(id: string, label: string): Field[] {
  return [
    pickField(id, label, { Yes: 'Yes', No: 'No', [BY_CARD]: 'Choose his cards' }, 'Yes'),
    ...GEAR.map((gear) => ({
      ...yesNoField(gear, GEAR_NAMES[gear]),
      group: 'Knight’s Equipment',
      shown: (choices: Choices) => choices[id] === BY_CARD,
    })),
  ];
}

/** "No" takes away the card that helps against a challenge or, if none is given, every card. */
export function chosenGear(choices: Choices, id: string, challenge?: Challenge): Gear[] {
  return GEAR.filter((gear) =>
    choices[id] === BY_CARD
      ? isYes(choices, gear)
      : isYes(choices, id) || (challenge && gear !== challenge.aid?.gear),
  );
}
