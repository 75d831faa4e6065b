import { setup } from 'xstate';
import { chartParts } from '#machines/core/chart-parts.ts';
import { defined } from '#machines/core/defined.ts';
import { BOX } from '../box.ts';
import { defeatsAfter, nextScenario } from '../campaign.ts';
import { forPlayers } from '../lookups.ts';
import { outcomeOf, questOf } from '../modules/index.ts';
import { isSupplied } from '../modules/precious-transport.ts';
import { CLASHES } from '../pieces.ts';
import type { Outcome } from '../state.ts';
import { battleOf, beginBattle, bossIsDown, dealDamage, defeatEnemy, rollClash } from './battle.ts';
import { bossesLeft, damageFrom, hurtBoss, setDials, withDial } from './bosses.ts';
import { asPrice, lacking } from './goods.ts';
import { spaceAt, withRoundsToGo } from './moon.ts';
import { SHARDS, type Report } from './reports.ts';
import { beginQuest, isLastHero, isQuest, startTurn, type State } from './state.ts';

const { types, guards, actions, onMove } = chartParts<State, Report>();

const bossIsOut = (state: State): boolean => bossesLeft(state).length > 0;

/** The guards and actions that the companion's statechart names. */
export const rules = setup({
  types,
  guards: {
    ...guards({
      isCampaign: ({ campaign }) => campaign !== null,
      storyGoesOn: (state) => nextScenario(state) !== undefined,
      isTransport: (state) => isQuest(state, 'precious-transport'),
      isBeast: (state) => isQuest(state, 'beast'),
      hasCrater: (state) => !!questOf(state).hasCrater,
      cartIsDelivered: ({ shards, atWorkshop, delivered, needed }) =>
        atWorkshop && shards === SHARDS && isSupplied(delivered, needed),

      isLastHero,
      isStunned: ({ stunned }) => stunned,
      rolledSpells: (state) => battleOf(state).rolled.spell > 0,
      isLastClash: (state) => battleOf(state).clash === CLASHES,
      bossIsDown,
      isOberon: ({ elf }) => elf === 'Oberon',
      walkIsKnown: ({ walk }) => walk !== null,

      blackMoonIsUp: ({ night }) => night > 0,
      isRefillSpace: ({ moon }) => spaceAt(moon) === 'refill',
      isHealSpace: ({ moon }) => spaceAt(moon) === 'heal',
      isLastSpace: ({ moon }) => spaceAt(moon) === 'black',
      bossIsOut,
      moonMonsterIsOut: (state) => isQuest(state, 'moon-monster') && bossIsOut(state),
      dugbeetleIsOut: (state) => isQuest(state, 'moon-machines') && bossIsOut(state),
    }),
    canPay: ({ context, event }) =>
      event.type === 'showHand' && !lacking(defined(context.price), event),
  },
  actions: {
    setRounds: onMove(['readTrack', 'correctRounds'], (state, { rounds }) =>
      withRoundsToGo(state, rounds),
    ),
    setNeeds: onMove('readNeeds', (state, { needed }) => ({ ...state, needed })),
    setDials: onMove('readToughness', (state, { toughness }) => setDials(state, toughness)),
    setWalk: onMove('readWalk', (state, { walk }) => ({ ...state, walk })),
    setPrice: onMove('readPrice', (state, { goods }) => ({ ...state, price: asPrice(goods) })),
    setPowers: onMove('readPowers', (state, { powers }) => ({ ...state, powers })),
    setPair: onMove('readTokens', (state, { immediate, permanent }) => ({
      ...state,
      pair: { immediate, permanent },
    })),

    ask: onMove('ask', (state, { topic }) => ({ ...state, topic })),
    beginBossBattle: onMove('fightBoss', (state, { boss }) => beginBattle(state, boss)),
    rollClash: onMove('roll', (state, { dice }) => rollClash(state, dice)),
    guardWithSpells: onMove('guard', (state, { spells }) => dealDamage(state, spells)),
    meet: onMove('meet', (state, { elf }) => ({ ...state, elf })),
    deliver: onMove('deliver', ({ delivered, ...state }, { supply }) => ({
      ...state,
      delivered: { ...delivered, [supply]: delivered[supply] + 1 },
    })),
    stepOnTrap: onMove('trap', (state, { boss }) => ({ ...state, trapped: boss })),
    springTrap: onMove('spring', (state, { trap, attacks }) =>
      hurtBoss(state, state.trapped, damageFrom(trap, attacks)),
    ),

    correctTurn: onMove('correctTurn', (state, { player }) => startTurn(state, player)),
    correctNight: onMove('correctNight', (state, { night }) => ({ ...state, night })),
    correctCrater: onMove('correctCrater', (state, { difficulty }) => ({
      ...state,
      choice: { ...state.choice, difficulty },
    })),
    correctDial: onMove('correctDial', (state, { boss, toughness }) =>
      withDial(state, boss, toughness),
    ),
    correctToken: onMove('correctToken', (state, { permanent }) => ({
      ...state,
      pair: { ...defined(state.pair), permanent },
    })),
    correctShards: onMove('correctShards', (state, { shards }) => ({ ...state, shards })),
    correctCart: onMove('correctCart', (state, { atWorkshop }) => ({ ...state, atWorkshop })),
    correctSupply: onMove('correctSupply', (state, { pile, supply, to }) => ({
      ...state,
      [pile]: { ...state[pile], [supply]: to },
    })),
    correctPower: onMove('correctPower', (state, { power, level }) => ({
      ...state,
      powers: { ...state.powers, [power]: level },
    })),
    correctScenario: onMove('correctScenario', (state, { scenario }) =>
      beginQuest(state, scenario),
    ),
    correctDefeats: onMove('correctDefeats', (state, { defeats }) => ({
      ...state,
      campaign: { defeats },
    })),

    ...actions({
      beginBattle: (state) => beginBattle(state, null),
      defeatEnemy,
      dealDamage: (state) => dealDamage(state, 0),
      stun: (state) => ({ ...state, stunned: true }),
      forgetPrice: (state) => ({ ...state, price: null }),
      loadShard: (state) => ({ ...state, shards: state.shards + 1 }),
      enterWorkshop: (state) => ({ ...state, atWorkshop: true }),
      nextHero: (state) => startTurn(state, state.active + 1),
      startRound: (state) => startTurn(state, 0),
      advanceAstrolabe: (state) => ({ ...state, moon: state.moon + 1 }),
      countNight: (state) => ({ ...state, night: state.night + 1 }),
      setBeastDial: (state) => setDials(state, forPlayers(state, BOX.beast.toughness)),
      endQuest: (state, cause: Outcome['cause']) => ({
        ...state,
        outcome: outcomeOf(state, cause),
      }),
      setUpNextScenario: (state) =>
        beginQuest(
          { ...state, campaign: { defeats: defeatsAfter(state) } },
          defined(nextScenario(state)),
        ),
    }),
  },
});
