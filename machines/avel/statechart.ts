import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { Statechart, type PhasesIn } from '#machines/core/statechart.ts';
import { rules } from './chart-rules.ts';
import type { Move } from './moves.ts';
import type { Outcome, State } from './state.ts';

const finishChoice = { expects: refuse(cite('avel-actions'), 'Finish this choice first.') };
const finishClash = { expects: refuse(cite('avel-battle'), 'Finish this clash first.') };
/** The first player, who holds the coat of arms, decides for the team. */
const firstPlayer = (): number[] => [0];
const marchChoice = {
  expects: refuse(cite('avel-march'), 'The enemies must finish moving first.'),
  actors: firstPlayer,
};
const storyChoice = {
  expects: refuse(cite('avel-stories'), 'The story comes first.'),
  actors: firstPlayer,
};

/** Takes this action, and then sees what the turn needs next. */
const doing = <const Name>(actions: Name) => ({ target: '#whatNext', actions }) as const;
const endsBy = (params: Outcome['cause']) =>
  ({ target: '#decided', actions: { type: 'endQuest', params } }) as const;
/** A state that waits for one type of move, and has that type as its id. */
const choice = <const Type extends Move['type'], const Name>(id: Type, action: Name) =>
  ({ id, meta: finishChoice, on: { [id]: doing(action) } }) as const;

