import { expect, test } from 'vitest';
import { lessons } from '#content/key-to-the-kingdom/lessons.ts';
import { scenes } from '#content/key-to-the-kingdom/widgets/scenes.ts';
import { atlasOf, landmarkAt } from '#machines/key-to-the-kingdom/atlas.ts';
import { game } from '#machines/key-to-the-kingdom/game.ts';
import { GEAR_NAMES } from '#machines/key-to-the-kingdom/names.ts';
import { FACES } from '#machines/key-to-the-kingdom/pieces.ts';
import { winsAtStart } from '#machines/key-to-the-kingdom/winning.ts';
import { lessonsWork, scenesWork, stepThrough } from '../conformance/guided.ts';
import { ALWAYS, verdictsHold } from '../conformance/lesson-branches.ts';
import { die, fight, forfeit, go, hide, pay, seat, spare, steal, stops, thrown } from './table.ts';

scenesWork(game, scenes);

const rob = [die, go('b-fork/b-pool-w/1')];
// prettier-ignore
lessonsWork(game, lessons, {
  throw: { right: [[die, go('b-pool-w')]], wrong: [[die, go('rat-s'), die, die]] },
  'demon-king': { right: [[die, go('b-east/b-pool-e/5')]], wrong: [[die, go('b-pool-e/b-south/2')], [die, go('b-pool')]] },
  hazard: { right: [[die, go('boar-w'), pay]], wrong: [[die, go('boar-w'), die, die], [die, go('i-west')]] },
  fight: { right: [[die, fight('banshee-e'), die, die, hide]], wrong: [[die, go('b-pool-e')]] },
  whirlpool: { right: [[die, go('b-pool')]], wrong: [[die, go('b-east/b-pool-e/5')]] },
  steal: {
    right: [[...rob, steal('ice'), hide, die, go('long/b-fork/2')]],
    wrong: [[...rob, spare], [...rob, steal('temple')], [die, go('b-pool')]],
  },
  cobra: { right: [[die, go('snake-w')]], wrong: [[die, go('b-pool-w')]] },
  dungeon: { right: [[die, die, die, forfeit('net')]], wrong: 'none' },
  'deep-magic': { right: [[{ type: 'cast' }]], wrong: [[{ type: 'allow' }]] },
  win: { right: [[die, go('start')]], wrong: [[die, go('b-pool-n/b-pool-e/1')]] },
  escape: { right: [[...rob, die, go('start')]], wrong: [[...rob, die, go('b-pool-n/b-pool-e/2')]] },
});

const atlas = atlasOf(game);
const find = ({ events }, type) => events.find((event) => event.type === type);
const did = (type) => (facts) => !!find(facts, type);
const firstStop = ({ moves }) => atlas.at(moves.find(({ to }) => to).to);
const cardsOf = (facts) => seat(facts).holders.map((holder) => facts.state.hidden[holder]);
const caughtBy = (facts) =>
  FACES.filter((face) => seat(thrown([seat(facts).place], [face])).place.endsWith('dungeon'));
const stopped = [
  /^You stopped (?:on the track|at (.*))\.$/,
  (facts, [, name = null]) => landmarkAt(firstStop(facts)) === name,
];

