import { expect, test } from 'vitest';
import type { Arrangement } from '#machines/key-to-the-kingdom/arrange.ts';
import { game } from '#machines/key-to-the-kingdom/game.ts';
import type { Move } from '#machines/key-to-the-kingdom/moves.ts';
import type { World } from '#machines/key-to-the-kingdom/pieces.ts';
import { fact } from '../coverage/rules-met.ts';
import { after, cited, cross, die, fight, go, hide, seat, steal, thrown } from './table.ts';

const cards = { ice: 'key', temple: 'chalice', tower: 'cobra', castle: 'crown' } as const;
const home = (holders: World[], others = ['start'], throws: number[] = []) =>
  after(thrown([{ place: 'long', holders }, ...others], [6, ...throws], { cards }), go('start'));

test('key-goal, key-win, key-start-exact: the Key and a Treasure win, on any throw that reaches Start', () => {
  expect(game.result(home(['ice', 'temple']))).toEqual({ winners: [0], rule: 'key-goal' });
});

test.each<[string, World[]]>([
  ['key-the-key', ['temple', 'castle']],
  ['key-start-early', ['ice']],
  ['key-cobra-not-treasure', ['ice', 'tower']],
  ['key-cobra', ['ice', 'temple', 'tower']],
])('%s: %j does not win', (rule, holders) => {
  fact(rule, home(holders).state.winner, null);
  expect(home(holders).state).toMatchObject({ active: 1 });
});

test('key-cobra-discard: stopping at the Snake Pit is enough', () => {
  const position = after(
    thrown([{ place: 'b-south', holders: ['tower', 'ice'] }], [4], { cards }),
    go('snake-w'),
  );
  expect(position.state).toMatchObject({ banished: 'tower', adventurers: [{ holders: ['ice'] }] });
  expect(position.at).toContain('hazard');
});

test('key-flee, key-flee-no-win: the others run for Start, and the winner stands', () => {
  const won = home(['ice', 'temple'], ['b-fork'], [4]);
  expect(game.result(won)).toBeUndefined();
  expect(seat(won, 1).throwsLeft).toBe(6);
  const end = after(won, die, go('start'));
  expect(seat(end, 1).fate).toBe('safe');
  expect(game.result(end)?.winners).toEqual([0]);
});

test('key-flee-throws: every throw counts, and they can run out in mid-hazard', () => {
  const won = home(['ice', 'temple'], ['web-w'], [1, 1, 1, 1, 1, 2]);
  const end = after(won, die, cross, die, die, die, cross, die, die);
  expect(seat(end, 1)).toMatchObject({ place: 'web-e', fate: 'locked', throwsLeft: 0 });
  expect(end.at).toEqual(['over']);
});

const quick = (holders: World[], face: number, place = 'tower-dungeon') =>
  thrown([{ place, holders }, 'c-west', 'c-east'], [face], { cards, quick: true });

test('key-quick, key-quick-cobra, key-quick-companion: an 8 wins anywhere, and one friend leaves too', () => {
  const won = quick(['ice', 'tower', 'temple'], 8);
  expect(cited(won)).toEqual(['key-turn', 'key-quick-cobra', 'key-quick']);
  const { state } = after(won, { type: 'bring', companion: 2 });
  expect(state).toMatchObject({ winner: 0, active: 1, banished: 'tower' });
  fact(
    'key-quick-companion-wins',
    [state.winner, state.adventurers.map(({ throwsLeft }) => throwsLeft)],
    [0, [null, 6, null]],
  );
  expect(state.adventurers.map(({ fate }) => fate)).toEqual(['safe', 'inside', 'safe']);
});

test('key-quick: it takes an 8, with both cards, in the quick game', () => {
  expect(quick(['ice', 'temple'], 7).state.winner).toBeNull();
  fact('key-cobra-not-treasure', quick(['ice', 'tower'], 8).state.winner, null);
  const seats = [ready('rat-s'), 'start'];
  expect(thrown(seats, [8], { cards }).state.winner).toBeNull();
  expect(after(thrown(seats, [2, 8], { cards }), cross, die).state.winner).toBeNull();
});

const ready = (place: string) => ({ place, holders: ['ice', 'temple'] as World[] });
const holding = (place: string, holder: World) => ({ place, holders: [holder] });
const monsters = ['demonic-dwarf'];

// prettier-ignore
const LATER_EIGHTS: [string, Parameters<typeof thrown>[0], number[], Move[], number][] = [
  ['a hazard', [ready('rat-s'), 'start'], [2, 8], [cross, die], 0],
  ['a fight', [ready('banshee-e'), 'start'], [2, 8], [fight('banshee-e'), die], 0],
  ['a retreat', [ready('banshee-e'), 'start'], [2, 7, 1, 8], [fight('banshee-e'), die, die, die], 0],
  ['an escape', [holding('long/b-fork/1', 'temple'), holding('b-pool-w', 'ice')], [4, 8], [go('b-pool-w'), steal('ice'), hide, die], 0],
  ['a rival’s fold', ['b-pool-w', 'start', ready('i-north')], [1, 8, 8], [go('b-pool')], 2],
];

test.each(LATER_EIGHTS)(
  'key-quick-which-throw, key-first-eight: an 8 for %s wins, except by the house rule',
  (_, seats, throws, moves, winner) => {
    const play = (rest: Partial<Arrangement>) =>
      after(thrown(seats, throws, { cards, monsters, ...rest }), ...moves);
    const won = play({ quick: true });
    fact(
      'key-quick-which-throw',
      [won.state.winner, won.at, game.toAct(won)],
      [winner, ['companion'], [winner]],
    );
    expect(game.brokenInvariants(won)).toEqual([]);
    for (const variant of ['quick', 'quick+first-eight+hazard-now+swim-off'])
      fact('key-first-eight', play({ variant }).state.winner, null);
  },
);

test('key-quick-which-throw: an 8 thrown before you hold both cards wins nothing', () => {
  const rest = { cards: { ice: 'key', banshee: 'crown' }, monsters, quick: true } as const;
  const start = thrown([holding('banshee-e', 'ice'), 'start'], [2, 1, 8], rest);
  const position = after(start, fight('banshee-e'), die, die, hide);
  expect([seat(position).holders, position.state.winner]).toEqual([['ice', 'banshee'], null]);
});

test('key-treasure-secret: the holders stay shut during the flight, and all open once it is over', () => {
  const fleeing = home(['ice', 'temple'], ['b-fork'], [4]);
  expect(game.view(fleeing, null).cards.tower).toBeNull();
  expect(game.view(after(fleeing, die, go('start')), null).cards).toEqual(fleeing.state.hidden);
});

test.each(['chalice', 'crown', 'ring', 'runesword'] as const)(
  'key-treasure-powers: the %s wins with the Key, and is no help in a fight',
  (card) => {
    const rest = { cards: { ice: 'key', temple: card }, monsters: ['marsh-hydra'] } as const;
    const own = { holders: ['ice', 'temple'], gear: [] } as const;
    const won = after(thrown([{ place: 'long', ...own }, 'start'], [6], rest), go('start'));
    const fighting = after(thrown([{ place: 'banshee-e', ...own }], [2], rest), fight('banshee-e'));
    fact('key-treasure-powers', [won.state.winner, fighting.state.trial?.aided], [0, false]);
  },
);

test('key-quick-walk-home: the quick game can still be won at Start', () => {
  const position = thrown([{ place: 'long', holders: ['ice', 'temple'] }, 'start'], [6], {
    cards,
    quick: true,
  });
  fact('key-quick-walk-home', game.result(after(position, go('start')))?.winners, [0]);
});
