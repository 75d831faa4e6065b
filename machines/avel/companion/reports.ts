import * as v from 'valibot';
import { reportWriter } from '#machines/core/companion/companion.ts';
import type { Refusal } from '#machines/core/game.ts';
import { nth } from '#machines/core/lists.ts';
import type { MoveIn } from '#machines/core/moves.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { whole } from '#machines/core/schemas.ts';
import { BOX } from '../box.ts';
import * as p from '../pieces.ts';
import { DEFENCES } from '../setup.ts';
import { battleOf } from './battle.ts';
import { bossesAreBeaten, bossesLeft } from './bosses.ts';
import { GOODS } from './goods.ts';
import { MOST_ROUNDS } from './moon.ts';
import { ELVES, isQuest, type State } from './state.ts';
import { TOPICS } from './topics.ts';

/** The limit of a count whose real limit we do not know. */
export const MOST = 99;
export const SHARDS = p.COLOURS.length;
export const TOP_POWER = 2;
export const LONGEST_WALK = 3;

const report = reportWriter<State>();
const Amount = whole(0, MOST);
const Boss = whole(0, p.COLOURS.length - 1);
const Rounds = whole(1, MOST_ROUNDS);
const Stock = whole(0, DEFENCES);
const Level = whole(0, TOP_POWER);
const Tiles = whole(1, LONGEST_WALK);
const Supply = v.picklist(p.SUPPLIES);
const Permanent = v.picklist(p.PERMANENT_EFFECTS);
const Goods = v.strictObject(v.entriesFromList(GOODS, Amount));

const unless = (holds: boolean, refusal: Refusal): Refusal | undefined =>
  holds ? undefined : refusal;

const onlyIn =
  (quest: p.QuestId) =>
  (state: State): Refusal | undefined =>
    unless(isQuest(state, quest), refuse(cite('avel-scenarios'), 'That is in another scenario.'));

const inTransport = onlyIn('precious-transport');
const inMachines = onlyIn('moon-machines');

const NO_SUCH_BOSS = refuse(cite('avel-black-moon'), 'That boss is not on the map.');

const isOnMap = (state: State, { boss }: { boss: number }): Refusal | undefined =>
  unless(bossesLeft(state).includes(boss), NO_SUCH_BOSS);

const beforeNight = ({ night }: State): Refusal | undefined =>
  unless(night === 0, refuse(cite('avel-black-moon'), 'The Black Moon has risen.'));

export const reports = {
  next: report({}),
  /** Leaves a battle, a trade or a form, with nothing more done. */
  back: report({}),
  abandon: report({}, ({ outcome }) =>
    unless(!outcome?.won, refuse(cite('avel-campaign'), 'You won, so the story goes on.')),
  ),

  // What the table reads off its own box.
  readTrack: report({ rounds: Rounds }),
  readNeeds: report({ needed: v.strictObject(v.entriesFromList(p.SUPPLIES, Stock)) }),
  readToughness: report({ toughness: whole(1, MOST) }),
  readWalk: report({ walk: v.strictObject({ attack: Tiles, defence: Tiles, blank: Tiles }) }),
  readPrice: report({ goods: Goods }),
  readPowers: report({ powers: v.strictObject(v.entriesFromList(p.POWERS, Level)) }),
  readTokens: report({ immediate: v.picklist(p.IMMEDIATE_EFFECTS), permanent: Permanent }),

  // A turn.
  ask: report({ topic: v.picklist(TOPICS) }),
  fight: report({}),
  fightBoss: report({ boss: Boss }, isOnMap),
  roll: report({
    dice: v.strictObject(
      v.entriesFromList(['attack', 'defence', 'spell', 'threat', 'block'], Amount),
    ),
  }),
  guard: report({ spells: Amount }, (state, { spells }) =>
    unless(
      spells <= battleOf(state).rolled.spell,
      refuse(cite('avel-spell'), 'You did not roll that many spells.'),
    ),
  ),
  defeat: report({}),
  stun: report({}),
  meet: report({ elf: v.picklist(ELVES) }, ({ choice }, { elf }) =>
    unless(
      choice.modes.includes(elf === 'Oberon' ? 'oberon' : 'titania'),
      refuse(cite('avel-combining-modes'), `${elf} is not in this game.`),
    ),
  ),
  checkPrice: report({}),
  showHand: report({ goods: Goods, coinSpirit: v.boolean() }),
  charge: report({}, (state) => inMachines(state) ?? beforeNight(state)),
  load: report(
    {},
    (state) =>
      inTransport(state) ??
      unless(state.shards < SHARDS, refuse(cite('avel-cart-load'), 'Every shard is aboard.')),
  ),
  arrive: report({}, ({ shards, atWorkshop }) =>
    unless(
      shards === SHARDS && !atWorkshop,
      refuse(cite('avel-workshop-entry'), 'The cart enters once, with all 3 shards.'),
    ),
  ),
  deliver: report(
    { supply: Supply },
    (state, { supply }) =>
      inTransport(state) ??
      unless(
        state.delivered[supply] < DEFENCES,
        refuse(cite('avel-supplies'), `There is no ${supply} left.`),
      ),
  ),

  // The march, and the ways to win and lose.
  trap: report({ boss: Boss }, isOnMap),
  spring: report({ trap: whole(0, DEFENCES - 1), attacks: Amount }, (_, { trap, attacks }) =>
    unless(
      attacks <= nth(BOX.traps, trap).dice.length,
      refuse(cite('avel-trap-damage'), 'That trap does not roll so many dice.'),
    ),
  ),
  clear: report({}, (state) =>
    unless(
      bossesAreBeaten(state),
      refuse(cite('avel-early-clear'), 'Every boss must appear and be defeated first.'),
    ),
  ),
  enterCastle: report({}),
  escape: report({}, onlyIn('jump-the-castle')),
  breakMachine: report({}),

  correctTurn: report({ player: whole(0, p.SEATS.max - 1) }, ({ heroes }, { player }) =>
    unless(player < heroes.length, refuse(cite('avel-players'), 'Nobody sits there.')),
  ),
  correctRounds: report({ rounds: Rounds }, beforeNight),
  correctNight: report({ night: whole(1, MOST) }, ({ night }) =>
    unless(night > 0, refuse(cite('avel-black-moon'), 'The Black Moon has not risen.')),
  ),
  correctCrater: report({ difficulty: v.picklist(p.DIFFICULTIES) }),
  correctDial: report({ boss: Boss, toughness: Amount }, ({ dials }, { boss }) =>
    unless(boss < dials.length, NO_SUCH_BOSS),
  ),
  correctToken: report({ permanent: Permanent }, ({ pair }) => unless(!!pair, NO_SUCH_BOSS)),
  correctShards: report({ shards: whole(0, SHARDS) }, inTransport),
  correctCart: report({ atWorkshop: v.boolean() }, inTransport),
  correctSupply: report(
    { pile: v.picklist(['delivered', 'needed']), supply: Supply, to: Stock },
    inTransport,
  ),
  correctPower: report({ power: v.picklist(p.POWERS), level: Level }, inMachines),
  correctScenario: report({ scenario: v.picklist(p.SCENARIOS) }),
  correctDefeats: report({ defeats: Amount }),
};

export type Report = MoveIn<typeof reports>;
