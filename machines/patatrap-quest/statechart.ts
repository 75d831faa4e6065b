import { setup } from 'xstate';
import { chartParts } from '#machines/core/chart-parts.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { Statechart, type PhasesIn } from '#machines/core/statechart.ts';
import { attack, chaseBossAway, eject, hasBeatenBoss, holdsItemOnCard, miss } from './clash.ts';
import type { Trapdoor } from './components.ts';
import { mayReroll, reroll, rollForTreasure, rollToMove } from './dice.ts';
import { adventuresLeft, begin, setAside, tally } from './great-adventure.ts';
import * as items from './items.ts';
import type { Move } from './moves.ts';
import { passTurn, walk } from './moving.ts';
import { nextTorch } from './ring.ts';
import { current, type Obstacle, type State } from './state.ts';
import * as trapdoors from './trapdoors.ts';

const { types, guards, actions, onMove } = chartParts<State, Move>();

const standsOn = (trapdoor: Trapdoor) => (state: State) => trapdoors.underfoot(state) === trapdoor;

const rules = setup({
  types,
  guards: {
    takesStairs: ({ event }) => event.type === 'move' && event.to === 'tower',
    ...guards({
      isGreatAdventure: ({ hauls }) => hauls !== null,
      adventuresRemain: (state) => adventuresLeft(state).length > 0,
      rollStands: (state) => !mayReroll(state),
      findsItem: ({ owed }) => owed !== null,
      isGesundheit: standsOn('gesundheit'),
      isThief: standsOn('thief'),
      isJester: standsOn('jester'),
      isGhost: standsOn('ghost'),
      isGargoyle: standsOn('gargoyle'),
      isRaven: standsOn('raven'),
      isSecretPassage: standsOn('passage'),
      isTreasure: standsOn('treasure'),
      isFullMoon: standsOn('moon'),
      isCrystalBall: standsOn('crystal'),
      isBroom: standsOn('broom'),
      boardIsFull: (state) => !items.hasRoom(state),
      supplyHasOne: (state) => state.supply[items.owedToken(state)] > 0,
      anotherHoldsOne: (state) => items.holders(state).length > 0,
      nothingToChoose: (state) => items.gesundheitChoices(state).length === 0,
      holdsNoItems: (state) => current(state).items.length === 0,
      torchIsFree: (state) => nextTorch(state) !== undefined,
      holdsItemOnCard,
      isThirdCard: hasBeatenBoss,
    }),
  },
  actions: {
    beginAdventure: onMove('begin', (state, { adventure }) => begin(state, adventure)),
    walk: onMove('move', (state, { to }) => walk(state, to)),
    takeChosen: onMove('choose', (state, { item }) =>
      items.take(state, items.tokenOf(item), cite('patatrap-gesundheit')),
    ),
    takeFromPlayer: onMove('steal', (state, { from }) => items.steal(state, from)),
    discard: onMove('discard', (state, { item }) => items.discard(state, item)),
    ...actions({ rollToMove, rollForTreasure, reroll, passTurn, setAside, tally }),
    ...actions({ attack, miss, eject, chaseBossAway }),
    ...actions({
      openTrapdoor: trapdoors.open,
      takeFromSupply: trapdoors.takeOwed,
      nothingHappens: trapdoors.blocked,
      swapNeighbours: trapdoors.swapNeighbours,
      flee: trapdoors.flee,
      goToGargoyle: (state) => trapdoors.goToSideTower(state, 'gargoyle'),
      goToRaven: (state) => trapdoors.goToSideTower(state, 'raven'),
      takePassage: trapdoors.takePassage,
      openChest: trapdoors.openChest,
      flipCats: trapdoors.flipCats,
      peek: trapdoors.peek,
      flyOn: trapdoors.flyOn,
    }),
  },
});

const nothingHappens = (params: Obstacle) =>
  ({ target: '#endOfTurn', actions: { type: 'nothingHappens', params } }) as const;

