import { describe, expect, test } from 'vitest';
import { BIG_DOOR, ROWS } from '#content/rush-out/widgets/table.ts';
import { SYMBOLS } from '#machines/rush-out/components.ts';
import { game } from '#machines/rush-out/game.ts';
import { underDragon } from '#machines/rush-out/places.ts';
import { fact } from '../coverage/rules-met.ts';
import { after, cited, CURSE, dealt, DOOR, DWARF, faces, familiars, GHOST, GUST } from './table.ts';
import { KNIGHT, leave, player, put, refusal, roll, SORCERER, SUMMONS, table } from './table.ts';
import { take, THIEF, TROLL, type Made } from './table.ts';

const TWO_SWORDS = { on: TROLL, placed: ['sword', 'sword'], hand: ['sword'] } as const;
const SUMMONING = { on: SUMMONS, placed: ['sword', 'sword', 'sword'], hand: ['key'] } as const;
const GUSTING = { on: GUST, placed: ['shield', 'shield'], hand: ['shield'] } as const;
const finishTroll = put(KNIGHT, 2, TROLL, 'sword');
const summon = put(SORCERER, 3, SUMMONS, 'key');
const ready = (seat: number): Made => [seat, { type: 'ready' }];

describe('setup', () => {
  test('rush-players: 3 to 5 play, and no other seat may move', () => {
    expect([3, 4, 5].map((seats) => dealt('relaxed', seats).state.players.length)).toEqual([
      3, 4, 5,
    ]);
    for (const seats of [2, 6]) expect(() => dealt('relaxed', seats)).toThrow(/3 to 5/);
    expect(refusal(table({}), roll(4))).toBe('rush-players');
  });

  test('rush-decks, rush-face-up: Ordeals against Spells, with three of each face up', () => {
    const { rows, decks } = dealt().state;
    const kinds = (side) => [
      ...new Set(
        [...rows[side], ...decks[side]].map(({ effect }) => (effect ? 'Spell' : 'Ordeal')),
      ),
    ];
    fact('rush-decks', [kinds('heroes'), kinds('sorcerer')], [['Ordeal'], ['Spell']]);
    fact('rush-face-up', [rows.heroes.length, rows.sorcerer.length], [3, 3]);
  });

  test('rush-open-table: each side sees the other’s dice, and only the size of a deck', () => {
    const at = table({ [KNIGHT]: { hand: ['key', 'star'] } }, { left: { heroes: 2 } });
    const seen = game.view(at, SORCERER);
    fact(
      'rush-open-table',
      [seen.players[KNIGHT], seen.left.heroes, 'decks' in seen],
      [player(at, KNIGHT), 2, false],
    );
  });

  test('rush-setup-character: each hero’s Star stands for one symbol', () => {
    const symbolsOf = (hero: number) =>
      SYMBOLS.filter((symbol) => {
        const rows = { heroes: [{ needs: [symbol, symbol, symbol] }] };
        return !refusal(
          table({ [hero]: { hand: ['star'] } }, { rows }),
          put(hero, 0, TROLL, symbol),
        );
      });
    fact('rush-setup-character', [KNIGHT, DWARF, THIEF].map(symbolsOf), [
      ['sword'],
      ['shield'],
      ['key'],
    ]);
  });
});

