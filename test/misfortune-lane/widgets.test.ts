import { describe, expect, test } from 'vitest';
import { scenes } from '#content/misfortune-lane/widgets/scenes.ts';
import { range } from '#machines/core/lists.ts';
import { fieldsOf, initialChoices } from '#machines/core/scene.ts';
import { BOX } from '#machines/misfortune-lane/box.ts';
import { tally } from '#machines/misfortune-lane/confront.ts';
import { game } from '#machines/misfortune-lane/game.ts';
import { widgetInLink } from '#src/share/widget-link.ts';
import { stepThrough } from '../conformance/guided.ts';
import { releases } from '../released/releases.ts';
import { boxOf, variedBox } from './boxes.ts';
import { deck, held } from './table.ts';

const setUp = (scene, choices = {}, components = BOX) =>
  scene.position({ ...initialChoices(fieldsOf(scene, components)), ...choices }, components);

test.each(Object.entries(scenes))('the %s widget reaches its end with any box', (_name, scene) => {
  for (const seed of range(25)) {
    const step = stepThrough(game, scene, {}, variedBox(seed));
    expect([seed, step.moves > 0, scene.ends(step)]).toEqual([seed, true, true]);
  }
});

test('the Ambush widget follows the box’s ages (lane-ambush-later-kids)', () => {
  const components = boxOf({ ages: { ...BOX.ages, gus: 10, mabel: 12 } });
  const { kids } = stepThrough(game, scenes.ambush, { drawer: 'mabel' }, components).position.state;
  expect(kids.map(({ name, inventory }) => [name, inventory.length])).toEqual([
    ['stan', 0],
    ['mabel', 0],
    ['gus', 1],
  ]);
});

test('the encounter widget draws from the box’s own Chapel', () => {
  const components = boxOf({ locations: { ...BOX.locations, chapel: { shovel: 1, penny: 2 } } });
  expect(deck(setUp(scenes.encounter, {}, components), 'chapel')).toEqual([
    'ladder',
    'shovel',
    'penny',
    'encounter',
    'penny',
  ]);
});

describe('the Confront calculator (lane-confront)', () => {
  test.each([
    [{ 'nora-luck': '20', 'gus-luck': '1' }, 4],
    [{ 'nora-wrong': '1' }, 3],
    [{ 'nora-ladders': '1' }, 2],
    [{ 'gus-luck': '7', 'gus-mirrors': '1' }, 3],
    [{ 'gus-luck': '7', 'gus-mirrors': '1', 'gus-ladders': '1' }, 2],
    [{ kids: '3', 'theo-ladders': '1' }, 2],
    [{ 'gus-kid': 'theo', 'gus-ladders': '1' }, 3],
    [{ 'gus-kid': 'mabel', 'gus-luck': '3' }, 3],
    [{ drain: '8' }, 1],
    [{ 'nora-luck': '70', 'nora-matching': '9' }, 19],
  ])('deals what it shows: 9 and 5 luck and a weapon, changed by %j', (choices, damage) => {
    expect(tally(setUp(scenes.confront, choices).state).damage).toBe(damage);
    const { log } = stepThrough(game, scenes.confront, choices).position.state;
    expect(log.find(({ event }) => event.type === 'hit')?.event).toMatchObject({ damage });
  });

  test('holds a matching and a wrong weapon in one hand', () => {
    const choices = { monster: 'vampire', 'nora-luck': '0', 'nora-wrong': '1' };
    expect(held(setUp(scenes.confront, choices), 'nora')).toEqual(['water', 'shovel']);
  });
});

describe('a link from the first release shows what it did', () => {
  const opened = async (name) => {
    const link = releases[0].widgetLinks.find(
      (each) => each.startsWith('/misfortune-lane/') && each.endsWith(`#widget-${name}`),
    );
    const packed = new URL(link, 'http://localhost').searchParams.get(`widget-${name}`);
    const { state, at } = (await widgetInLink(game, scenes[name], packed)).step.position;
    return [at, state.health, state.kids.map((kid) => `${kid.name}: ${kid.inventory}`)];
  };

  test.each(
    Object.entries({
      confront: [['confront', 'night'], 6, ['nora: horseshoe,rabbit', 'gus: rabbit,water']],
      'night-round': [['hypnosis', 'night'], 6, ['stan: ', 'gus: ']],
      ambush: [['night', 'nightSearch'], 6, ['stan: ', 'gus: ', 'mabel: ']],
      'night-setup': [['dusk'], 6, ['stan: ', 'gus: ']],
      encounter: [['day', 'dayPress'], 0, ['stan: ladder', 'mabel: ']],
    }),
  )('%s', async (name, shown) => {
    expect(await opened(name)).toEqual(shown);
  });
});