const config = rules.createStateConfig({
  meta: { actors: ({ active }) => [active] },
  initial: 'setup',
  states: {
    setup: {
      always: [{ guard: 'isGreatAdventure', target: 'chooseAdventure' }, 'turn'],
    },

    chooseAdventure: {
      id: 'chooseAdventure' as const,
      meta: {
        expects: refuse(cite('patatrap-next-adventure'), 'Choose the next adventure first.'),
      },
      on: { begin: { target: 'turn', actions: 'beginAdventure' } },
    },

    turn: {
      initial: 'roll',
      states: {
        roll: {
          id: 'roll' as const,
          meta: {
            expects: refuse(
              cite('patatrap-must-move'),
              'Roll the dice first. You must move on every turn.',
            ),
          },
          on: { roll: { target: 'move', actions: 'rollToMove' } },
        },
        move: {
          id: 'move' as const,
          meta: {
            expects: refuse(cite('patatrap-must-move'), 'You have rolled, and now you must move.'),
          },
          on: {
            reroll: { actions: 'reroll' },
            move: [
              { guard: 'takesStairs', target: 'finalClash', actions: 'walk' },
              { target: 'trapdoor', actions: 'walk' },
            ],
          },
        },

        trapdoor: {
          initial: 'open',
          states: {
            open: {
              entry: 'openTrapdoor',
              always: [
                { guard: 'findsItem', target: 'takeItem' },
                { guard: 'isGesundheit', target: 'gesundheit' },
                { guard: 'isThief', target: 'thief' },
                { guard: 'isGhost', target: 'ghost' },
                { guard: 'isJester', target: '#endOfTurn', actions: 'swapNeighbours' },
                { guard: 'isGargoyle', target: '#endOfTurn', actions: 'goToGargoyle' },
                { guard: 'isRaven', target: '#endOfTurn', actions: 'goToRaven' },
                { guard: 'isSecretPassage', target: '#finalClash', actions: 'takePassage' },
                { guard: 'isTreasure', target: 'treasureRoll' },
                { guard: 'isFullMoon', target: '#endOfTurn', actions: 'flipCats' },
                { guard: 'isCrystalBall', target: 'crystalBall', actions: 'peek' },
                { guard: 'isBroom', target: '#roll', actions: 'flyOn' },
              ],
            },
            takeItem: {
              always: [
                { guard: 'boardIsFull', ...nothingHappens('full') },
                { guard: 'supplyHasOne', target: '#endOfTurn', actions: 'takeFromSupply' },
                { guard: 'anotherHoldsOne', target: 'emptySupply' },
                nothingHappens('noneLeft'),
              ],
            },
            emptySupply: {
              id: 'emptySupply' as const,
              meta: {
                expects: refuse(
                  cite('patatrap-empty-supply'),
                  'You must take the Item from another player.',
                ),
              },
              on: { steal: { target: '#endOfTurn', actions: 'takeFromPlayer' } },
            },
            gesundheit: {
              id: 'gesundheit' as const,
              meta: {
                expects: refuse(
                  cite('patatrap-gesundheit'),
                  'Choose an Item from the supply first.',
                ),
              },
              always: [
                { guard: 'boardIsFull', ...nothingHappens('full') },
                { guard: 'nothingToChoose', ...nothingHappens('noneLeft') },
              ],
              on: { choose: { target: '#endOfTurn', actions: 'takeChosen' } },
            },
            thief: {
              id: 'thief' as const,
              meta: {
                expects: refuse(cite('patatrap-thief'), 'Give the Thief one of your Items first.'),
              },
              always: { guard: 'holdsNoItems', ...nothingHappens('noItems') },
              on: { discard: { target: '#endOfTurn', actions: 'discard' } },
            },
            ghost: {
              always: [
                { guard: 'torchIsFree', target: 'open', actions: 'flee' },
                nothingHappens('noTorch'),
              ],
            },
            treasureRoll: {
              id: 'treasureRoll' as const,
              meta: {
                expects: refuse(
                  cite('patatrap-treasure'),
                  'Roll the yellow die for your Treasure first.',
                ),
              },
              on: { roll: { target: 'treasureRolled', actions: 'rollForTreasure' } },
            },
            treasureRolled: {
              id: 'treasureRolled' as const,
              meta: {
                expects: refuse(cite('patatrap-reroll-treasure'), 'Keep this roll, or reroll it.'),
              },
              always: { guard: 'rollStands', target: 'chest' },
              on: { reroll: { actions: 'reroll' }, keep: 'chest' },
            },
            chest: {
              entry: 'openChest',
              always: [{ guard: 'findsItem', target: 'takeItem' }, '#endOfTurn'],
            },
            crystalBall: {
              id: 'crystalBall' as const,
              meta: {
                expects: refuse(cite('patatrap-crystal'), 'Put the card back on top first.'),
                private: true,
              },
              on: { putBack: '#endOfTurn' },
            },
          },
        },

        finalClash: {
          id: 'finalClash',
          initial: 'draw',
          states: {
            draw: {
              id: 'draw' as const,
              meta: {
                expects: refuse(
                  cite('patatrap-keep-drawing'),
                  'There is no retreat. Draw until you win or fall.',
                ),
              },
              on: {
                draw: [
                  { guard: 'holdsItemOnCard', target: 'hit', actions: 'attack' },
                  { target: 'ejected', actions: 'miss' },
                ],
              },
            },
            hit: {
              always: [
                { guard: 'isThirdCard', target: '#bossDefeated', actions: 'chaseBossAway' },
                'draw',
              ],
            },
            ejected: {
              id: 'ejected' as const,
              meta: {
                expects: refuse(
                  cite('patatrap-card-returns'),
                  'You lack that Item. Put the card back on top.',
                ),
                private: true,
              },
              on: { putBack: { target: '#endOfTurn', actions: 'eject' } },
            },
          },
        },

        endOfTurn: { id: 'endOfTurn', always: { target: 'roll', actions: 'passTurn' } },
      },
    },

    bossDefeated: {
      id: 'bossDefeated',
      always: [{ guard: 'isGreatAdventure', target: 'setAside' }, 'over'],
    },
    setAside: {
      entry: 'setAside',
      always: [{ guard: 'adventuresRemain', target: 'chooseAdventure' }, 'scoring'],
    },
    scoring: {
      id: 'scoring' as const,
      meta: {
        expects: refuse(
          cite('patatrap-scoring'),
          'All five adventures are over. Crown the winner.',
        ),
      },
      on: { tally: { target: 'over', actions: 'tally' } },
    },
    over: {
      id: 'over' as const,
      meta: { expects: refuse(cite('patatrap-win'), 'The game is over.') },
      type: 'final',
    },
  },
});

export type Phase = PhasesIn<typeof config>;

export const chart = new Statechart<State, Move, Phase>(
  rules.createMachine({ id: 'patatrap-quest', context: ({ input }) => input, ...config }),
);
