import { expect, test } from 'vitest';
import { lessons } from '#content/rush-out/lessons.ts';
import { scenes } from '#content/rush-out/widgets/scenes.ts';
import { canonical } from '#machines/core/canonical.ts';
import { nextAction } from '#machines/core/guided.ts';
import { fieldsOf, initialChoices } from '#machines/core/scene.ts';
import { range } from '#machines/core/lists.ts';
import { stepOn } from '#machines/core/match.ts';
import { Random, seedState } from '#machines/core/random.ts';
import { DRAGON_STEPS, type Face } from '#machines/rush-out/components.ts';
import { game } from '#machines/rush-out/game.ts';
import type { Move } from '#machines/rush-out/moves.ts';
import { placeName } from '#machines/rush-out/names.ts';
import { isPlaced } from '#machines/rush-out/pieces.ts';
import type { Place } from '#machines/rush-out/state.ts';
import { attempt, lessonsWork, scenesWork, stepThrough } from '../conformance/guided.ts';
import { ALWAYS, verdictsHold } from '../conformance/lesson-branches.ts';
import { cited, DWARF, familiars, KNIGHT, put, SORCERER } from './table.ts';

const roll: Move = { type: 'roll', keep: [] };
const leave: Move = { type: 'leave' };
const on = (place: Place, as: Face, ...pieces: number[]) =>
  pieces.map((piece) => put(0, piece, place, as)[1]);
const gust = (aim: number) => [
  ...on('sorcerer-1', 'shield', 0, 2),
  put(0, 3, 'sorcerer-1', 'shield', aim)[1],
];

scenesWork(game, scenes);

const [escape, ...laterLessons] = lessons;

// It allows any number of rolls, so its ways cannot all be walked as the others' are.
test('the first lesson passes when a card is completed, and is never failed', () => {
  const right = [roll, ...on('heroes-1', 'key', 0, 2), roll, roll, ...on('heroes-1', 'key', 1)];
  expect(attempt(game, escape, right)?.passed).toBe(true);
  for (const seed of range(10)) {
    const random = new Random(seedState(seed, 0));
    let step = { position: escape.position, moves: 0 };
    while (!escape.judge(step) && step.moves < 5000) {
      // Left to pure chance, it would take dice back far more often than it placed them.
      const legal = game.legalMoves(step.position, KNIGHT);
      const onward = legal.filter(({ type }) => type === 'place' || type === 'roll');
      const move = random.pick([...legal, ...range(8).flatMap(() => onward)]);
      step = stepOn(game, step, { seat: KNIGHT, move });
    }
    expect(escape.judge(step)?.passed).toBe(true);
    expect(cited(step.position)).toContain('rush-last-card');
    expect(step.position.state.rounds).toEqual([{ side: 'heroes', by: 'deck' }]);
  }
});

// prettier-ignore
lessonsWork(game, laterLessons, {
  'one-location': {
    right: [[leave, ...on('heroes-2', 'torch', 1, 2), roll, ...on('heroes-2', 'torch', 0)]],
    wrong: [[roll], [leave, roll]],
  },
  star: { right: [on('heroes-0', 'sword', 0, 1, 2)], wrong: [[roll], on('dragon', 'star', 1)] },
  teamwork: { right: [on('heroes-0', 'sword', 1, 2), on('heroes-0', 'sword', 2, 1)], wrong: [[roll]] },
  dragon: { right: [[leave, ...on('dragon', 'star', 1, 2)]], wrong: [[leave, roll], [leave, ...on('heroes-0', 'sword', 1)]] },
  spells: { right: [gust(1)], wrong: [gust(0), [roll]] },
  banners: {
    right: [[...on('sorcerer-0', 'sword', 0, 1, 3), ...on('sorcerer-0', 'torch', 4)]],
    wrong: [on('sorcerer-0', 'sword', 3, 4), on('sorcerer-2', 'torch', 3)],
  },
  activate: { right: [on('home-1', 'star', 0, 1)], wrong: [on('home-2', 'star', 0)] },
  familiar: { right: [on('heroes-1', 'key', 0, 1, 2, 3)], wrong: [on('heroes-0', 'sword', 3), [...on('heroes-1', 'key', 3), leave]] },
  coffer: {
    right: [[...on('home-0', 'star', 0, 1), ...on('sorcerer-0', 'sword', 2, 3, 5), ...on('sorcerer-0', 'key', 6)]],
    wrong: [on('sorcerer-0', 'sword', 2), [...on('home-0', 'star', 0, 1), ...on('sorcerer-0', 'sword', 5, 6)]],
  },
});

