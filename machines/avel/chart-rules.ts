import { setup } from 'xstate';
import { chartParts } from '#machines/core/chart-parts.ts';
import { allowed, type MoveRule } from '#machines/core/moves.ts';
import { cite } from '#machines/core/rule-id.ts';
import { fits } from './backpack.ts';
import * as battle from './battle.ts';
import { landCraterMonsters, placeBosses, revealMap } from './black-moon.ts';
import { nextScenario, setUpNextScenario } from './campaign.ts';
import { withTaskDone } from './changes.ts';
import * as defences from './defences.ts';
import * as equipment from './equipment.ts';
import { healAll, stun } from './heroes.ts';
import { enemyOf, heroOf, toughnessLeft } from './lookups.ts';
import * as march from './march.ts';
import { endQuest, questOf } from './modules/index.ts';
import * as machines from './modules/moon-machines.ts';
import { drawTokens, immediateEffect } from './modules/moon-monster.ts';
import { payWithItem, receiveMagic, tradeWithOberon } from './modules/oberon.ts';
import { beginDrive, cartIsDelivered, driveCart, loadShard } from './modules/precious-transport.ts';
import { readyShot, shoot } from './modules/ranged-items.ts';
import * as spirits from './modules/spirits.ts';
import { hireSpirit } from './modules/titania.ts';
import { refillLairs } from './monsters.ts';
import { moves, type Move } from './moves.ts';
import { CLASHES } from './pieces.ts';
import { advanceAstrolabe, moonSpace, startRound } from './round.ts';
import type { PublicState, State, Task } from './state.ts';
import * as tiles from './tile-actions.ts';
import { discardToken, usesOfToken, useToken } from './tokens.ts';
import { give } from './trading.ts';
import { allDicePicked, finishTrick, pickDie, useTrick } from './tricks.ts';
import { endTurn, rest, startTurn, walk } from './turn.ts';

const { types, guards, actions, onMove } = chartParts<State, Move>();

/** What may be worth doing with no action left. The turn waits while any of it is allowed. */
// prettier-ignore
const FREE_MOVES: readonly Move['type'][] = [
  'move', 'buy', 'sell', 'drink', 'trade', 'shoot', 'hire', 'call', 'giveItem', 'giveCoin', 'giveSpirit',
];

function hasNoMove(state: State, type: Move['type']): boolean {
  const rule = moves[type] as MoveRule<PublicState>;
  return allowed(rule, state, { seat: state.active, at: [] }).length === 0;
}

const taskIs = (kind: Task['kind']) => (state: State) => state.debts[0]?.kind === kind;
const holdsToken = taskIs('claim');

