import { arrange, held, tokenNamed } from '#machines/avel/arrange.ts';
import type { Avel } from '#machines/avel/game.ts';
import { gearOf } from '#machines/avel/gear.ts';
import { COLOURS, LEFT, MAGIC, RANGED_ITEMS, RIGHT, SPIRITS } from '#machines/avel/pieces.ts';
import { range } from '#machines/core/lists.ts';
import type { Scene } from '#machines/core/scene.ts';
import { SPIRIT_TEXTS } from '#src/games/avel/words.ts';
import {
  amount,
  isChoosingAction,
  isOver,
  listField,
  numberField,
  picked,
  preferring,
  saw,
  tileField,
} from './fields.ts';

const GEAR = {
  Weapon: 'Lucky axe',
  Shield: 'Lucky buckler',
  Helmet: 'Lucky cap',
  Elixir: 'Blue elixir',
};
const FACES = ['blank', 'attack', 'defence'];
const DIE = listField('die', 'The purple die shows', FACES);

export const oberon: Scene<Avel> = {
  title: 'Trading with Oberon',
  intro:
    'Fill Simon’s purse, gear and trophies, then try the trade. If something is missing, you are told what.',
  names: ['Simon'],
  calculator: true,
  fields: (components) => [
    listField(
      'offer',
      'On offer',
      MAGIC.map((item) => gearOf(components, item).name),
    ),
    DIE,
    numberField('coins', 'Coins', range(9), 2, 'Simon has'),
    ...Object.keys(GEAR).map((shape) =>
      numberField(shape, `${shape}s`, [0, 1], Number(shape === 'Weapon'), 'Simon has'),
    ),
    ...COLOURS.map((colour) =>
      numberField(
        colour,
        `Trophies, ${colour}`,
        [0, 1, 2],
        Number(colour !== 'green'),
        'Simon has',
      ),
    ),
  ],
  position(choices, components) {
    const items = Object.entries(GEAR).flatMap(([shape, name]) =>
      amount(choices, shape) ? held(name, components) : [],
    );
    const trophies = COLOURS.flatMap((colour) =>
      components.monsters
        .flatMap((monster, token) => (monster.colour === colour ? token : []))
        .slice(0, amount(choices, colour)),
    );
    return arrange({
      variant: 'beast+oberon',
      components,
      heroes: [{ tile: RIGHT, coins: amount(choices, 'coins'), items, trophies }],
      oberon: { tile: RIGHT, offer: picked(choices, 'offer', MAGIC) },
      script: { purple: [picked(choices, 'die', FACES)] },
    });
  },
  next: (step) => (isChoosingAction(step) ? { type: 'trade' } : undefined),
  ends: (step) => saw(step, 'walked', 'moon'),
};

export const ranged: Scene<Avel> = {
  title: 'The javelin and the ruby',
  intro:
    'Agatha has both. Use one, and only the monsters in its range are offered. Watch her actions and coins: neither changes.',
  names: ['Agatha'],
  fields: (components) => [
    tileField('hero', 'Agatha is at', components, 2),
    tileField('wolf', 'The Wolf is at', components, 5),
    tileField('goblin', 'The Goblin is at', components, 9),
  ],
  position: (choices, components) =>
    arrange({
      variant: 'beast+oberon',
      components,
      heroes: [{ tile: amount(choices, 'hero'), items: [held('javelin'), held('ruby')] }],
      monsters: [
        { token: tokenNamed('Wolf', components), tile: amount(choices, 'wolf') },
        { token: tokenNamed('Goblin', components), tile: amount(choices, 'goblin') },
      ],
      script: { orange: ['defence'], green: ['attack', 'attack'] },
    }),
  next(step, legal) {
    if (!isChoosingAction(step)) return legal.at(-1);
    // With nothing in range, the refusal says so.
    const item = RANGED_ITEMS.find((each) => !step.position.state.fired.includes(each));
    return preferring('shoot')(step, legal) ?? (item && { type: 'shoot', item });
  },
  ends: (step) =>
    saw(step, 'moon') || (step.position.state.fired.length === 2 && isChoosingAction(step)),
};

export const spirits: Scene<Avel> = {
  title: 'Hiring a spirit, and calling it',
  intro:
    'Agatha hires a spirit, and calls it at the first moment that it allows. Tap it earlier, and you are told why it must wait.',
  names: ['Agatha'],
  fields: [
    listField(
      'spirit',
      'Titania offers',
      SPIRITS.map((spirit) => SPIRIT_TEXTS[spirit]),
      SPIRITS.indexOf('symbols'),
    ),
    numberField('coins', 'Agatha’s coins', range(5), 2),
    { ...DIE, initial: '1' },
  ],
  position: (choices, components) =>
    arrange({
      variant: 'beast+titania',
      components,
      heroes: [
        {
          tile: LEFT,
          toughness: 3,
          coins: amount(choices, 'coins'),
          items: [held('Frost sword', components)],
        },
      ],
      titania: { tile: LEFT, offer: picked(choices, 'spirit', SPIRITS) },
      monsters: [{ token: tokenNamed('Boar', components), tile: LEFT }],
      script: {
        purple: [picked(choices, 'die', FACES)],
        green: ['attack', 'blank'],
        black: ['attack'],
      },
    }),
  next(step, legal) {
    if (!saw(step, 'hired') && isChoosingAction(step)) return { type: 'hire' };
    const walks = step.position.state.heroes[0]?.spirits.includes('stride');
    return preferring('call', 'use', walks ? 'move' : 'fight', 'roll', 'resolve')(step, legal);
  },
  ends: (step) =>
    saw(step, 'moon', 'clashed') || isOver(step) || (saw(step, 'called') && isChoosingAction(step)),
};
