import { expect, test } from 'vitest';
import { lessons } from '#content/misfortune-lane/lessons.ts';
import { scenes } from '#content/misfortune-lane/widgets/scenes.ts';
import { count } from '#machines/core/lists.ts';
import { game } from '#machines/misfortune-lane/game.ts';
import { PLACE_NAMES } from '#machines/misfortune-lane/names.ts';
import { suspicion } from '#machines/misfortune-lane/suspicion.ts';
import { ALWAYS, verdictsHold } from '../conformance/lesson-branches.ts';
import { lessonsWork, scenesWork, stepThrough } from '../conformance/guided.ts';
import { aim, confront, deck, draw, held, play, search, stop, take, vote } from './table.ts';

scenesWork(game, scenes);

const bite = play('bite');
// prettier-ignore
lessonsWork(game, lessons, {
  goal: { right: [[draw, draw, stop, confront], [draw, draw, draw, stop, confront]], wrong: [[draw, stop, confront], Array(7).fill(draw)] },
  search: { right: [[search('fair'), draw, stop], [search('lodge'), draw, draw, stop]], wrong: [[search('fair'), stop], [search('store'), draw, draw, draw]] },
  deduce: { right: [[search('lodge')], [search('museum')]], wrong: [[search('chapel')], [search('fair')]] },
  vote: { right: [[vote(true), vote(true)]], wrong: [[vote(true), vote(false)]] },
  ambush: { right: [[draw, stop, confront]], wrong: [[draw, draw]] },
  bluff: { right: [[aim('chapel'), aim('lodge')], [aim('school'), aim('graveyard')]], wrong: [[aim('chapel'), aim('museum')], [aim('lodge'), aim('fair')]] },
  vanish: { right: [[bite, take('theo', 'clover')], [bite, take('stan', 'horseshoe')]], wrong: [[bite, take('theo', 'water')]] },
});

const last = ({ events }, type) => events.findLast((event) => event.type === type);
const sums = (facts) => last(facts, 'luck').tally;
const drew = (card) => (facts) => last(facts, 'drew').card === card;
const stan = ({ state }) => state.kids[0];
const isEmptyHanded = ({ state }) => state.kids.every(({ inventory }) => inventory.length === 0);
const stocks = ({ state }, place, weapon) => !!state.components.locations[place][weapon];
const guardsWater = (facts) => facts.moves.some(({ place }) => stocks(facts, place, 'water'));
function vampireLeads({ state }) {
  const { vampire, zombie, werewolf } = suspicion(state.clues);
  return vampire > zombie && vampire > werewolf;
}

