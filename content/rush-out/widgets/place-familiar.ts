import { chosen, type Choices, type Scene } from '#machines/core/scene.ts';
import { arrange, type Seating } from '#machines/rush-out/arrange.ts';
import { HERO_DICE } from '#machines/rush-out/components.ts';
import type { RushOut } from '#machines/rush-out/game.ts';
import { chosenHand, handFields } from './hand-fields.ts';
import { namesFor, field, HERO_FAMILIAR, placing, ROWS, tempt } from './table.ts';

const FAMILIAR = ['Active', 'Inactive'] as const;
// prettier-ignore
const OWN_DICE = [
  'In hand', 'One on the Troll', 'One on the Door', 'Two on the Door', 'One on the Ghost',
  'Two on the Ghost', 'One on the Knapsack', 'One on the Dragon tile',
] as const;
const PLACED: Record<(typeof OWN_DICE)[number], Seating> = {
  'In hand': {},
  'One on the Troll': { on: 'heroes-0', placed: ['sword'] },
  'One on the Door': { on: 'heroes-1', placed: ['key'] },
  'Two on the Door': { on: 'heroes-1', placed: ['key', 'key'] },
  'One on the Ghost': { on: 'heroes-2', placed: ['torch'] },
  'Two on the Ghost': { on: 'heroes-2', placed: ['torch', 'torch'] },
  'One on the Knapsack': { on: 'home-1', placed: ['star'] },
  'One on the Dragon tile': { on: 'dragon', placed: ['star'] },
};
const TROLL = ['Dwarf and Thief', 'Dwarf', 'Nobody'] as const;
const DRAGON = ['On the Door', 'At its start', 'On the Troll', 'On the Ghost'] as const;
const STEPS = { 'At its start': 0, 'On the Troll': 1, 'On the Door': 2, 'On the Ghost': 3 };

const ON_TROLL: Seating = { on: 'heroes-0', placed: ['sword'] };
const TRY_GHOST = tempt('Try the Ghost', HERO_FAMILIAR, 'heroes-2', 'torch');

const placedBy = (choices: Choices): Seating => PLACED[chosen(choices, 'dice', OWN_DICE)];
const diceInHand = (choices: Choices): number =>
  HERO_DICE - (placedBy(choices).placed?.length ?? 0);

export const placeFamiliar: Scene<RushOut> = {
  title: 'Where may a Familiar go?',
  intro:
    'Tap the Knight’s round Familiar in the tray, then a card or tile. Only one will take it: try the others first.',
  names: namesFor(4),
  fields: (components) => [
    field('familiar', 'The Knight’s Familiar', FAMILIAR),
    field('dice', 'The Knight’s dice', OWN_DICE),
    field('troll', 'Dice on the Troll', TROLL),
    field('dragon', 'The dragon', DRAGON),
    ...handFields(components, 'In the Knight’s hand', ['shield', 'potion', 'shield']).map(
      (die, index) => ({ ...die, shown: (choices: Choices) => index < diceInHand(choices) }),
    ),
  ],
  temptations: [
    tempt('Try the Troll', HERO_FAMILIAR, 'heroes-0', 'sword'),
    tempt('Try the Door', HERO_FAMILIAR, 'heroes-1', 'key'),
    TRY_GHOST,
    tempt('Try a Knapsack', HERO_FAMILIAR, 'home-2', 'star'),
    tempt('Try the Dragon tile', HERO_FAMILIAR, 'dragon', 'star'),
    tempt('Try a Spell', HERO_FAMILIAR, 'sorcerer-0', 'sword'),
  ],
  position(choices, components) {
    const familiar = chosen(choices, 'familiar', FAMILIAR) === 'Active' ? 'active' : 'inactive';
    const hand = chosenHand(components, choices, diceInHand(choices));
    const visitors = chosen(choices, 'troll', TROLL);
    return arrange({
      components,
      players: [
        {},
        { ...placedBy(choices), hand, familiars: [familiar] },
        visitors.includes('Dwarf') ? ON_TROLL : {},
        visitors.includes('Thief') ? ON_TROLL : {},
      ],
      rows: ROWS,
      dragon: STEPS[chosen(choices, 'dragon', DRAGON)],
    });
  },
  // With nowhere to go, it tries the Ghost, and the refusal says why.
  next: (_step, legal) => placing(legal, { piece: HERO_FAMILIAR }) ?? TRY_GHOST.move,
  ends: ({ moves }) => moves > 0,
};