const eventsIn = (step) => step.position.state.log.map(({ event }) => event);
const all = ({ events }, type) => events.filter((event) => event.type === type);
const placings = (facts) => all(facts, 'placed').map(({ piece, as }) => `${piece}:${as}`);
const placed =
  (...wanted) =>
  (facts) =>
    String(placings(facts).slice(-wanted.length).sort()) === String(wanted.sort());
const torches = ({ position }) =>
  position.state.players[KNIGHT].pieces.filter(({ face }) => face === 'torch').length;

/** Whether a goal can be reached with no roll. It tries every move, and shares nothing with the judges. */
function searchFor(seat, isGoal) {
  const known = new Map();
  return function canReach(step) {
    const { players, dragon, rows } = step.position.state;
    const hands = players.map(({ pieces, location }) => [pieces.map(canonical).sort(), location]);
    const key = JSON.stringify([hands, dragon, rows]);
    const leadsThere = (move) => {
      if (move.type === 'roll' || move.type === 'wait') return false;
      const next = stepOn(game, step, { seat, move });
      return eventsIn(next).some(isGoal) || canReach(next);
    };
    if (!known.has(key)) known.set(key, game.legalMoves(step.position, seat).some(leadsThere));
    return known.get(key);
  };
}
const is = (type) => (event) => event.type === type;

/** What every lesson that allows no roll may say. */
// prettier-ignore
const noRoll = (seat, isGoal, canReach = searchFor(seat, isGoal)) => [
  [/^You (roll|wait)ed, but you had all/, ({ step, moves }, [, type]) => moves.at(-1).type === type && canReach(step.from.step)],
  [/^Now you cannot do it without rolling/, ({ step }) => !canReach(step)],
  [/^You took (\d) di(?:e|ce) back from (.*)\.$/, ({ step }, [, dice, name]) => {
    const [before, after] = [step.from.step, step].map(({ position }) => position.state);
    const down = ({ players }) => players[seat].pieces.filter((each) => each.kind === 'die' && isPlaced(each)).length;
    return down(before) - down(after) === Number(dice) && placeName(before, before.players[seat].location) === name;
  }],
  [/^Next time/, ALWAYS],
];
const misplaced = [
  /^You put a (\w+) on (.*?)(?:, as a (\w+))?\.$/,
  ({ step }, [, piece, name, as = piece]) => {
    const { seat, move } = step.from.action;
    const { state } = step.from.step.position;
    const { face = 'familiar' } = state.players[seat].pieces[move.piece];
    return (
      face === piece.toLowerCase() &&
      move.as === as.toLowerCase() &&
      placeName(state, move.on) === name
    );
  },
];
const recalled = (seat) => [
  /^You took your Familiar back/,
  ({ step, moves }) =>
    moves.at(-1).type !== 'place' &&
    familiars(step.from.step.position, seat).includes('placed') &&
    familiars(step.position, seat).includes('inactive'),
];

// prettier-ignore
verdictsHold(game, laterLessons, {
  'one-location': [
    [/^Giving up one die won you a whole card/, (facts) => all(facts, 'retrieved')[0].site.place === 'heroes-0' && all(facts, 'completed').length === 1],
    [/^That was a second roll/, (facts) => all(facts, 'rolled').length === 2],
    [/^Your three Torches were enough/, ({ step }) => torches(step.from.step) === 3],
    [/^You rolled with your Sword still on the Troll/, (facts) => all(facts, 'rolled').length === 1 && all(facts, 'retrieved').length === 0],
    [/^You have had your roll, and have only (\d)/, (facts, [, amount]) => all(facts, 'rolled').length === 1 && torches(facts.step) === Number(amount) && !searchFor(KNIGHT, is('completed'))(facts.step)],
    [/^Next time/, ALWAYS],
  ],
  star: [...noRoll(KNIGHT, is('completed')), misplaced, [/^Your Star was the third Sword/, placed('sword:sword', 'sword:sword', 'star:sword')]],
  teamwork: [
    ...noRoll(KNIGHT, is('completed')),
    [/^Your two Swords finished the Ranger/, (facts) => placed('sword:sword', 'sword:sword')(facts) && !facts.state.players[4].location],
  ],
  dragon: [
    ...noRoll(KNIGHT, is('dragonPushed')),
    misplaced,
    [/^The dragon was one step from/, ({ step }) => DRAGON_STEPS - step.from.step.position.state.dragon === 1],
    [/^Now it is two/, ({ state }) => DRAGON_STEPS - state.dragon === 2],
  ],
  spells: [
    ...noRoll(SORCERER, is('blownOff')),
    [/^The Dwarf must start again/, ({ state, step }) => !state.players[DWARF].location && state.decks.sorcerer.length === step.from.step.position.state.decks.sorcerer.length - 1],
    [/^That cost the Knight one die/, ({ state }) => !state.players[KNIGHT].location],
    [/^The Dwarf has three on the Door/, ({ state }) => state.players[DWARF].pieces.filter(isPlaced).length === 3],
  ],
  banners: [...noRoll(SORCERER, is('completed')), misplaced, [/^One Star was a Sword/, placed('sword:sword', 'sword:sword', 'star:sword', 'star:torch')]],
  activate: [
    ...noRoll(KNIGHT, (event) => event.type === 'activated' && event.seat === KNIGHT),
    misplaced,
    [/^Your Familiar is Active, and both dice are back/, ({ step, state }) => String(familiars(step.position, KNIGHT)) === 'active' && !state.players[KNIGHT].location],
  ],
  familiar: [
    ...noRoll(KNIGHT, is('completed')),
    misplaced,
    recalled(KNIGHT),
    [/^Three dice and a Familiar/, placed('key:key', 'key:key', 'key:key', 'familiar:key')],
    [/^It is home again, Inactive/, ({ step }) => String(familiars(step.position, KNIGHT)) === 'inactive'],
  ],
  coffer: [
    ...noRoll(SORCERER, is('roundWon')),
    misplaced,
    recalled(SORCERER),
    [/^The dragon has them/, ({ state }) => state.rounds[0].by === 'dragon'],
    [/^You are ready/, (facts) => all(facts, 'roundWon').length === 1],
  ],
});

