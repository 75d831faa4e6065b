import { omit } from 'es-toolkit/object';
import { describe, expect, test } from 'vitest';
import { ownBox } from '#machines/core/box-format.ts';
import { range } from '#machines/core/lists.ts';
import { history } from '#machines/core/match.ts';
import { playOut } from '#machines/core/simulation.ts';
import { arrange, type Arrangement } from '#machines/misfortune-lane/arrange.ts';
import { BOX } from '#machines/misfortune-lane/box.ts';
import { abilityText, cardText } from '#machines/misfortune-lane/card-text.ts';
import { KIDS } from '#machines/misfortune-lane/cards.ts';
import { tally } from '#machines/misfortune-lane/confront.ts';
import { bots, game } from '#machines/misfortune-lane/index.ts';
import { narrate } from '#src/games/misfortune-lane/narrate.ts';
import { prompt } from '#src/games/misfortune-lane/prompt.ts';
import { boxOf, variedBox } from './boxes.ts';
import { after, aim, begin, draw, held, legal, nudge, peek, phase } from './table.ts';
import { play, take } from './table.ts';

const NONE = Object.fromEntries(KIDS.map((kid) => [kid, []]));
const always = { when: 'always', whom: 'self' };
const thrice = (amount: number) => [amount, amount, amount];

/** A table at which only these abilities exist. */
const withAbilities = (abilities: object, table: Arrangement) =>
  arrange({ ...table, components: boxOf({ abilities: { ...NONE, ...abilities } }) });

describe('an ability works for whoever has it (lane-abilities)', () => {
  const searching = (name, inventory = ['clover']) =>
    ({ name, inventory, turn: 'searching' }) as const;

  test('turning up a card', () => {
    const abilities = { pip: [{ does: 'peek', when: 'day' }] };
    const mayPeek = (name, at) => {
      const kids = [
        { name: 'stan', turn: name === 'pip' ? 'stopped' : 'waiting' },
        searching(name),
      ];
      const position = withAbilities(abilities, { at, kids });
      return game.whyNot(position, 2, peek) === undefined;
    };
    expect(mayPeek('pip', 'dayPress')).toBe(true);
    expect(mayPeek('pip', 'nightPress')).toBe(false);
    expect(mayPeek('nora', 'dayPress')).toBe(false);
  });

  test('forcing a draw', () => {
    const position = withAbilities(
      { theo: [{ does: 'nudge', when: 'always' }] },
      { at: 'daySally', kids: [{ name: 'sally' }, { name: 'theo' }], tops: { fair: ['penny'] } },
    );
    expect(game.toAct(position)).toEqual([2]);
    const next = after(position, nudge('sally'));
    expect(held(next, 'sally')).toEqual(['penny']);
    const [{ rule, event }] = next.state.log;
    expect([rule, narrate(event, [])]).toEqual([
      'lane-abilities',
      'Theo called for one more card from Sally.',
    ]);
  });

  test('keeping cards, for another Kid too', () => {
    const position = withAbilities(
      { pip: [{ does: 'keep', when: 'always', whom: 'everyone', cards: 'weapons', amount: 2 }] },
      {
        at: 'dayPress',
        kids: [searching('gus', ['clover', 'water', 'shovel', 'water']), { name: 'pip' }],
        tops: { fair: ['encounter'] },
      },
    );
    expect(held(after(position, draw), 'gus').toSorted()).toEqual(['shovel', 'water']);
  });

  test('guarding cards', () => {
    const position = withAbilities(
      { gus: [{ does: 'guard', ...always, cards: 'luck', against: 'both' }] },
      {
        at: 'nightPlay',
        kids: [
          { name: 'stan', inventory: ['shovel'] },
          { name: 'gus', inventory: ['clover', 'water'] },
        ],
      },
    );
    const bitten = after(position, play('bite'));
    expect(legal(bitten)).toEqual([take('stan', 'shovel'), take('gus', 'water')]);
    expect(game.whyNot(bitten, 0, take('gus', 'clover'))).toEqual({
      rule: 'lane-abilities',
      reason: 'Gus’s luck cards cannot be Returned or Vanished by the Monster.',
    });
  });

  // Mabel and Theo hold 6 luck between them, with the mirror, and two wrong weapons.
  test.each([
    [{}, 6, 0],
    [{ mabel: [{ does: 'ignoreBadLuck', whom: 'self' }] }, 6, 0],
    [{ mabel: [{ does: 'ignoreBadLuck', whom: 'everyone' }] }, 8, 1],
    [{ theo: [{ does: 'addLuck', per: 'card', cards: 'weapons', amount: 4 }] }, 14, 2],
    [{ theo: [{ does: 'addLuck', per: 'hand', cards: 'weapons' }] }, 8, 1],
    [{ mabel: [{ does: 'addDamage', per: 'hand', cards: 'weapons', amount: 3 }] }, 6, 0],
    [{ mabel: [{ does: 'addDamage', per: 'attack', cards: 'weapons', amount: 3 }] }, 6, 3],
  ])('in Confront, %j gives %i luck and %i damage', (abilities, luck, damage) => {
    const { state } = withAbilities(abilities, {
      at: 'confront',
      kids: [
        { name: 'mabel', inventory: ['rabbit'] },
        { name: 'theo', inventory: ['clover', 'mirror', 'water', 'water'] },
      ],
    });
    expect(tally(state)).toMatchObject({ luck, damage });
  });
});

