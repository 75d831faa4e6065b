import { expect, test } from 'vitest';
import { ask, questionFor } from '#machines/core/bot.ts';
import { actionsOf, advance, play, startMatch } from '#machines/core/match.ts';
import { Random, seedState } from '#machines/core/random.ts';
import { readSave, writeSave } from '#machines/core/save-format.ts';
import { fromSave, toSave } from '#machines/core/save.ts';
import { bots, game } from '#machines/rush-out/index.ts';
import { fact } from '../coverage/rules-met.ts';
import { after, DWARF, faces, KNIGHT, put, refusal, roll, table, THIEF, TROLL } from './table.ts';

test('rush-relaxed: in a game from an earlier release, placing keeps the turn, and a roll or a wait passes it', () => {
  const knight = { hand: ['sword', 'key'] } as const;
  const rows = { heroes: [{ needs: ['sword', 'sword', 'sword', 'sword', 'sword'] } as const] };
  const dwarf = { on: TROLL, placed: ['sword', 'sword', 'sword'] } as const;
  const at = table({ [KNIGHT]: knight, [DWARF]: dwarf }, { variant: 'relaxed', rows });
  expect(refusal(at, roll(THIEF))).toBe('rush-relaxed');
  const placed = after(at, put(KNIGHT, 0, TROLL, 'sword'));
  const rolled = after(placed, roll(KNIGHT));
  const waited = after(rolled, [DWARF, { type: 'wait' }]);
  expect([placed, rolled, waited, after(waited, roll(THIEF))].map(game.toAct)).toEqual([
    [1],
    [2],
    [3],
    [0],
  ]);
  expect(game.timing?.(at)).toBeUndefined();
});

test('rush-no-turns: a seat may roll again and again before it is due', () => {
  const at = [10, 20, 30].reduce(
    (now, time) => advance(game, now, { seat: KNIGHT, move: { type: 'roll', keep: [] }, time }),
    table({}),
  );
  expect(game.timing?.(at)?.now).toBe(30);
});

test('rush-same-space: the first claim received keeps the space, and the later die its face', () => {
  const rows = { heroes: [{ needs: ['sword', 'key', 'key'] } as const] };
  const at = table({ [KNIGHT]: { hand: ['sword'] }, [DWARF]: { hand: ['sword'] } }, { rows });
  for (const [first, second] of [
    [KNIGHT, DWARF],
    [DWARF, KNIGHT],
  ] as const) {
    const claimed = after(at, put(first, 0, TROLL, 'sword'));
    expect(refusal(claimed, put(second, 0, TROLL, 'sword'))).toBe('rush-same-space');
    expect(faces(claimed, second)[0]).toBe('sword');
  }
});

test('rush-bot-speed: reactions vary by up to 30% around the stated time', () => {
  const { roll: typical } = game.components.reactions;
  const reactions: number[] = [];
  for (let at = table({}); reactions.length < 100;) {
    at = after(at, roll(KNIGHT));
    const { now, due } = game.timing!(at)!;
    reactions.push(due[KNIGHT]! - now);
  }
  fact(
    'rush-bot-speed',
    [Math.min(...reactions), typical, Math.max(...reactions)],
    [770, 1100, 1430],
  );
});

test('a match of moves received in any order replays exactly, times included', () => {
  const random = new Random(seedState(9, 9));
  const seats = ['a', 'b', 'c', 'd'].map((name) => ({ name, kind: 'human' as const }));
  let match = startMatch(game, {
    variant: 'real-time',
    seats,
    components: game.components,
    seed: 5,
  });
  let time = 0;
  while (!game.result(match.last.position)) {
    const seat = random.pick(game.toAct(match.last.position));
    const { move } = ask(bots, 'coach', questionFor(game, match.last, 5, seat));
    time += random.below(500);
    match = play(game, match, { seat, move, time });
  }
  const { match: loaded, replayed } = fromSave(game, readSave(writeSave(toSave(game, match, 0))));
  expect(replayed).toBe(true);
  expect(actionsOf(loaded.last)).toEqual(actionsOf(match.last));
  expect(loaded.last.position.state.clock?.now).toBe(time);
}, 60_000);
