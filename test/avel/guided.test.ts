import { isMatch } from 'es-toolkit/compat';
import { expect, test } from 'vitest';
import { lessons } from '#content/avel/lessons.ts';
import { saw } from '#content/avel/widgets/fields.ts';
import { scenes } from '#content/avel/widgets/scenes.ts';
import { sideOf } from '#machines/avel/gear.ts';
import { roundsLeft } from '#machines/avel/lookups.ts';
import type { Move } from '#machines/avel/moves.ts';
import { placeName } from '#machines/avel/names.ts';
import { shortfall } from '#machines/avel/purse.ts';
import { canonical } from '#machines/core/canonical.ts';
import { nextAction } from '#machines/core/guided.ts';
import { actionsOf, history, stepOn } from '#machines/core/match.ts';
import { lessonsWork, scenesWork, stepThrough } from '../conformance/guided.ts';
import { ALWAYS, verdictsHold } from '../conformance/lesson-branches.ts';
import {
  at,
  BOAR,
  BOSS,
  call,
  endTurn,
  enemy,
  game,
  held,
  hero,
  roll,
  stand,
  to,
  tokenNamed,
  use,
  WOLF,
} from './table.ts';

const beat = (id: number) => [at(id), roll, stand];
const [BAT, SPIDER, TOAD, WRAITH] = [
  tokenNamed('Bat', undefined, 1),
  tokenNamed('Spider', undefined, 1),
  tokenNamed('Toad'),
  tokenNamed('Wraith'),
];
const deliver: Move[] = [{ type: 'drive' }, to(12, 'driveTo')];

scenesWork(game, scenes);

// prettier-ignore
lessonsWork(game, lessons, {
  goal: { right: [beat(BOSS)], wrong: [[endTurn], [to(2)]] },
  explore: { right: [[to(7), to(10)], [to(5), to(8)]], wrong: [[to(0)]] },
  shortcuts: { right: [[to(10), to(11)]], wrong: [[to(5)], [to(10), to(7)]] },
  'break-off': { right: [[...beat(WOLF), { type: 'retreat' }]], wrong: [[...beat(WOLF), roll, stand]] },
  battle: { right: [[at(BOAR), roll, use('Ember shield'), stand]], wrong: [[...beat(BOAR), { type: 'forfeit', item: held('Ember shield').id }]] },
  upgrade: { right: [[to(8), { type: 'improve' }, { type: 'upgrade', item: held('Lucky axe').id }]], wrong: [[to(7)]] },
  march: { right: [[{ type: 'wall' }, endTurn, to(10, 'route')]], wrong: [[to(2)], [endTurn]] },
  'moon-monster': { right: [[to(1)], [to(4)]], wrong: [[to(2)], [{ type: 'rest' }]] },
  oberon: { right: [[...beat(SPIDER), { type: 'trade' }]], wrong: [beat(BAT), [...beat(SPIDER), endTurn]] },
  titania: { right: [[to(1), { type: 'hire' }, call('slay'), at(tokenNamed('Troll'), 'haunt')]], wrong: [[to(2)]] },
  'cruel-hunters': { right: [[to(1), ...beat(WRAITH)]], wrong: [[{ type: 'shoot', item: 'javelin' }, at(WRAITH, 'aim')]] },
  'jump-the-castle': { right: [[to(11), ...beat(-1)]], wrong: [beat(-3)] },
  'precious-transport': { right: [[...beat(TOAD), { type: 'load' }, ...deliver], [{ type: 'load' }, ...beat(TOAD), ...deliver]], wrong: [[endTurn], [to(2)]] },
  'moon-machines': { right: [[to(3), ...beat(BAT)]], wrong: [[to(1)]] },
});

const find = ({ events }, type, fields = {}) =>
  events.find((event) => event.type === type && isMatch(event, fields));
const did = (type, fields?) => (facts) => !!find(facts, type, fields);
const not = (holds) => (facts) => !holds(facts);
const both = (one, other) => (facts) => one(facts) && other(facts);
const made =
  (type) =>
  ({ moves }) =>
    moves.filter((move) => move.type === type).length;
const learner = ({ step, state }) => state.heroes[history(step)[0].position.state.active];
const isAt = (facts, place) => placeName(facts.state, learner(facts).tile) === place;
const actionsLeft = (facts) => (did('turn')(facts) ? 0 : facts.state.actions);
const foe = ({ state }, id) => state.enemies.find((each) => each.id === id);
const endedBy = (cause) => did('ended', { cause });
const tookShortcut = ({ moves }) => moves[0].tile === 10;

// prettier-ignore
const [stopped, stranded] = [
  [/^You ended your turn at (.*)\.$/, (facts, [, place]) => made('endTurn')(facts) > 0 && isAt(facts, place)],
  [/^You are at (.*), with (no|\d) actions? left\.$/, (facts, [, place, left]) => isAt(facts, place) && actionsLeft(facts) === (Number(left) || 0)],
];