/** The guards and actions that the statechart names. */
export const rules = setup({
  types,
  guards: guards({
    isCampaign: ({ campaign }) => campaign !== null,
    storyGoesOn: (state) => nextScenario(state) !== undefined,
    mapIsCleared: ({ night, enemies, cart }) => !cart && night > 0 && enemies.length === 0,
    cartIsDelivered,
    backpackOverflows: (state) => !fits(state.components, heroOf(state)),
    turnIsOver: (state) =>
      state.ended || (state.actions === 0 && FREE_MOVES.every((type) => hasNoMove(state, type))),
    isLastHero: ({ active, heroes }) => active === heroes.length - 1,

    hasTask: ({ debts }) => debts.length > 0,
    nothingToChoose: (state) =>
      (['feel', 'upgrade', 'forfeit'] as const).some(
        (kind) => taskIs(kind)(state) && hasNoMove(state, kind),
      ),
    oberonIsPaid: taskIs('receiveMagic'),
    tokenHasNoUse: (state) => holdsToken(state) && usesOfToken(state).length === 0,
    tokenHasOneUse: (state) => holdsToken(state) && usesOfToken(state).length === 1,
    holdsToken,
    drawsItem: taskIs('feel'),
    upgradesItem: taskIs('upgrade'),
    searchesBag: taskIs('take'),
    paysOberon: taskIs('pay'),
    losesItem: taskIs('forfeit'),
    holdsSeal: taskIs('sealAt'),
    holdsTrap: taskIs('trapAt'),
    drivesCart: taskIs('driveTo'),
    takesAim: taskIs('aim'),
    sendsSpirit: taskIs('haunt'),

    trickNeedsDice: (state) => !!state.battle?.using,
    allDicePicked,
    enemyIsDefeated: (state) => toughnessLeft(battle.opponentOf(state)) <= 0,
    heroIsStunned: (state) => heroOf(state).toughness <= 0,
    isLastClash: (state) => state.battle?.clash === CLASHES,

    isRefillSpace: (state) => moonSpace(state) === 'refill',
    isHealSpace: (state) => moonSpace(state) === 'heal',
    isLastSpace: (state) => moonSpace(state) === 'black',
    blackMoonIsUp: ({ night }) => night > 0,
    cartIsLate: ({ cart }) => cart !== null,
    hasCrater: (state) => !!questOf(state).hasCrater,
    moonMonsterIsOut: ({ enemies }) => enemies.some(({ kind }) => kind === 'moonMonster'),

    allHaveMoved: (state) => !state.march?.waiting.length,
    meetsWalls: march.meetsWalls,
    routesTie: (state) => march.routes(state).length > 1,
    entersCastle: march.entersCastle,
    thiefEscapes: march.thiefEscapes,
    oneBossOnTrap: (state) => march.bossesOnTrap(state).length === 1,
    trapIsShared: (state) => march.bossesOnTrap(state).length > 1,
    dugbeetleAtMachine: (state) => machines.underAttack(state).length > 0,
    machineBreaks: machines.machineBreaks,
  }),
  actions: {
    walk: onMove('move', walk),
    sell: onMove('sell', tiles.sell),
    rerollWish: onMove('rewish', tiles.rerollWish),
    buyTrap: onMove('trap', (state, { trap }) => defences.buySupply(state, 'trap', trap)),
    placeSeal: onMove('sealAt', defences.placeSeal),
    placeTrap: onMove('trapAt', defences.placeTrap),
    give: onMove(['giveItem', 'giveSpirit', 'giveCoin'], give),
    feelInBag: onMove('feel', equipment.feelInBag),
    upgrade: onMove('upgrade', equipment.upgrade),
    wear: onMove('wear', equipment.wear),
    forfeit: onMove('forfeit', equipment.forfeit),
    dropItem: onMove('drop', equipment.dropItem),
    beginBattle: onMove('fight', battle.beginBattle),
    drink: onMove('drink', battle.drink),
    addDie: onMove('addDie', battle.addDie),
    rollClash: onMove('roll', battle.rollClash),
    useTrick: onMove('use', useTrick),
    pickDie: onMove('pick', pickDie),
    dealDamage: onMove('resolve', battle.dealDamage),
    claimToken: onMove('claim', (state, { as }) => useToken(state, as)),
    payWithItem: onMove('pay', payWithItem),
    readyShot: onMove('shoot', readyShot),
    shoot: onMove('aim', shoot),
    callSpirit: onMove('call', spirits.callSpirit),
    nameSpirit: onMove('name', spirits.nameSpirit),
    takeFromBag: onMove('take', spirits.takeFromBag),
    sendSpirit: onMove('haunt', spirits.sendSpirit),
    pushMonster: onMove('shove', spirits.pushMonster),
    driveCart: onMove('driveTo', driveCart),
    takeChosenRoute: onMove('route', (state, { tile }) => march.step(state, tile)),
    springOnChosen: onMove('snare', (state, { enemy }) =>
      march.springTrap(state, enemyOf(state, enemy)),
    ),
    ...actions({ rest, endTurn, finishTrick, discardToken, skipTask: withTaskDone }),
    ...actions({ tradeWithOberon, receiveMagic, hireSpirit, beginDrive, loadShard }),
    ...actions({ advanceAstrolabe, revealMap, landCraterMonsters, placeBosses, startRound }),
    ...actions({ drawTokens, immediateEffect, endQuest, setUpNextScenario }),
    ...actions({
      buy: tiles.buy,
      payAlchemist: tiles.payAlchemist,
      forage: tiles.forage,
      wish: tiles.wish,
      takePrize: tiles.takePrize,
      buyWall: (state) => defences.buySupply(state, 'wall'),
      buySeal: (state) => defences.buySupply(state, 'seal'),
      dropCoin: equipment.dropCoin,
      retreat: battle.retreat,
      defeatEnemy: battle.defeatEnemy,
      stunHero: (state) => stun(state, state.active),
      endBattle: (state) => ({ ...state, battle: null }),
      useToken: (state) => useToken(state),
      nextHero: (state) => startTurn(state, state.active + 1),
      healByMoonPower: machines.healByMoonPower,
      refillLairs: (state) => refillLairs(state, cite('avel-round-end')),
      healHeroes: (state) => healAll(state, 1, cite('avel-round-end')),
      beginNight: (state) => ({ ...state, night: 1 }),
      beginMarch: march.beginMarch,
      breakWalls: march.breakWalls,
      takeOnlyRoute: (state) => march.step(state),
      endStep: march.endStep,
      springTrap: (state) => march.springTrap(state),
      endMarch: (state) => ({ ...state, march: null, night: state.night + 1 }),
      drainMachines: machines.drainMachines,
    }),
  },
});