const config = rules.createStateConfig({
  meta: { actors: ({ debts, active }) => [debts[0]?.seat ?? active] },
  initial: 'setup',
  states: {
    setup: { always: [{ guard: 'isCampaign', target: 'story' }, 'turn'] },
    story: { id: 'story' as const, meta: storyChoice, on: { proceed: 'turn' } },

    turn: {
      initial: 'whatNext',
      states: {
        whatNext: {
          id: 'whatNext',
          always: [
            { guard: 'oberonIsPaid', actions: 'receiveMagic' },
            { guard: 'tokenHasNoUse', actions: 'discardToken' },
            { guard: 'tokenHasOneUse', actions: 'useToken' },
            { guard: 'nothingToChoose', actions: 'skipTask' },
            { guard: 'mapIsCleared', ...endsBy('cleared') },
            { guard: 'cartIsDelivered', ...endsBy('delivered') },
            { guard: 'hasTask', target: 'choose' },
            { guard: 'backpackOverflows', target: 'overflow' },
            { guard: 'turnIsOver', target: 'endOfTurn' },
            'act',
          ],
        },

        act: {
          id: 'act' as const,
          meta: { expects: refuse(cite('avel-actions'), 'That is not something you can do now.') },
          on: {
            move: doing('walk'),
            fight: { target: 'battle', actions: 'beginBattle' },
            rest: doing('rest'),
            buy: doing('buy'),
            sell: doing('sell'),
            improve: doing('payAlchemist'),
            forage: doing('forage'),
            wish: { target: 'wishing', actions: 'wish' },
            wall: doing('buyWall'),
            seal: doing('buySeal'),
            trap: doing('buyTrap'),
            drive: doing('beginDrive'),
            load: doing('loadShard'),
            drink: doing('drink'),
            trade: doing('tradeWithOberon'),
            shoot: doing('readyShot'),
            hire: doing('hireSpirit'),
            call: doing('callSpirit'),
            giveItem: doing('give'),
            giveCoin: doing('give'),
            giveSpirit: doing('give'),
            wear: doing('wear'),
            name: doing('nameSpirit'),
            endTurn: doing('endTurn'),
          },
        },

        wishing: {
          id: 'wishing' as const,
          meta: finishChoice,
          on: { rewish: { target: 'prize', actions: 'rerollWish' }, keep: 'prize' },
        },
        prize: { always: doing('takePrize') },

        battle: {
          initial: 'ready',
          states: {
            ready: {
              id: 'ready' as const,
              meta: { expects: refuse(cite('avel-battle'), 'Roll, or break off after a clash.') },
              on: {
                drink: { actions: 'drink' },
                addDie: { actions: 'addDie' },
                call: { actions: 'callSpirit' },
                roll: { target: 'rolled', actions: 'rollClash' },
                retreat: { target: 'endOfBattle', actions: 'retreat' },
              },
            },
            rolled: {
              id: 'rolled' as const,
              meta: finishClash,
              always: { guard: 'trickNeedsDice', target: 'picking' },
              on: {
                use: { actions: 'useTrick' },
                call: { actions: 'callSpirit' },
                resolve: { target: 'damage', actions: 'dealDamage' },
              },
            },
            picking: {
              id: 'picking' as const,
              meta: finishClash,
              always: { guard: 'allDicePicked', target: 'rolled', actions: 'finishTrick' },
              on: {
                pick: { actions: 'pickDie' },
                done: { target: 'rolled', actions: 'finishTrick' },
              },
            },
            damage: {
              always: [
                { guard: 'enemyIsDefeated', target: 'reward' },
                { guard: 'heroIsStunned', target: 'stunned' },
                { guard: 'isLastClash', target: 'endOfBattle' },
                'ready',
              ],
            },
            reward: {
              entry: 'defeatEnemy',
              always: [{ guard: 'heroIsStunned', target: 'stunned' }, 'endOfBattle'],
            },
            stunned: { entry: ['stunHero', 'endTurn'], always: 'endOfBattle' },
            endOfBattle: { always: doing('endBattle') },
          },
        },

        choose: {
          initial: 'which',
          states: {
            which: {
              always: [
                { guard: 'drawsItem', target: 'item' },
                { guard: 'upgradesItem', target: 'upgrade' },
                { guard: 'searchesBag', target: 'fromBag' },
                { guard: 'paysOberon', target: 'payment' },
                { guard: 'losesItem', target: 'loss' },
                { guard: 'holdsToken', target: 'chargeOrTrophy' },
                { guard: 'holdsSeal', target: 'lair' },
                { guard: 'holdsTrap', target: 'trapTile' },
                { guard: 'drivesCart', target: 'cartTile' },
                { guard: 'takesAim', target: 'target' },
                { guard: 'sendsSpirit', target: 'monster' },
                'pushTile',
              ],
            },
            item: choice('feel', 'feelInBag'),
            upgrade: choice('upgrade', 'upgrade'),
            fromBag: choice('take', 'takeFromBag'),
            payment: choice('pay', 'payWithItem'),
            loss: choice('forfeit', 'forfeit'),
            chargeOrTrophy: choice('claim', 'claimToken'),
            lair: choice('sealAt', 'placeSeal'),
            trapTile: choice('trapAt', 'placeTrap'),
            cartTile: choice('driveTo', 'driveCart'),
            target: choice('aim', 'shoot'),
            monster: choice('haunt', 'sendSpirit'),
            pushTile: choice('shove', 'pushMonster'),
          },
        },

        overflow: {
          id: 'overflow' as const,
          meta: { expects: refuse(cite('avel-backpack'), 'Make room in your backpack first.') },
          on: { drop: doing('dropItem'), dropCoin: doing('dropCoin') },
        },

        endOfTurn: { always: [{ guard: 'isLastHero', target: '#endOfRound' }, doing('nextHero')] },
      },
    },

    endOfRound: {
      id: 'endOfRound',
      initial: 'moonPower',
      states: {
        moonPower: {
          entry: 'healByMoonPower',
          always: [{ guard: 'blackMoonIsUp', target: 'march' }, 'astrolabe'],
        },
        astrolabe: {
          entry: 'advanceAstrolabe',
          always: [
            { guard: 'isRefillSpace', target: 'refill' },
            { guard: 'isHealSpace', target: 'heal' },
            { guard: 'isLastSpace', target: 'blackMoon' },
            'newRound',
          ],
        },
        refill: { entry: 'refillLairs', always: 'newRound' },
        heal: { entry: 'healHeroes', always: 'newRound' },

        blackMoon: {
          initial: 'rises',
          states: {
            rises: {
              entry: 'beginNight',
              always: [{ guard: 'cartIsLate', ...endsBy('deadline') }, 'revealMap'],
            },
            revealMap: {
              entry: 'revealMap',
              always: [{ guard: 'hasCrater', target: 'crater' }, 'bossesAppear'],
            },
            crater: { entry: 'landCraterMonsters', always: 'bossesAppear' },
            bossesAppear: {
              entry: 'placeBosses',
              always: [{ guard: 'moonMonsterIsOut', target: '#moonMonsterTokens' }, '#newRound'],
            },
          },
        },

        march: {
          entry: 'beginMarch',
          initial: 'nextEnemy',
          states: {
            nextEnemy: {
              always: [
                { guard: 'allHaveMoved', target: 'traps' },
                { guard: 'meetsWalls', target: 'walls' },
                { guard: 'routesTie', target: 'route' },
                { target: 'moved', actions: 'takeOnlyRoute' },
              ],
            },
            walls: { entry: 'breakWalls', exit: 'endStep', always: 'nextEnemy' },
            route: {
              id: 'route' as const,
              meta: marchChoice,
              on: { route: { target: 'moved', actions: 'takeChosenRoute' } },
            },
            moved: {
              exit: 'endStep',
              always: [
                { guard: 'entersCastle', ...endsBy('castle') },
                { guard: 'thiefEscapes', ...endsBy('escape') },
                'nextEnemy',
              ],
            },
            traps: {
              always: [
                { guard: 'oneBossOnTrap', actions: 'springTrap' },
                { guard: 'trapIsShared', target: 'snare' },
                'endOfMarch',
              ],
            },
            snare: {
              id: 'snare' as const,
              meta: marchChoice,
              on: { snare: { target: 'traps', actions: 'springOnChosen' } },
            },
            endOfMarch: {
              entry: 'endMarch',
              always: [
                { guard: 'moonMonsterIsOut', target: '#moonMonsterTokens' },
                { guard: 'dugbeetleAtMachine', target: 'drain' },
                '#newRound',
              ],
            },
            drain: {
              entry: 'drainMachines',
              always: [{ guard: 'machineBreaks', ...endsBy('catastrophe') }, '#newRound'],
            },
          },
        },

        moonMonsterTokens: {
          id: 'moonMonsterTokens',
          entry: ['drawTokens', 'immediateEffect'],
          always: 'newRound',
        },
        newRound: { id: 'newRound', always: doing('startRound') },
      },
    },

    decided: { id: 'decided', always: [{ guard: 'storyGoesOn', target: 'interlude' }, 'over'] },
    interlude: {
      id: 'interlude' as const,
      meta: storyChoice,
      on: { proceed: { target: 'story', actions: 'setUpNextScenario' }, abandon: 'over' },
    },
    over: {
      id: 'over' as const,
      meta: { expects: refuse(cite('avel-goal'), 'The game is over.') },
      type: 'final',
    },
  },
});

export type Phase = PhasesIn<typeof config>;

export const chart = new Statechart<State, Move, Phase>(
  rules.createMachine({ id: 'avel', context: ({ input }) => input, ...config }),
);