// prettier-ignore
verdictsHold(game, lessons, {
  goal: [
    stopped, stranded,
    [/^Three attacks against one defence: 2 damage, and Avel is safe/, both(both(did('rolled', { attacks: 3 }), did('clashed', { dealt: 2 })), endedBy('cleared'))],
    [/^The Beast is still standing/, (facts) => !!foe(facts, BOSS)],
    [/^A real game starts|^Battle it while/, ALWAYS],
  ],
  explore: [
    stopped, stranded,
    [/^Two moves, and you found (.*)\.$/, (facts, [, place]) => made('move')(facts) === 2 && isAt(facts, place)],
    [/^Its lair brought a monster/, ({ state }) => state.enemies.length === 1],
    [/^It has no lair/, (facts) => facts.state.components.tiles[facts.state.tiles[learner(facts).tile]].lairs.length === 0],
    [/^It takes both actions/, ALWAYS],
  ],
  shortcuts: [
    stopped, stranded,
    [/^One action for the shortcut/, both(tookShortcut, ({ state }) => !!state.tiles[11])],
    [/^The shortcut was right|^From the marsh/, tookShortcut],
    [/^The crater is too far|^Take the shortcut first/, not(tookShortcut)],
  ],
  'break-off': [
    stopped, stranded,
    [/^You broke off on your last heart, and kept your coins/, (facts) => did('retreated')(facts) && isMatch(learner(facts), { toughness: 1, coins: 4 })],
    [/^The Wolf keeps its damage/, (facts) => foe(facts, WOLF).damage > 0],
    [/^You rolled again on your last heart/, both((facts) => made('roll')(facts) === 2, did('stunned'))],
    [/^You are back at the castle, with no coins/, (facts) => isMatch(learner(facts), { tile: 0, coins: 0 })],
    [/^The Wolf is unhurt|^Battle it for one clash/, (facts) => foe(facts, WOLF).damage === 0],
  ],
  battle: [
    stopped, stranded,
    [/^The shield took the blow, and the Boar’s 4 coins/, both(did('clashed', { taken: 0 }), did('coins', { amount: 4 }))],
    [/^The Boar fell, but its attack stunned you/, both(did('defeated'), did('stunned'))],
    [/so use the shield first/, not(made('use'))],
    [/^The Boar is still there|^Battle it, and/, (facts) => !!foe(facts, BOAR)],
  ],
  upgrade: [
    stopped, stranded,
    [/^Your axe now adds an orange die/, (facts) => String(sideOf(facts.state.components, learner(facts).items[0]).dice) === 'orange'],
    [/^Aim for|^It takes one action to reach/, ALWAYS],
  ],
  march: [
    stranded,
    [/^The Wolf broke the wall and stayed outside/, both(did('wallsBroken', { enemy: 'Wolf' }), (facts) => foe(facts, WOLF).tile !== 0)],
    [/^The Wolf walked in/, (facts) => foe(facts, WOLF).tile === 0],
    [/^That is too few/, (facts) => actionsLeft(facts) < 2 && ![1, 7].includes(learner(facts).tile)],
    [/^A wall from the quarry would/, not(did('built'))],
    [/^You know the base game/, ALWAYS],
  ],
  'moon-monster': [
    [/^Out of reach/, (facts) => !find(facts, 'lashed').tiles.includes(learner(facts).tile)],
    [/^It stepped to the quarry first, and then hit you at (.*)\.$/, (facts, [, place]) => foe(facts, BOSS).tile === 7 && did('hurt', { seat: 1 })(facts) && isAt(facts, place)],
    [/^It strikes from|^Only heroes two/, ALWAYS],
  ],
  oberon: [
    stopped, stranded,
    [/^The Spider gave you both/, both(did('trophy', { enemy: 'Spider' }), made('trade'))],
    [/^You had the whole price, but ended|^Trading takes no action/, (facts) => made('endTurn')(facts) && !shortfall(facts.state, learner(facts), 'boots')],
    [/^The Bat is a blue trophy/, (facts) => did('trophy', { enemy: 'Bat' })(facts) && facts.state.components.monsters[BAT].colour === 'blue'],
    [/so battle the Spider/, (facts) => !!foe(facts, SPIDER)],
  ],
  titania: [
    stopped, stranded,
    [/^One action to move/, both((facts) => made('move')(facts) === 1, did('fell'))],
    [/^You hired the spirit, but never called it/, both(did('hired'), not(did('called')))],
    [/^Titania is right here/, (facts) => facts.state.titania.tile === learner(facts).tile],
    [/^Titania is at the glade/, (facts) => facts.state.titania.tile === 1 && learner(facts).tile !== 1],
    [/^This spirit brings no reward|^Calling takes no action/, ALWAYS],
  ],
  'cruel-hunters': [
    stopped, stranded,
    [/^The cage is open/, (facts) => learner(facts).spirits.length === 1],
    [/^The javelin defeated the Wraith/, (facts) => made('aim')(facts) && !foe(facts, WRAITH) && learner(facts).spirits.length === 0],
    [/^It takes one action to reach the Wraith/, (facts) => !!foe(facts, WRAITH)],
    [/^A freed spirit|^Only a battle/, ALWAYS],
  ],
  'jump-the-castle': [
    stranded,
    [/^You caught the one/, (facts) => !foe(facts, -1)],
    [/^The other can wait/, (facts) => !!foe(facts, -3) && !facts.state.outcome],
    [/^The blue amphioze reached the lair/, (facts) => facts.state.tiles[foe(facts, -1).tile] === 'hideout'],
    [/^It takes one action to reach the blue thief/, (facts) => !!foe(facts, -1)],
  ],
  'precious-transport': [
    [/^Delivered, in the very last round/, both(endedBy('delivered'), ({ state }) => roundsLeft(state) === 1)],
    [/^The moon track ran out/, endedBy('deadline')],
    [/^Delivering would take (\d) more actions?, and you have (\d)/, (facts, [, needed, left]) => Number(left) === actionsLeft(facts) && Number(needed) > Number(left)],
    [/^Clear the tile/, ALWAYS],
  ],
  'moon-machines': [
    stopped, stranded,
    [/^Every hero may now reroll a die/, did('power', { power: 'reroll', strength: 1 })],
    [/so battle the Bat in the woods/, (facts) => foe(facts, BAT).tile === 3],
    [/^After the Black Moon/, ALWAYS],
  ],
});

