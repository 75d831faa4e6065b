// Each line of the Familiars leaflet, in its order, with our rulings beside the line they settle.
import { describe, expect, test } from 'vitest';
import { BIG_DOOR, ROWS } from '#content/rush-out/widgets/table.ts';
import { SYMBOLS } from '#machines/rush-out/components.ts';
import { placesOf } from '#machines/rush-out/places.ts';
import { fact } from '../coverage/rules-met.ts';
import {
  after,
  cited,
  COFFER,
  dealt,
  DOOR,
  DWARF,
  faces,
  FAMILIAR,
  familiars,
  FIRST,
} from './table.ts';
import { GHOST, GUST, KNAPSACK, KNIGHT, leave, player, put, refusal, roll } from './table.ts';
import { SECOND, SORCERER, SUMMONS, table, take, THIEF, TROLL } from './table.ts';

const star = (seat: number, die: number, on: typeof KNAPSACK | typeof COFFER = KNAPSACK) =>
  put(seat, die, on, 'star');
const STARS = { hand: ['star', 'star', 'key'] } as const;
const ACTIVE = { familiars: ['active'] } as const;
const OUT = { on: TROLL, familiars: ['sword'] } as const;
const ON_TROLL = { on: TROLL, placed: ['sword'] } as const;

describe('setup', () => {
  test('rush-setup-tiles: each hero has a Knapsack, and the sorcerer the Coffer', () => {
    const at = dealt('relaxed');
    const tiles = (side: 'heroes' | 'sorcerer') =>
      placesOf(at.state, side).filter((place) => place.startsWith('home'));
    expect([tiles('sorcerer'), tiles('heroes')]).toEqual([
      [COFFER],
      ['home-1', 'home-2', 'home-3'],
    ]);
    expect(cited(at)).toContain('rush-setup-tiles');
  });

  test('rush-setup-familiars: one Inactive Familiar each, and two for the sorcerer', () => {
    const at = dealt('real-time');
    expect([0, 1, 2, 3].map((seat) => familiars(at, seat))).toEqual([
      ['inactive', 'inactive'],
      ['inactive'],
      ['inactive'],
      ['inactive'],
    ]);
  });

  test('rush-add-on: both sides’ Familiars work the same way', () => {
    for (const [seat, home, piece, card] of [
      [SORCERER, COFFER, FIRST, SUMMONS],
      [KNIGHT, KNAPSACK, FAMILIAR, TROLL],
    ] as const) {
      const active = after(table({ [seat]: STARS }), star(seat, 0, home), star(seat, 1, home));
      const placed = after(active, put(seat, piece, card, 'sword'));
      const stages = [active, placed, after(placed, leave(seat))];
      fact(
        'rush-add-on',
        stages.map((at) => familiars(at, seat)[0]),
        ['active', 'placed', 'inactive'],
      );
    }
  });

  test('rush-add-on-when: without the add-on there are no Familiars and no tiles', () => {
    const at = table({ [KNIGHT]: STARS }, { variant: 'real-time+no-familiars' });
    const counts = (variant: string) =>
      [SORCERER, KNIGHT].map((seat) => familiars(dealt(variant, 3), seat).length);
    fact('rush-add-on-when', ['relaxed', 'relaxed+no-familiars'].map(counts), [
      [2, 1],
      [0, 0],
    ]);
    expect([familiars(at, SORCERER), familiars(at, KNIGHT)]).toEqual([[], []]);
    expect(refusal(at, star(KNIGHT, 0))).toBe('rush-place');
  });
});