describe('a card does what its box says', () => {
  const kids = [
    { name: 'nora', inventory: ['penny', 'shovel', 'rabbit'] },
    { name: 'theo', inventory: ['water', 'clover', 'shovel'] },
  ] as const;
  const seize = {
    effect: 'seize',
    fate: 'vanish',
    cards: 'items',
    whom: 'youngest',
    which: 'best',
    amount: thrice(2),
  };

  test('several effects come in the order of its text', () => {
    const bite = {
      effect: 'chase',
      fate: 'vanish',
      cards: 'luck',
      amount: thrice(1),
      also: [seize, { effect: 'heal', amount: thrice(1) }],
    };
    const components = boxOf({ powers: { ...BOX.powers, bite } });
    const played = after(arrange({ at: 'nightPlay', kids, components, health: 3 }), play('bite'));
    expect(cardText(played.state, 'bite')).toBe(
      'Vanish the youngest Kid’s best 2 items. Regain 1 health. Vanish all the luck cards of 1 Kid.',
    );
    expect([held(played, 'theo'), played.state.health]).toEqual([['water'], 4]);
    expect(legal(played)).toEqual([{ type: 'chase', kid: 'nora' }]);
    expect(held(after(played, { type: 'chase', kid: 'nora' }), 'nora')).toEqual(['shovel']);
  });

  test('by Day it sets nothing against the Night, and takes the same cards for every Monster', () => {
    const cat = { ...seize, amount: thrice(1), also: [{ effect: 'drain', amount: thrice(5) }] };
    const components = boxOf({ powers: { ...BOX.powers, cat } });
    for (const monster of ['zombie', 'vampire'] as const) {
      const { state } = after(arrange({ at: 'dayPlay', kids, components, monster }), play('cat'));
      expect([state.vanished, state.defence.drain]).toEqual([['water'], 0]);
    }
  });

  test('the shared cards can be changed too', () => {
    const sharedCards = {
      mirror: { whom: 'youngest' },
      disaster: { effect: 'strike', fate: 'vanish', cards: 'weapons' },
      nightCat: { effect: 'ward', amount: thrice(2) },
    };
    const table = { kids, components: boxOf({ sharedCards }) };
    const [day, night] = [
      arrange({ ...table, at: 'dayPlay' }),
      arrange({ ...table, at: 'nightPlay' }),
    ];
    expect(after(day, play('disaster'), aim('fair')).state.vanished).toEqual([
      'shovel',
      'water',
      'shovel',
    ]);
    expect(phase(after(day, play('cat')))).toBe('dayTake');
    expect(after(night, play('cat')).state.defence.ward).toBe(2);
    expect(held(after(night, play('mirror')), 'theo')).toContain('mirror');
  });

  test('any Monster can have any passive power (lane-passive)', () => {
    const components = boxOf({
      passivePowers: { zombie: 'hypnosis', vampire: 'cap', werewolf: 'rot' },
      passives: { ...BOX.passives, vampire: thrice(2) },
    });
    const begun = (monster) =>
      after(
        arrange({ at: 'dusk', kids: [{ name: 'nora' }, { name: 'gus' }], components, monster }),
        begin,
      );
    expect(phase(begun('zombie'))).toBe('hypnosis');
    expect([phase(begun('vampire')), begun('vampire').state.defence.cap]).toEqual([
      'nightSearch',
      2,
    ]);
    expect(begun('werewolf').state.defence.drain).toBe(0);
  });
});

test.each([
  [{ gus: [{ does: 'nudge', when: 'day' }] }, 'only one Kid'],
  [
    {
      sally: [
        { does: 'nudge', when: 'day' },
        { does: 'peek', when: 'day' },
      ],
    },
    'only one ability',
  ],
])('abilities that the table cannot track are refused: %j', (abilities, reason) => {
  expect(() => boxOf({ abilities: { ...BOX.abilities, ...abilities } })).toThrow(reason);
});

test('a box file from the first release still sets Mabel’s bonus', () => {
  const groups = { ...omit(BOX, ['abilities', 'sharedCards', 'passivePowers']), luckyBonus: 5 };
  const { components, fromBox } = ownBox(game, groups);
  expect(fromBox).toEqual(['luckyBonus']);
  expect(abilityText(components, 'mabel')).toBe(
    'Mabel adds 5 luck in Confront if holding any luck card.',
  );
});

test.each(range(12))('bots finish a game with varied box %i, and all of it can be told', (seed) => {
  const components = variedBox(seed);
  const seats = range(2 + (seed % 4)).map(() => (seed % 3 ? 'coach' : 'easy'));
  const { last } = playOut(
    { game: { ...game, components }, bots },
    { variant: 'standard', seats },
    seed,
  );
  expect(game.result(last.position)).toBeDefined();
  const names = seats.map(String);
  for (const { position } of history(last)) {
    expect(game.brokenInvariants(position)).toEqual([]);
    const told = position.state.log.map(({ event }) => narrate(event, names));
    expect([...told, prompt(game.view(position, 0), 0, names)].join()).not.toMatch(/undefined|NaN/);
  }
});