describe('dice', () => {
  test('rush-dice-count, rush-start: 5 dice against 3 each, and the sorcerer rolls first', () => {
    const at = dealt('real-time', 3);
    expect([0, 1, 2].map((seat) => faces(at, seat).length)).toEqual([5, 3, 3]);
    expect(refusal(at, roll(KNIGHT))).toBe('rush-start');
    expect(game.toAct(after(at, roll(SORCERER))).toSorted()).toEqual([0, 1, 2]);
  });

  test('rush-keep-dice: kept and placed dice are not rolled', () => {
    const knight = { on: TROLL, placed: ['sword'], hand: ['star', 'key'] } as const;
    const at = table({ [KNIGHT]: knight }, { rolls: ['torch'] });
    expect(faces(after(at, roll(KNIGHT, 1)), KNIGHT)).toEqual(['sword', 'star', 'torch']);
    expect(refusal(at, roll(KNIGHT, 1, 2))).toBe('rush-keep-dice');
  });

  test('rush-place, rush-own-side: a die covers its own symbol, on its own side', () => {
    const at = table({ [KNIGHT]: { hand: ['sword'] } });
    expect(refusal(at, put(KNIGHT, 0, DOOR, 'key'))).toBe('rush-place');
    expect(refusal(at, put(KNIGHT, 0, SUMMONS, 'sword'))).toBe('rush-own-side');
    expect(refusal(at, put(KNIGHT, 0, DOOR, 'sword'))).toBe('rush-card-symbols');
  });

  test('rush-keep-dice: the dice to keep are unplaced, and named once each in rising order', () => {
    const at = table({
      [KNIGHT]: { on: TROLL, placed: ['sword'], hand: ['key'] },
      [DWARF]: { hand: ['key', 'key', 'key'] },
    });
    for (const move of [roll(KNIGHT, 0), roll(KNIGHT, 3), roll(DWARF, 1, 0), roll(DWARF, 0, 0)]) {
      expect(refusal(at, move)).toBe('rush-keep-dice');
    }
  });

  test.each([
    ['before the first roll', dealt()],
    ['while nothing is placed', table({})],
    ['while only another seat has placed dice', table({ [KNIGHT]: TWO_SWORDS })],
  ])(
    'rush-take-back-whose: %s, a seat cannot take back, wait or place unrolled dice',
    (_when, at) => {
      const moves: Made[] = [
        take(SORCERER, 0),
        leave(SORCERER),
        [SORCERER, { type: 'wait' }],
        ready(SORCERER),
        put(SORCERER, 0, SUMMONS, 'sword'),
      ];
      expect(moves.map(([seat, move]) => game.whyNot(at, seat, move))).toEqual([
        { rule: 'rush-take-back-whose', reason: 'You can take back only what you have placed.' },
        { rule: 'rush-take-back-whose', reason: 'You have nothing placed to take back.' },
        { rule: 'rush-no-turns', reason: 'You have dice to roll.' },
        { rule: 'rush-no-turns', reason: 'The round is under way: roll, place or take back.' },
        { rule: 'rush-freed-dice', reason: 'Roll your dice before you place them.' },
      ]);
    },
  );

  test.each([{ type: 'roll' }, { type: 'roll', keep: 0 }, { type: 'place', piece: 0 }, null])(
    '%j is refused, and does not throw',
    (move) => {
      expect(game.whyNot(table({}), KNIGHT, move)?.reason).toBe('That is not a move in this game.');
    },
  );

  test('rush-take-back: one die may come back alone, and loses its face', () => {
    const at = after(table({ [KNIGHT]: TWO_SWORDS }), take(KNIGHT, 1));
    expect([faces(at, KNIGHT), cited(at)]).toEqual([['sword', null, 'sword'], ['rush-take-back']]);
    expect(player(at, KNIGHT).location).toBe(TROLL);
    expect(after(at, take(KNIGHT, 0)).at).toContain('seat-1-free');
  });

  test('rush-hero-star: a Star is the character’s symbol and no other', () => {
    const at = table({ [KNIGHT]: { hand: ['star'] }, [THIEF]: { hand: ['star'] } });
    expect(refusal(at, put(KNIGHT, 0, DOOR, 'key'))).toBe('rush-hero-star');
    expect(cited(after(at, put(THIEF, 0, DOOR, 'key')))).toEqual(['rush-hero-star']);
  });

  test('rush-sorcerer-star: a banner on either side counts, and a placed Star outlives it', () => {
    const troll = { needs: ['sword', 'sword', 'sword'], banner: 'potion' } as const;
    const plain = { needs: ['key', 'key', 'key'] } as const;
    const start = table({ [SORCERER]: { hand: ['star'] }, [KNIGHT]: TWO_SWORDS });
    const heroes = [troll, plain, plain].map((card, slot) => ({
      ...start.state.rows.heroes[slot]!,
      ...card,
    }));
    const at = { ...start, state: { ...start.state, rows: { ...start.state.rows, heroes } } };
    expect(refusal(at, put(SORCERER, 0, SUMMONS, 'sword'))).toBeUndefined();
    expect(refusal(at, put(SORCERER, 0, CURSE, 'torch'))).toBe('rush-sorcerer-star');
    const later = after(at, put(SORCERER, 0, CURSE, 'potion'), finishTroll);
    expect(later.state.rows.heroes[0]!.banner).not.toBe('potion');
    fact('rush-banner-leaves', player(later, SORCERER).pieces[0], {
      kind: 'die',
      face: 'star',
      space: 0,
    });
    expect(player(later, SORCERER).location).toBe(CURSE);
  });

  test('rush-complete: both heroes get their dice back, and the next card fills the gap', () => {
    const at = table({ [KNIGHT]: TWO_SWORDS, [DWARF]: { hand: ['sword', 'key'] } });
    const done = after(at, put(DWARF, 0, TROLL, 'sword'));
    expect([faces(done, KNIGHT), faces(done, DWARF)]).toEqual([
      [null, null, 'sword'],
      [null, 'key', null],
    ]);
    expect(done.state.rows.heroes[0]).toEqual(at.state.decks.heroes[0]);
    expect(done.at).toEqual(expect.arrayContaining(['seat-1-free', 'seat-2-free']));
  });
});