test.each(lessons)('"$title" fails a turn early only if nothing could save it', (lesson) => {
  const seen = new Set();
  const walk = (step, failed) => {
    const verdict = lesson.judge(step);
    if (failed) expect(verdict?.passed, JSON.stringify(actionsOf(step))).not.toBe(true);
    const { at, state } = step.position;
    const key = canonical([failed, at, { ...state, components: 0, log: 0 }]);
    if (verdict?.passed || saw(step, 'turn', 'ended') || seen.has(key)) return;
    seen.add(key);
    const [seat] = game.toAct(step.position);
    for (const move of game.legalMoves(step.position, seat))
      walk(stepOn(game, step, { seat, move }), failed || !!verdict);
  };
  walk({ position: lesson.position, moves: 0 }, false);
});

test.each([
  ['oberon', { blue: '0' }, 'avel-oberon-prices'],
  ['spirits', { coins: '1' }, 'avel-titania-hire'],
  ['ranged', { hero: '0', wolf: '10', goblin: '9' }, 'avel-javelin'],
  ['cart', { shards: '1', monster: '0' }, 'avel-workshop-entry'],
])('Next in the %s widget says why not, given %j', (name, choices, rule) => {
  const step = stepThrough(game, scenes[name], choices);
  const { seat, move } = nextAction(game, scenes[name], step);
  expect(game.whyNot(step.position, seat, move)?.rule).toBe(rule);
});

test('the clash widget plays the rulebook’s example (avel-example-second-clash)', () => {
  const { position } = stepThrough(game, scenes.clash);
  expect([hero(position).toughness, enemy(position, BOSS)?.damage]).toEqual([3, 1]);
});

test('the amphioze widget plays the rulebook’s example (avel-example-amphiozes)', () => {
  expect(
    stepThrough(game, scenes.amphiozes).position.state.enemies.map(({ tile }) => tile),
  ).toEqual([9, 6, 8]);
});

test('the Oberon widget trades only at the full price (avel-oberon-trade)', () => {
  const bought = (choices = {}) =>
    hero(stepThrough(game, scenes.oberon, choices).position).items[0]?.id === 'scepter';
  expect([bought(), bought({ blue: '0' })]).toEqual([true, false]);
});

test('the Oberon widget holds a full backpack, and no more (avel-backpack-grid)', () => {
  const hand = { Weapon: '2', Elixir: '2', coins: '4', blue: '5', magic: '1', ruby: '1' };
  const { position } = history(stepThrough(game, scenes.oberon, hand))[0];
  expect(hero(position)).toMatchObject({ coins: 4, items: { length: 5 }, trophies: { length: 6 } });
  expect(() => stepThrough(game, scenes.oberon, { ...hand, coins: '5' })).toThrow('backpack');
});

test('the spirit widget calls each of the twelve (avel-spirit-use)', () => {
  for (let spirit = 0; spirit < 12; spirit++) {
    const { position } = stepThrough(game, scenes.spirits, { spirit: String(spirit) });
    expect([hero(position).spirits, position.state.titania?.tile], `spirit ${spirit}`).toEqual([
      [],
      5,
    ]);
  }
});
