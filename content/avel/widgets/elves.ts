import { arrange, held } from '#machines/avel/arrange.ts';
import type { Components } from '#machines/avel/components.ts';
import type { Avel } from '#machines/avel/game.ts';
import { LEFT, RANGED_ITEMS, SPIRITS } from '#machines/avel/pieces.ts';
import { nth } from '#machines/core/lists.ts';
import type { Scene } from '#machines/core/scene.ts';
import { SPIRIT_TEXTS } from '#src/games/avel/words.ts';
import { amount, coinsField, isChoosingAction, isOver, listField, picked } from './fields.ts';
import { preferring, purpleFace, purpleField, saw, tileField } from './fields.ts';
import { addsAgainst, itemsOf, monsterLike, rolls } from './pieces.ts';

/** A tough monster and a weaker one. Shared links know their fields by the names in our box. */
function targets(components: Components): { id: string; token: number; tile: number }[] {
  const tough = monsterLike(components, 'brown', 3);
  return [
    { id: 'wolf', token: tough, tile: 5 },
    { id: 'goblin', token: monsterLike(components, 'green', 2, [tough]), tile: 9 },
  ];
}

export const ranged: Scene<Avel> = {
  title: 'The javelin and the ruby',
  intro:
    'Agatha has both. Use one, and only the monsters in its range are offered. Watch her actions and coins: neither changes.',
  names: ['Agatha'],
  fields: (components) => [
    tileField('hero', 'Agatha is at', components, 2),
    ...targets(components).map(({ id, token, tile }) =>
      tileField(id, `The ${nth(components.monsters, token).name} is at`, components, tile),
    ),
  ],
  position: (choices, components) =>
    arrange({
      variant: 'beast+oberon',
      components,
      heroes: [{ tile: amount(choices, 'hero'), items: [held('javelin'), held('ruby')] }],
      monsters: targets(components).map(({ id, token }) => ({ token, tile: amount(choices, id) })),
      script: rolls(components, { orange: ['defence'], green: ['attack', 'attack'] }),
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
  fields: (components) => [
    listField(
      'spirit',
      'Titania offers',
      SPIRITS.map((spirit) => SPIRIT_TEXTS[spirit]),
      SPIRITS.indexOf('symbols'),
    ),
    coinsField('Agatha’s coins', components, 2),
    purpleField(components, 'attack'),
  ],
  position: (choices, components) =>
    arrange({
      variant: 'beast+titania',
      components,
      heroes: [
        {
          tile: LEFT,
          toughness: Math.max(1, components.hero.toughness - 2),
          coins: amount(choices, 'coins'),
          items: itemsOf(components, 'weapon', addsAgainst('blue')).slice(0, 1),
        },
      ],
      titania: { tile: LEFT, offer: picked(choices, 'spirit', SPIRITS) },
      monsters: [{ token: monsterLike(components, 'brown', 2), tile: LEFT }],
      script: rolls(components, {
        purple: [purpleFace(choices)],
        green: ['attack', 'blank'],
        black: ['attack'],
      }),
    }),
  next(step, legal) {
    if (!saw(step, 'hired') && isChoosingAction(step)) return { type: 'hire' };
    const walks = step.position.state.heroes[0]?.spirits.includes('stride');
    return preferring('call', 'use', walks ? 'move' : 'fight', 'roll', 'resolve')(step, legal);
  },
  ends: (step) =>
    saw(step, 'moon', 'clashed') || isOver(step) || (saw(step, 'called') && isChoosingAction(step)),
};