describe('Spells and the dragon', () => {
  test('rush-remove-how-many: a Gust clears the one card that it is aimed at', () => {
    const at = table({
      [SORCERER]: GUSTING,
      [KNIGHT]: TWO_SWORDS,
      [DWARF]: { on: DOOR, placed: ['key'] },
    });
    expect(refusal(at, put(SORCERER, 2, GUST, 'shield'))).toBe('rush-remove-how-many');
    const blown = after(at, put(SORCERER, 2, GUST, 'shield', 0));
    fact(
      'rush-spell-remove-dice',
      [faces(blown, KNIGHT), player(blown, DWARF).location],
      [[null, null, 'sword'], DOOR],
    );
  });

  test('rush-no-knockout: a hero hit by a Spell or the dragon rolls on', () => {
    const hit = [
      after(
        table({ [SORCERER]: GUSTING, [KNIGHT]: TWO_SWORDS }),
        put(SORCERER, 2, GUST, 'shield', 0),
      ),
      after(table({ [SORCERER]: SUMMONING, [KNIGHT]: TWO_SWORDS }), summon, leave(KNIGHT)),
    ];
    const rolled = hit.map((at) => faces(after(at, roll(KNIGHT)), KNIGHT).filter(Boolean).length);
    fact('rush-no-knockout', rolled, [3, 3]);
  });

  test('rush-spell-no-target: a Gust cannot reach a tile, and still counts', () => {
    const at = table({ [SORCERER]: GUSTING, [KNIGHT]: { on: 'dragon', placed: ['star'] } });
    const cast = after(at, put(SORCERER, 2, GUST, 'shield'));
    expect(cited(cast)).toContain('rush-spell-no-target');
    expect(player(cast, KNIGHT).location).toBe('dragon');
    expect(cast.state.decks.sorcerer.length).toBe(at.state.decks.sorcerer.length - 1);
  });

  test('rush-added-card: a Curse tops the heroes’ deck, and casts nothing for them', () => {
    const at = table(
      {
        [SORCERER]: { on: CURSE, placed: ['potion', 'potion', 'potion', 'torch'], hand: ['torch'] },
        [KNIGHT]: TWO_SWORDS,
        [DWARF]: { hand: ['potion', 'potion', 'potion'] },
        [THIEF]: { hand: ['torch', 'torch'] },
      },
      { left: { heroes: 2 } },
    );
    const cursed = after(at, put(SORCERER, 4, CURSE, 'torch'));
    fact('rush-spell-add-card', cursed.state.decks.heroes.length, 3);
    const drawn = after(cursed, finishTroll);
    expect(drawn.state.rows.heroes[0]).toEqual(at.state.rows.sorcerer[2]);
    const done = after(
      drawn,
      ...[0, 1, 2].map((die) => put(DWARF, die, TROLL, 'potion')),
      ...[0, 1].map((die) => put(THIEF, die, TROLL, 'torch')),
    );
    expect(done.state.decks.heroes.length).toBe(1);
  });

  test('rush-dragon-blocks: dice under the dragon stay, and none can join (rush-dragon-dice)', () => {
    const at = after(table({ [SORCERER]: SUMMONING, [KNIGHT]: TWO_SWORDS }), summon);
    fact('rush-dragon-dice', [at.state.dragon, player(at, KNIGHT).location], [1, TROLL]);
    expect(refusal(at, finishTroll)).toBe('rush-dragon-blocks');
    expect(refusal(at, leave(KNIGHT))).toBeUndefined();
  });

  test('rush-dragon-path: from beside the row, it crosses the cards from the farthest', () => {
    const steps = [0, 1, 2].map((dragon) =>
      after(table({ [SORCERER]: SUMMONING }, { dragon }), summon),
    );
    const blocked = [dealt(), ...steps].map(({ state }) => underDragon(state));
    fact('rush-dragon-path', blocked, [undefined, TROLL, DOOR, GHOST]);
  });

  test.each([
    [3, 2],
    [0, 0],
  ])('rush-dragon-tile: two Stars take it from step %i to %i', (dragon, to) => {
    const at = table({ [KNIGHT]: { hand: ['star'] }, [DWARF]: { hand: ['star'] } }, { dragon });
    const pushed = after(at, put(KNIGHT, 0, 'dragon', 'star'), put(DWARF, 0, 'dragon', 'star'));
    expect([pushed.state.dragon, player(pushed, KNIGHT).location]).toEqual([to, null]);
  });
});

