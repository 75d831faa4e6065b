import { describe, expect, test } from 'vitest';
import { arrange } from '#machines/patatrap-quest/arrange.ts';
import { BOX } from '#machines/patatrap-quest/box.ts';
import { ADVENTURES } from '#machines/patatrap-quest/components.ts';
import { game } from '#machines/patatrap-quest/game.ts';
import { scores } from '#machines/patatrap-quest/great-adventure.ts';
import { fact } from '../coverage/rules-met.ts';
import { after, draw, first, landOn, legal, pass, putBack, refusal, tally } from './table.ts';

const onTop = (own, topCards, table = {}) =>
  arrange({ at: 'draw', daredevils: [{ place: 'tower', ...own }, {}], topCards, ...table });

describe('the Final Clash', () => {
  test("patatrap-attack: the rulebook's adventurer spends one of two Swords and draws again", () => {
    const hit = after(onTop({ items: ['sword', 'sword'] }, ['sword']), draw);
    expect(first(hit)).toMatchObject({ items: ['sword'], cards: ['sword'] });
    fact('patatrap-one-item', first(hit).items, ['sword']);
    expect(hit.state.supply.sword).toBe(BOX.supply.sword - 1);
    expect(legal(hit)).toEqual([draw]);
  });

  test('patatrap-keep-drawing: you cannot stop, even with no Items left', () => {
    expect(refusal(after(onTop({ items: ['bow'] }, ['bow']), draw), pass)).toBe(
      'patatrap-keep-drawing',
    );
  });

  test('patatrap-ejected, patatrap-ejected-items: you keep your cards and your other Items', () => {
    const fallen = after(
      onTop({ items: ['sword', 'sword'] }, ['sword', 'bow']),
      draw,
      draw,
      putBack,
    );
    expect(first(fallen)).toMatchObject({ place: 'entrance', items: ['sword'], cards: ['sword'] });
    fact('patatrap-ejected-items', [first(fallen).items, first(fallen).awake], [['sword'], true]);
    expect(game.toAct(fallen)).toEqual([1]);
  });

  test('patatrap-card-returns, patatrap-clash-draw: the card stays on top, known only to you', () => {
    const start = onTop({ items: ['sword'] }, ['bow']);
    const fallen = after(start, draw, putBack);
    expect(fallen.state.deck).toEqual(start.state.deck);
    expect([0, 1].map((seat) => game.view(fallen, seat).topCard)).toEqual(['bow', null]);
  });

  test('patatrap-win, patatrap-goal: the third card wins at once, counting earlier visits', () => {
    const won = after(onTop({ items: ['bow'], cards: ['sword', 'sword'] }, ['bow']), draw);
    fact('patatrap-goal', game.result(won), { winners: [0], rule: 'patatrap-win' });
  });

  test('patatrap-card-places: won cards leave room for a full board of Items', () => {
    const own = { items: ['bow', 'bow', 'bow'], cards: ['sword', 'sword'] };
    fact('patatrap-card-places', first(landOn('sword', own)).items.length, BOX.capacity);
  });
});

describe('the Great Adventure', () => {
  const haul = (adventure, cards, silver = 0, gold = 0) => ({ adventure, cards, silver, gold });
  const scoring = (...hauls) => arrange({ at: 'scoring', daredevils: [{}, {}], hauls });

  test('patatrap-great-adventure, patatrap-next-adventure: hauls are set aside and the start moves on', () => {
    const own = { items: ['bow', 'gold', 'silver'], cards: ['garlic', 'garlic'], awake: false };
    const won = after(onTop(own, ['bow'], { adventure: 'elvys', hauls: [[], []] }), draw);
    expect(won.state.hauls).toEqual([[haul('elvys', 3, 1, 1)], [haul('elvys', 0)]]);
    expect(game.toAct(won)).toEqual([1]);
    expect(refusal(won, { type: 'begin', adventure: 'elvys' })).toBe('patatrap-great-adventure');
    const next = after(won, { type: 'begin', adventure: 'smok' });
    expect(first(next)).toEqual({ place: 'entrance', items: [], cards: [], awake: true });
    expect(next.state.active).toBe(1);
    fact(
      'patatrap-coins-return',
      [next.state.supply, next.state.hauls],
      [BOX.supply, won.state.hauls],
    );
  });

  test('patatrap-coins-are-items: coins fill a board, and the Thief may take one', () => {
    const rich = { items: ['silver', 'silver', 'gold', 'gold'] };
    fact('patatrap-coins-are-items', first(landOn('sword', rich)).items, rich.items);
    expect(legal(landOn('thief', rich)).map(({ item }) => item)).toEqual(['silver', 'gold']);
  });

  test('patatrap-scoring: Silver 1, Gold 2, and cards 2, 2, 2, 3 and 3', () => {
    const { state } = scoring([haul('shlob', 0, 1)], [haul('shlob', 0, 0, 1)]);
    expect(scores(state)).toEqual([1, 2]);
    expect(ADVENTURES.map((each) => scores(scoring([haul(each, 1)], []).state)[0])).toEqual([
      2, 2, 2, 3, 3,
    ]);
  });

  test('patatrap-scoring: the most points wins, not the most cards', () => {
    const over = after(scoring([haul('shlob', 3)], [haul('shlob', 2, 1, 1)]), tally);
    expect(game.result(over)).toEqual({ winners: [1], rule: 'patatrap-scoring' });
  });

  test('patatrap-tie: tied players all win', () => {
    const over = after(scoring([haul('shlob', 3)], [haul('shlob', 2, 2)]), tally);
    expect(game.result(over)).toEqual({ winners: [0, 1], rule: 'patatrap-tie' });
  });
});