// prettier-ignore
verdictsHold(game, lessons, {
  throw: [
    stopped,
    [/^Six spaces, with the long one/, (facts) => find(facts, 'walked').path.length === 6 && find(facts, 'walked').path[0] === 'long'],
    [/^The same throw also moved/, ({ state }) => state.king === 6],
    [/^A White Dagger ends your move/, (facts) => firstStop(facts).kind === 'white'],
  ],
  'demon-king': [
    stopped,
    [/^No throw can catch you/, (facts) => caughtBy(facts).length === 0],
    [/^Elf was beside his 3/, (facts) => find(facts, 'captured').seat === 1 && facts.state.king === 3],
    [/^That folded the board/, did('folded')],
    [/^A throw of (\d) would catch you/, (facts, [, face]) => caughtBy(facts).includes(Number(face))],
    [/^For now, stay|^Find a space/, ALWAYS],
  ],
  dungeon: [
    [/^Three misses cost you your (.*)\./, ({ events, moves }, [, name]) => events.filter(({ type }) => type === 'missed').length === 3 && GEAR_NAMES[moves.at(-1).gear] === name],
    [/^You are out, in the Banshee Towers/, (facts) => seat(facts).place === 'banshee' && cardsOf(facts).length === 0],
  ],
  hazard: [
    stopped,
    [/^Your Food bought the way past/, (facts) => find(facts, 'paid')?.gear === 'food' && seat(facts).place === 'boar-e'],
    [/^You threw against it, and lost your Shield/, (facts) => did('failed')(facts) && !seat(facts).gear.includes('shield')],
    [/^The Wild Boar is the other way/, (facts) => firstStop(facts).id !== 'boar-w'],
    [/^The Ring of Stones|^Give up your Food/, ALWAYS],
  ],
  fight: [
    stopped,
    [/^The Crown of Glory is yours/, (facts) => String(cardsOf(facts)) === 'crown'],
    [/^Had you lost/, ALWAYS],
    [/^To go in/, ({ moves }) => moves.every(({ type }) => type !== 'fight')],
  ],
  steal: [
    stopped,
    [/^You have the Key/, (facts) => cardsOf(facts).includes('key')],
    [/^That holder had the Chalice/, (facts) => String(cardsOf(facts)) === 'chalice'],
    [/so try that one/, ({ state }) => state.hidden.ice === 'key'],
    [/^You landed on Elf, but took nothing/, ({ moves }) => moves.at(-1).type === 'spare'],
    [/^To steal, your move must end on Elf/, (facts) => firstStop(facts).id !== 'b-fork/b-pool-w/1'],
    [/^What rivals do|^Pick a holder/, ALWAYS],
  ],
  whirlpool: [
    stopped,
    [/^Four new Worlds, and Elf is in a dungeon/, (facts) => facts.state.open && seat(facts, 1).place.endsWith('dungeon')],
    [/^Start is folded away/, ({ state }) => state.open],
    [/^The board is still shut/, ({ state }) => !state.open],
    [/^End your move/, ALWAYS],
  ],
  'deep-magic': [
    [/^The board stays shut, and Knight is trapped/, (facts) => !facts.state.open && did('trapped')(facts)],
    [/^You kept your card, and the board opened/, (facts) => facts.state.open && seat(facts, 1).magic === 'held'],
    [/^He needs a 1 or an 8|^Deep Magic must/, ALWAYS],
  ],
  cobra: [
    [/^The Cobra is gone/, (facts) => !cardsOf(facts).includes('cobra') && firstStop(facts).hazard.site === 'snake-pit'],
    [/^Now only the road home/, ({ state }) => winsAtStart(state)],
    [/^You still have the Cobra/, (facts) => cardsOf(facts).includes('cobra')],
    [/^Stop on a White Dagger/, ALWAYS],
  ],
  win: [
    stopped,
    [/^You are Supreme Custodian.*two steps to spare/, (facts) => facts.state.winner === 0 && find(facts, 'threw').face - find(facts, 'walked').path.length === 2],
    [/^Start was four steps away/, (facts) => facts.state.winner === null && stops(thrown([find(facts, 'walked').from], [4])).includes('start')],
  ],
  escape: [
    [/^Elf is out, on her last throw/, (facts) => seat(facts, 1).fate === 'safe' && facts.moves.filter(({ type }) => type === 'throw').length === 2],
    [/^Her six throws are gone/, did('lockedIn')],
    [/^You are ready|^Head for Start/, ALWAYS],
  ],
});

const end = (name: keyof typeof scenes, choices = {}) =>
  stepThrough(game, scenes[name], choices).position;

test('each widget makes its point', () => {
  expect(seat(end('demon-king'), 1).place).toBe('banshee-dungeon');
  expect(seat(end('dungeon')).gear).toHaveLength(7);
  const twoCards = { fire: 'No', food: 'No', hook: 'No', net: 'No', rope: 'No', shield: 'No' };
  expect(seat(end('dungeon', { equipped: 'cards', ...twoCards })).gear).toEqual(['sword']);
  expect(seat(end('winning', { temple: '4', tower: 'No' })).holders).toHaveLength(5);
  expect(seat(end('stealing')).holders).toEqual(['ice']);
  expect(seat(end('hazard')).place).toBe('rat-n');
  expect(seat(end('hazard', { aided: 'No' })).place).toBe('rat-s');
  expect(seat(end('fight')).holders).toEqual(['banshee']);
  expect(seat(end('fight', { aided: 'No' })).holders).toEqual([]);
  expect(end('whirlpool').state.open).toBe(false);
  expect(end('whirlpool', { magic: 'No' }).state.open).toBe(true);
  expect(end('whirlpool', { board: 'open' }).state.open).toBe(false);
  expect(end('winning').state.winner).toBeNull();
  expect(end('winning', { tower: 'No' }).state.winner).toBe(0);
  expect(end('winning', { variant: 'quick' }).state.winner).toBe(0);
});