describe('winning', () => {
  test('rush-dragon-wins: the fourth step wins the round', () => {
    const at = after(table({ [SORCERER]: SUMMONING }, { dragon: 3 }), summon);
    expect([at.at, at.state.rounds]).toEqual([['break'], [{ side: 'sorcerer', by: 'dragon' }]]);
  });

  test('rush-last-card, rush-photo-finish: the first side to draw its last card wins', () => {
    const at = table(
      { [SORCERER]: SUMMONING, [KNIGHT]: TWO_SWORDS },
      { left: { heroes: 1, sorcerer: 1 } },
    );
    fact('rush-photo-finish', after(at, summon).state.rounds, [{ side: 'sorcerer', by: 'deck' }]);
    fact('rush-goal', after(at, finishTroll).state.rounds, [{ side: 'heroes', by: 'deck' }]);
    expect(refusal(after(at, finishTroll), summon)).toBe('rush-next-round');
  });

  test('rush-next-round: once all are ready, only the score is left', () => {
    const start = table(
      { [KNIGHT]: TWO_SWORDS, [DWARF]: { on: GHOST, placed: ['torch'], familiars: ['active'] } },
      { left: { heroes: 1 }, dragon: 2 },
    );
    const nearly = after(start, finishTroll, ready(3), ready(0), ready(1));
    expect(game.toAct(nearly)).toEqual([DWARF]);
    const at = after(nearly, ready(DWARF));
    expect([at.at, at.state.dragon, at.state.rounds.length]).toEqual([['start'], 0, 1]);
    expect([familiars(at, DWARF), faces(at, DWARF)]).toEqual([['inactive'], [null, null, null]]);
    expect(at.state.decks.heroes.length).toBe(game.components.decks.realTime[1]!.heroes);
  });

  test('rush-rounds: a second round wins the game for every hero', () => {
    const last = (side: 'heroes' | 'sorcerer') =>
      after(
        table({ [KNIGHT]: TWO_SWORDS }, { left: { heroes: 1 }, rounds: [{ side, by: 'deck' }] }),
        finishTroll,
      );
    expect(game.result(last('sorcerer'))).toBeUndefined();
    expect(game.result(last('heroes'))).toEqual({ winners: [1, 2, 3], rule: 'rush-rounds' });
  });
});

test('rush-dice-count: a hero with every die on a card has none to add to it', () => {
  const rows = { ...ROWS, heroes: [BIG_DOOR, ...ROWS.heroes.slice(1)] };
  const at = table({ 1: { on: 'heroes-0', placed: ['key', 'key', 'key'] } }, { rows });
  expect(refusal(at, put(KNIGHT, 0, 'heroes-0', 'key'))).toBe('rush-dice-count');
  expect(refusal(at, put(KNIGHT, 0, 'heroes-1', 'key'))).toBe('rush-no-moving');
});