describe('activating your Familiar', () => {
  test('rush-activate: one Star is not enough, and the second turns the token Active', () => {
    const one = after(table({ [KNIGHT]: STARS }), star(KNIGHT, 0));
    const two = after(one, star(KNIGHT, 1));
    expect([familiars(one, KNIGHT), familiars(two, KNIGHT)]).toEqual([['inactive'], ['active']]);
    expect(cited(two)).toContain('rush-activate');
  });

  test('rush-stars-return: both Stars come back to be rolled', () => {
    const at = after(table({ [KNIGHT]: STARS }), star(KNIGHT, 0), star(KNIGHT, 1));
    fact(
      'rush-stars-return',
      [faces(at, KNIGHT), player(at, KNIGHT).location],
      [[null, null, 'key'], null],
    );
  });

  test('rush-real-stars: the character’s own symbol is not a Star', () => {
    expect(refusal(table({ [KNIGHT]: { hand: ['sword'] } }), star(KNIGHT, 0))).toBe(
      'rush-real-stars',
    );
  });

  test('rush-save-familiar: it stays Active through rolls and a completed card', () => {
    const start = table({ [KNIGHT]: ACTIVE }, { rolls: ['key', 'key', 'key'] });
    const rolled = after(start, roll(KNIGHT));
    const done = after(rolled, ...[0, 1, 2].map((die) => put(KNIGHT, die, DOOR, 'key')));
    expect(cited(rolled)).toEqual(['rush-save-familiar']);
    expect(cited(done)).toContain('rush-complete');
    fact('rush-waiting-location', familiars(done, KNIGHT), ['active']);
    expect(refusal(done, put(KNIGHT, FAMILIAR, GHOST, 'torch'))).toBeUndefined();
  });

  test('rush-token-home: with the token away one Star may wait, but not the second', () => {
    const waiting = after(table({ [KNIGHT]: OUT, [DWARF]: STARS }), star(DWARF, 0));
    fact('rush-star-while-away', player(waiting, DWARF).location, KNAPSACK);
    expect(refusal(waiting, star(DWARF, 1))).toBe('rush-token-home');
    expect(familiars(after(waiting, leave(KNIGHT), star(DWARF, 1)), KNIGHT)).toEqual(['active']);
  });

  test('rush-already-active: uses cannot be stored up', () => {
    const at = after(table({ [KNIGHT]: { ...STARS, ...ACTIVE } }), star(KNIGHT, 0));
    expect(refusal(at, star(KNIGHT, 1))).toBe('rush-already-active');
  });

  test('rush-coffer-one: each completion of the Coffer activates one Familiar', () => {
    const start = table({ [SORCERER]: { hand: ['star', 'star', 'star', 'star'] } });
    const once = after(start, star(SORCERER, 0, COFFER), star(SORCERER, 1, COFFER));
    const twice = after(once, star(SORCERER, 2, COFFER), star(SORCERER, 3, COFFER));
    expect(familiars(once, SORCERER)).toEqual(['active', 'inactive']);
    expect(cited(once)).toContain('rush-coffer-one');
    expect(familiars(twice, SORCERER)).toEqual(['active', 'active']);
  });

  test('rush-both-familiars: both may be used at once, on one card (rush-both-one-card)', () => {
    const start = table({ [SORCERER]: { familiars: ['active', 'active'] } });
    const one = after(start, put(SORCERER, FIRST, SUMMONS, 'key'));
    const both = after(one, put(SORCERER, SECOND, SUMMONS, 'sword'));
    expect([familiars(both, SORCERER), cited(both)]).toEqual([
      ['placed', 'placed'],
      ['rush-both-familiars'],
    ]);
    expect(refusal(one, put(SORCERER, SECOND, GUST, 'shield'))).toBe('rush-both-one-card');
  });

  test('rush-coffer-one-away: a Familiar on a Spell keeps Stars off the Coffer', () => {
    const at = table({ [SORCERER]: { ...STARS, on: SUMMONS, familiars: ['key', 'inactive'] } });
    expect(refusal(at, star(SORCERER, 0, COFFER))).toBe('rush-coffer-one-away');
  });

  test('rush-tile-rules: a tile is a location like any card', () => {
    const onTile = after(table({ [KNIGHT]: STARS }), star(KNIGHT, 0));
    const onCard = after(table({ [KNIGHT]: STARS }), put(KNIGHT, 2, DOOR, 'key'));
    expect(refusal(onTile, put(KNIGHT, 2, DOOR, 'key'))).toBe('rush-tile-rules');
    expect(refusal(onCard, star(KNIGHT, 0))).toBe('rush-tile-rules');
  });

  test('rush-take-star-back: the Familiar stays Inactive, and the die must be rerolled', () => {
    const at = after(table({ [KNIGHT]: STARS }), star(KNIGHT, 0), take(KNIGHT, 0));
    expect([familiars(at, KNIGHT), cited(at)]).toEqual([['inactive'], ['rush-take-star-back']]);
    expect(refusal(at, star(KNIGHT, 0))).toBe('rush-freed-dice');
    expect(refusal(at, roll(KNIGHT, 0))).toBe('rush-freed-dice');
  });

  test('rush-shared-knapsack: any heroes’ Stars activate the owner’s (rush-whose-familiar)', () => {
    const at = after(table({ [DWARF]: STARS, [THIEF]: STARS }), star(DWARF, 0), star(THIEF, 0));
    expect(cited(at)).toContain('rush-shared-knapsack');
    fact(
      'rush-whose-familiar',
      [KNIGHT, DWARF, THIEF].flatMap((seat) => familiars(at, seat)),
      ['active', 'inactive', 'inactive'],
    );
  });

  test('rush-resting-colour: the token at home leaves room for two other colours', () => {
    const at = after(table({ [DWARF]: STARS, [THIEF]: STARS }), star(DWARF, 0));
    fact('rush-resting-colour', refusal(at, star(THIEF, 0)), undefined);
  });

  test('rush-knapsack-sides: nobody fills the other side’s tile', () => {
    const at = table({ [SORCERER]: STARS, [KNIGHT]: STARS });
    expect(refusal(at, star(SORCERER, 0))).toBe('rush-knapsack-sides');
    expect(refusal(at, star(KNIGHT, 0, COFFER))).toBe('rush-knapsack-sides');
  });
});