test.each([
  [{}, 'active', 'rush-activate'],
  [{ roller: 'Dwarf' }, 'active', 'rush-shared-knapsack'],
  [{ luck: 'No Star' }, 'inactive', 'rush-take-star-back'],
])('the activation widget with %o leaves the Familiar %s', (choices, state, rule) => {
  const { position } = stepThrough(game, scenes.activate, choices);
  expect(familiars(position, KNIGHT)).toEqual([state]);
  expect(cited(position)).toContain(rule);
});

test.each([
  ['activate', { familiar: 'Active' }, 'rush-already-active'],
  ['activate', { familiar: 'Out on a card' }, 'rush-familiar-location'],
  ['activate', { roller: 'Dwarf', familiar: 'Out on a card' }, 'rush-token-home'],
  ['pair', { active: 'Neither' }, 'rush-use'],
  ['place-familiar', { familiar: 'Inactive' }, 'rush-use'],
  ['place-familiar', { dice: 'Two on the Ghost', dragon: 'On the Ghost' }, 'rush-familiar-dragon'],
])('Next in the %s widget with %o says why it can go no further', (name, choices, rule) => {
  const step = stepThrough(game, scenes[name], choices);
  const { seat, move } = nextAction(game, scenes[name], step)!;
  expect(game.whyNot(step.position, seat, move)?.rule).toBe(rule);
});

test('the placing widget can show every reason for refusing a Familiar', () => {
  const scene = scenes['place-familiar'];
  const first = {
    ...initialChoices(fieldsOf(scene, game.components)),
    familiar: 'Active',
    dice: 'In hand',
    troll: 'Dwarf and Thief',
    dragon: 'On the Door',
  };
  const reasons = [{}, { familiar: 'Inactive' }, { dice: 'Two on the Ghost' }].flatMap((change) => {
    const at = scene.position({ ...first, ...change }, game.components);
    return scene.temptations!.flatMap(({ move }) => game.whyNot(at, KNIGHT, move)?.rule ?? []);
  });
  expect(reasons).toEqual(
    expect.arrayContaining([
      'rush-use',
      'rush-wild',
      'rush-familiar-colour',
      'rush-familiar-dragon',
      'rush-familiar-location',
      'rush-own-side',
    ]),
  );
});

test('the pair widget casts a Spell with both Familiars, which go home Inactive', () => {
  const { position } = stepThrough(game, scenes.pair);
  expect(cited(position).filter((rule) => rule === 'rush-familiar-returns').length).toBe(2);
  expect(familiars(position, SORCERER)).toEqual(['inactive', 'inactive']);
});

test.each([
  ['The Knight takes it back', 'rush-familiar-returns'],
  ['The card is completed', 'rush-complete'],
  ['A Gust clears the card', 'rush-familiar-spells'],
])('the retrieval widget sends the Familiar home: %s', (way, rule) => {
  const { position, moves } = stepThrough(game, scenes.retrieval, { way });
  expect([moves, familiars(position, KNIGHT)]).toEqual([1, ['inactive']]);
  expect(cited(position)).toContain(rule);
});
