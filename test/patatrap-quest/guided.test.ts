import { expect, test } from 'vitest';
import { lessons } from '#content/patatrap-quest/lessons.ts';
import { scenes } from '#content/patatrap-quest/widgets/scenes.ts';
import { game } from '#machines/patatrap-quest/game.ts';
import { scores } from '#machines/patatrap-quest/great-adventure.ts';
import { TRAPDOOR_NAMES } from '#machines/patatrap-quest/names.ts';
import { lessonsWork, scenesWork, stepThrough } from '../conformance/guided.ts';
import { ALWAYS, verdictsHold } from '../conformance/lesson-branches.ts';

const roll = { type: 'roll' } as const;
const reroll = { type: 'reroll' } as const;
const draw = { type: 'draw' } as const;
const go = (to: number | 'tower') => ({ type: 'move', to }) as const;
const discard = (item) => ({ type: 'discard', item });

scenesWork(game, scenes);

// prettier-ignore
lessonsWork(game, lessons, {
  goal: { right: [[draw, draw, draw]], wrong: 'none' },
  move: { right: [[roll, go(1)]], wrong: [[roll, go(0)], [roll, go(2)]] },
  counting: { right: [[roll, go(5)]], wrong: [[roll, go(4)]] },
  familiar: { right: [[roll, reroll, go(4)]], wrong: [[roll, go(1)], [roll, reroll, go(2)]] },
  thief: { right: [[go(3), discard('sword')]], wrong: [[go(3), discard('bow')]] },
  jester: { right: [[roll, go(4)]], wrong: [[roll, go(3)]] },
  towers: { right: [[roll, go(1)]], wrong: [[roll, go(0)]] },
  tricks: { right: [[roll, go(5)]], wrong: [[roll, go(4)]] },
  stairs: { right: [[roll, go('tower'), draw, draw, { type: 'putBack' }]], wrong: [[roll, go(7)]] },
});

const fox = ({ state }) => state.daredevils[0];
const find = ({ events }, type) => events.find((event) => event.type === type);
const did = (type) => (facts) => !!find(facts, type);
const rolled =
  (white, yellow, type = 'rolled') =>
  (facts) =>
    find(facts, type)?.roll.white === white && find(facts, type).roll.yellow === yellow;
const walked = (steps) => (facts) => find(facts, 'walked').path.length === steps;
const landed = [
  /^You landed on trapdoor (\d+) and found the (.*)\.$/,
  (facts, [, number, name]) =>
    facts.moves.some(({ to }) => to === number - 1) &&
    TRAPDOOR_NAMES[find(facts, 'opened').trapdoor] === name,
];

// prettier-ignore
verdictsHold(game, lessons, {
  goal: [[/^Three Items, three cards/, (facts) => fox(facts).cards.length === 3], [/^A real game starts/, ALWAYS]],
  move: [landed, [/^One die was enough/, walked(2)], [/^At a real table/, ALWAYS], [/^With a 2 and a 1/, rolled(2, 1)]],
  counting: [landed, [/^Four trapdoors in three steps/, (facts) => walked(3)(facts) && fox(facts).place === 5], [/^Count only/, ALWAYS]],
  familiar: [
    landed,
    [/^The reroll paid off/, did('rerolled')],
    [/^Your Familiar now sleeps/, (facts) => !fox(facts).awake],
    [/^Your reroll gave a 3 and a 2/, rolled(3, 2, 'rerolled')],
    [/reroll before you move/, (facts) => !did('rerolled')(facts) && fox(facts).awake],
  ],
  thief: [
    landed,
    [/^You gave up a spare Sword/, (facts) => String(fox(facts).items) === 'sword,bow'],
    [/^You gave up your only Bow/, (facts) => !fox(facts).items.includes('bow')],
  ],
  jester: [
    landed,
    [/^The Thief is now under trapdoor 4, and the Sword under 6/, ({ state }) => state.trapdoors[3] === 'thief' && state.trapdoors[5] === 'sword'],
    [/^Only the Jester/, (facts) => !did('swapped')(facts)],
  ],
  towers: [landed, [/^Two steps/, walked(2)], [/^Only the Raven/, (facts) => fox(facts).place !== 'raven']],
  tricks: [landed, [/^The Ghost chased you/, (facts) => find(facts, 'sent')?.to === 7], [/^Only the Ghost/, (facts) => find(facts, 'opened').trapdoor !== 'ghost']],
  stairs: [
    landed,
    [/^You fell, but you keep your card/, (facts) => did('putBack')(facts) && fox(facts).cards.length === 1],
    [/^Only you know/, ({ state }) => state.deck[0] === 'sword' && String(state.sawTop) === '0'],
    [/your 3 was more than enough/, (facts) => rolled(3, 'wake')(facts) && !did('climbed')(facts)],
  ],
});

test('the reroll widget ends with the Sword and a sleeping Familiar (patatrap-reroll)', () => {
  const [fox] = stepThrough(game, scenes.reroll).position.state.daredevils;
  expect(fox).toMatchObject({ items: ['sword'], awake: false });
});

test('the clash widget takes any Boss Monster and any Items (patatrap-attack)', () => {
  const hand = { boss: 'michael', sword: '0', bow: '1', tiger: '2', 'michael-card-0': 'bow' };
  const cards = { 'michael-card-1': 'tiger', 'michael-card-2': 'tiger' };
  const { position } = stepThrough(game, scenes.clash, { ...hand, ...cards });
  expect(game.result(position)?.winners).toEqual([0]);
});

test('the score sheet adds up what the reader enters (patatrap-scoring)', () => {
  const { position } = stepThrough(game, scenes['score-sheet'], { '0-gold': '3' });
  expect(scores(position.state)).toEqual([28, 28]);
  expect(game.result(position)?.winners).toEqual([0, 1]);
});