describe('using your Familiar', () => {
  test('rush-use: only an Active Familiar is placed, as an extra die (rush-extra-die)', () => {
    const rows = { ...ROWS, heroes: [BIG_DOOR] };
    const keys = { on: 'heroes-0', placed: ['key', 'key', 'key'] } as const;
    const last = put(KNIGHT, FAMILIAR, 'heroes-0', 'key');
    expect(refusal(table({ [KNIGHT]: keys }, { rows }), last)).toBe('rush-use');
    const done = after(table({ [KNIGHT]: { ...keys, ...ACTIVE } }, { rows }), last);
    fact('rush-extra-die', cited(done).slice(0, 2), ['rush-use', 'rush-complete']);
  });

  test('rush-familiar-alone: it may be the first piece on a card', () => {
    const at = after(table({ [KNIGHT]: ACTIVE }), put(KNIGHT, FAMILIAR, GHOST, 'torch'));
    expect([player(at, KNIGHT).location, cited(at)]).toEqual([GHOST, ['rush-familiar-alone']]);
  });

  test('rush-lend: a teammate can neither play it nor take it back', () => {
    const waiting = table({ [KNIGHT]: ACTIVE });
    const out = table({ [KNIGHT]: OUT });
    const tries = [
      refusal(waiting, put(DWARF, FAMILIAR, TROLL, 'sword')),
      refusal(out, take(DWARF, FAMILIAR)),
    ];
    fact('rush-lend', tries, ['rush-use', 'rush-take-back-whose']);
  });

  test('rush-wild-own-symbol: the Knight’s may be a Sword', () => {
    const at = after(table({ [KNIGHT]: ACTIVE }), put(KNIGHT, FAMILIAR, TROLL, 'sword'));
    fact('rush-wild-own-symbol', familiars(at, KNIGHT), ['placed']);
  });

  test('rush-recall: it may be taken back without the dice, and brings no Stars', () => {
    const at = after(table({ [KNIGHT]: { ...ON_TROLL, ...OUT } }), take(KNIGHT, FAMILIAR));
    const left = [familiars(at, KNIGHT), faces(at, KNIGHT), player(at, KNIGHT).location];
    fact('rush-recall', left, [['inactive'], ['sword', null, null], TROLL]);
  });

  test('rush-one-location: a player’s dice are on one card at a time', () => {
    const at = table({ [KNIGHT]: { ...ON_TROLL, hand: ['key'] } });
    expect(refusal(at, put(KNIGHT, 1, DOOR, 'key'))).toBe('rush-one-location');
    expect(refusal(after(at, leave(KNIGHT)), put(KNIGHT, 1, DOOR, 'key'))).toBeUndefined();
  });

  test('rush-familiar-location: it follows the dice, and the dice follow it', () => {
    const diceFirst = table({ [KNIGHT]: { ...ON_TROLL, ...ACTIVE } });
    const familiarFirst = table({ [KNIGHT]: { ...OUT, hand: ['key'] } });
    expect(refusal(diceFirst, put(KNIGHT, FAMILIAR, DOOR, 'key'))).toBe('rush-familiar-location');
    expect(refusal(familiarFirst, put(KNIGHT, 0, DOOR, 'key'))).toBe('rush-familiar-location');
  });

  test.each(SYMBOLS)('rush-wild: it stands in for a %s', (symbol) => {
    const rows = { heroes: [{ needs: [symbol, symbol, symbol] }] };
    const at = after(table({ [KNIGHT]: ACTIVE }, { rows }), put(KNIGHT, FAMILIAR, TROLL, symbol));
    expect(familiars(at, KNIGHT)).toEqual(['placed']);
  });

  test('rush-wild: it is never a Star, nor gets round the dragon (rush-familiar-dragon)', () => {
    const at = table({ [KNIGHT]: ACTIVE }, { dragon: 1 });
    expect(refusal(at, put(KNIGHT, FAMILIAR, 'home-2', 'star'))).toBe('rush-wild');
    expect(refusal(at, put(KNIGHT, FAMILIAR, 'dragon', 'star'))).toBe('rush-familiar-dragon');
    expect(refusal(at, put(KNIGHT, FAMILIAR, TROLL, 'sword'))).toBe('rush-familiar-dragon');
  });

  test.each([
    ['it is taken back alone', take(KNIGHT, FAMILIAR)],
    ['everything is taken back', leave(KNIGHT)],
    ['a teammate completes the card', put(DWARF, 0, TROLL, 'sword')],
    ['a Spell clears the card', put(SORCERER, 2, GUST, 'shield', 0)],
  ])('rush-familiar-returns: it goes home Inactive when %s', (_reason, move) => {
    const at = table({
      [SORCERER]: { on: GUST, placed: ['shield', 'shield'], hand: ['shield'] },
      [KNIGHT]: { ...ON_TROLL, ...OUT },
      [DWARF]: { hand: ['sword'] },
      [THIEF]: ACTIVE,
    });
    const next = after(at, move);
    expect([familiars(next, KNIGHT), familiars(next, THIEF)]).toEqual([['inactive'], ['active']]);
  });

  test('rush-reactivate: two more Stars activate it again', () => {
    const start = table({ [KNIGHT]: { ...OUT, ...STARS } });
    const at = after(start, leave(KNIGHT), star(KNIGHT, 0), star(KNIGHT, 1));
    expect(familiars(at, KNIGHT)).toEqual(['active']);
    expect(cited(at)).toContain('rush-reactivate');
  });

  test('rush-familiar-no-moving: like a die (rush-no-moving), it cannot change cards', () => {
    const rows = { heroes: [ROWS.heroes[0]!, ROWS.heroes[0]!] };
    const at = table({ [KNIGHT]: { ...ON_TROLL, ...OUT } }, { rows });
    expect(refusal(at, put(KNIGHT, FAMILIAR, 'heroes-1', 'sword'))).toBe('rush-familiar-no-moving');
    expect(refusal(at, put(KNIGHT, FAMILIAR, TROLL, 'sword'))).toBe('rush-wild-fixed');
    expect(refusal(at, put(KNIGHT, 0, 'heroes-1', 'sword'))).toBe('rush-no-moving');
  });

  test('rush-familiar-colour: it cannot be a third colour, and alone it is one of the two', () => {
    const third = table({ [KNIGHT]: ACTIVE, [DWARF]: ON_TROLL, [THIEF]: ON_TROLL });
    const second = table({ [KNIGHT]: OUT, [DWARF]: ON_TROLL, [THIEF]: { hand: ['sword'] } });
    expect(refusal(third, put(KNIGHT, FAMILIAR, TROLL, 'sword'))).toBe('rush-familiar-colour');
    expect(refusal(second, put(THIEF, 0, TROLL, 'sword'))).toBe('rush-two-colours');
  });

  test('rush-familiar-own-colour: it adds no colour where its owner has dice', () => {
    const at = table({ [KNIGHT]: { ...ON_TROLL, ...ACTIVE }, [DWARF]: ON_TROLL });
    fact('rush-familiar-own-colour', refusal(at, put(KNIGHT, FAMILIAR, TROLL, 'sword')), undefined);
  });

  test('rush-two-colours: a third hero must wait for one to leave (rush-colour-leaves)', () => {
    const at = table({ [KNIGHT]: { hand: ['sword'] }, [DWARF]: ON_TROLL, [THIEF]: ON_TROLL });
    const join = put(KNIGHT, 0, TROLL, 'sword');
    expect(refusal(at, join)).toBe('rush-two-colours');
    fact('rush-colour-leaves', refusal(after(at, leave(THIEF)), join), undefined);
  });
});
