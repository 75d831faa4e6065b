import { describe, expect, test } from 'vitest';
import { arrange } from '#machines/patatrap-quest/arrange.ts';
import { BOX } from '#machines/patatrap-quest/box.ts';
import { ADVENTURES } from '#machines/patatrap-quest/components.ts';
import { game } from '#machines/patatrap-quest/game.ts';
import { scores } from '#machines/patatrap-quest/great-adventure.ts';
import { fact } from '../coverage/rules-met.ts';
import {
  after,
  draw,
  first,
  go,
  landOn,
  legal,
  pass,
  putBack,
  refusal,
  roll,
  tally,
} from './table.ts';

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

  test('patatrap-show-cards: a rival sees the card that you won, and not the one that beat you', () => {
    const fallen = after(onTop({ items: ['sword'] }, ['sword', 'bow']), draw, draw);
    const { daredevils, topCard } = game.view(fallen, 1);
    fact('patatrap-show-cards', [daredevils[0]!.cards, topCard], [['sword'], null]);
  });

  test('patatrap-no-elimination: after a fall, your next turn comes as usual', () => {
    const table = { trapdoors: { 0: 'sword' }, script: { white: [1], yellow: [1] } };
    const later = after(onTop({}, ['bow'], table), draw, putBack, roll, go(0));
    fact('patatrap-no-elimination', [game.toAct(later), legal(later)], [[0], [roll]]);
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

  const beatElvys = (table = {}) => {
    const own = { items: ['bow', 'gold', 'silver'], cards: ['garlic', 'garlic'], awake: false };
    return after(onTop(own, ['bow'], { adventure: 'elvys', hauls: [[], []], ...table }), draw);
  };
  const begin = (adventure) => ({ type: 'begin' as const, adventure });

  test('patatrap-great-adventure, patatrap-next-adventure: hauls are set aside and the same seat starts', () => {
    const won = beatElvys();
    expect(won.state.hauls).toEqual([[haul('elvys', 3, 1, 1)], [haul('elvys', 0)]]);
    expect(refusal(won, begin('elvys'))).toBe('patatrap-great-adventure');
    const next = after(won, begin('smok'));
    expect(first(next)).toEqual({ place: 'entrance', items: [], cards: [], awake: true });
    expect(game.toAct(next)).toEqual([0]);
    expect(next.state.options).toEqual(won.state.options);
  });

  test('patatrap-house-start: the start moves on one seat', () => {
    const next = after(beatElvys({ options: ['coins-aside'] }), begin('smok'));
    fact('patatrap-house-start', game.toAct(next), [1]);
  });

  test('patatrap-coins-return: the coins of every earlier adventure stay out of the supply', () => {
    const won = beatElvys({ hauls: [[haul('shlob', 3)], [haul('shlob', 0, 2, 3)]] });
    const next = after(won, begin('smok'));
    const { silver, gold } = BOX.supply;
    fact('patatrap-coins-return', next.state.supply, {
      ...BOX.supply,
      silver: silver - 3,
      gold: gold - 4,
    });
    expect([won, next].flatMap(game.brokenInvariants)).toEqual([]);
  });

  test('patatrap-house-coins: coins return to the supply, and still score', () => {
    const next = after(beatElvys({ options: ['same-starter'] }), begin('smok'));
    fact('patatrap-house-coins', [next.state.supply, scores(next.state)], [BOX.supply, [9, 0]]);
  });

  test('patatrap-coins-run-out: the last coins are lent only to a monster that asks for them', () => {
    const won = beatElvys({ components: { ...BOX, supply: { ...BOX.supply, gold: 1 } } });
    const gold = (adventure) => after(won, begin(adventure)).state.supply.gold;
    fact('patatrap-coins-run-out', [gold('michael'), gold('smok')], [0, 1]);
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