// prettier-ignore
verdictsHold(game, lessons, {
  goal: [
    [/^That was the Ambush/, (facts) => drew('ambush')(facts) && isEmptyHanded(facts)],
    [/^Luck and a Shovel did it/, (facts) => sums(facts).fromLuck > 0 && sums(facts).fromWeapons === 1 && facts.state.health === 0],
    [/^The Shovel dealt 1, but after the Monster’s mirror you had only (\d) luck/, (facts, [, luck]) =>
      last(facts, 'hit').damage === 1 && last(facts, 'played').card === 'mirror' && sums(facts).luck === Number(luck)],
    [/^You need 7, so draw more/, (facts) => sums(facts).luck < 7 && !drew('ambush')(facts)],
    [/^Stop once you have enough|^The Kids find those cards by Day/, ALWAYS],
  ],
  search: [
    [/^The encounter sent all your finds back/, (facts) => drew('encounter')(facts) && !!last(facts, 'returned') && isEmptyHanded(facts)],
    [/^You stopped with (\d) item/, (facts, [, items]) => !!last(facts, 'stopped') && stan(facts).inventory.length === Number(items)],
    [/risk another card/, (facts) => stan(facts).inventory.length < 2],
    [/^Stop a little sooner|^What you keep goes/, ALWAYS],
  ],
  deduce: [
    [/^All three plays guard Werewolf weapons/, ({ state }) => state.clues.filter(({ guarded }) => guarded.includes('werewolf')).length === 3],
    [/the (\w+) has (some|none)/, (facts, [, name, has]) =>
      PLACE_NAMES[stan(facts).place] === name && stocks(facts, stan(facts).place, 'blunderbuss') === (has === 'some')],
    [/this is the best bet/, ({ state }) => suspicion(state.clues).werewolf > 0.5],
  ],
  vote: [
    [/^(\w+) voted to search on, so the Day goes on/, ({ moves, state }, [, name]) =>
      !moves.at(-1).night && ['Stan', 'Theo'][moves.length - 1] === name && !state.night],
    [/^One more stored card/, ({ state }) => state.decks.treehouse.cards.length + 1 === state.components.encountersFrom[0]],
    [/^Eleven strong cards and the Ambush, with no encounter/, (facts) => last(facts, 'encounters').size === 12 && last(facts, 'encounters').added === 0],
  ],
  ambush: [
    [/^The Ambush took Stan’s cards as well as Theo’s/, ({ events }) => String(events.filter(({ type }) => type === 'discarded').map(({ kid }) => kid)) === 'stan,theo'],
    [/^Stop after one card/, ({ moves }) => count(moves.map(({ type }) => type), 'draw') > 1],
    [/^Theo stopped in time, and the team dealt (\d)/, (facts, [, damage]) =>
      last(facts, 'stopped').kid === 'theo' && damage >= 2 && facts.state.health === 5 - damage],
  ],
  bluff: [
    [/^Neither ladder guards|^Put one on a building with a bat/, (facts) => !guardsWater(facts)],
    [/^You guarded some Holy Water/, guardsWater],
    [/^The Kids put you at (\d+)%/, ({ state }, [, share]) => Math.round(suspicion(state.clues).vampire * 100) === Number(share)],
    [/suspect another Monster at least as much/, (facts) => !vampireLeads(facts)],
    [/makes you the chief suspect/, vampireLeads],
    [/^Guard another Monster’s weapons at least as well/, vampireLeads],
  ],
  vanish: [
    [/ou left them (\d) luck/, (facts, [, luck]) => sums(facts).luck === Number(luck)],
    [/which dealt nothing/, (facts) => sums(facts).fromLuck === 0],
    [/^Holy Water cannot hurt a Zombie/, (facts) => String(last(facts, 'vanished').cards) === 'water'],
    [/^Take their luck below 7/, (facts) => sums(facts).luck >= 7],
    [/^Outlast the seventh round/, ALWAYS],
  ],
});

test('the calculator counts any luck total, and each Monster’s own weapons (lane-confront)', () => {
  for (let luck = 0; luck <= 28; luck++) {
    const choices = { monster: 'vampire', 'nora-luck': String(luck) };
    const { health } = stepThrough(game, scenes.confront, choices).position.state;
    expect(6 - health).toBe(Math.floor((luck + 5) / 7) + 1);
  }
});

test('the calculator’s Monster Vanishes a card that matters (lane-deny-luck)', () => {
  expect(stepThrough(game, scenes.confront, { card: 'vanish' }).position.state.health).toBe(4);
});

test('the encounter widget leaves Stan only the ladder (lane-encounter-junk)', () => {
  expect(held(stepThrough(game, scenes.encounter).position, 'stan')).toEqual(['ladder']);
});

test('the Ambush widget leaves cards only with the Kid who came after (lane-ambush-later-kids)', () => {
  const { kids } = stepThrough(game, scenes.ambush).position.state;
  expect(kids.map(({ inventory }) => inventory.length)).toEqual([0, 0, 1]);
});

test('the setup widget counts the Ambush as a thirteenth card (lane-count-ambush)', () => {
  const { position } = stepThrough(game, scenes['night-setup']);
  expect(count(deck(position, 'treehouse'), 'encounter')).toBe(1);
});
