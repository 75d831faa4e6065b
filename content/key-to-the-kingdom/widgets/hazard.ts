import type { Scene } from '#machines/core/scene.ts';
import { arrange } from '#machines/key-to-the-kingdom/arrange.ts';
import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
import { nth } from '#machines/core/lists.ts';
import { challengeField, laterThrowFields, ofType, SOLO, testThrows } from './fields.ts';
import { throwFields, turnIsOver } from './fields.ts';
import { chosenGear, gearFields } from './gear-fields.ts';

export const hazard: Scene<KeyGame> = {
  title: 'Crossing a hazard',
  intro:
    'Knight begins on a White Dagger, so the first throw only moves the Demon King. Our hazards are stand-ins.',
  names: SOLO,
  fields: ({ hazards }) => [
    challengeField('Hazard', hazards, 'rat-pit'),
    ...gearFields('aided', 'Knight has the card that helps'),
    ...throwFields({ 'First for the hazard': 3, Second: 6, Third: 5 }),
    ...laterThrowFields(hazards),
  ],
  temptations: [{ label: 'Try to back out', move: { type: 'leave' }, at: 'hazard' }],
  position(choices, components) {
    const chosen =
      components.hazards.find(({ id }) => id === choices.challenge) ?? nth(components.hazards, 0);
    return arrange({
      components,
      adventurers: [{ place: chosen.ends[0], gear: chosenGear(choices, 'aided', chosen) }],
      throws: [2, ...testThrows(choices)],
    });
  },
  next: (_step, legal) => ofType(legal, 'cross'),
  ends: turnIsOver,
};
