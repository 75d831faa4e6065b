import { Statechart, type LeavesIn } from '#machines/core/statechart.ts';
import type { Outcome } from '../state.ts';
import { rules } from './chart-rules.ts';
import type { Report } from './reports.ts';
import type { State } from './state.ts';

const to = <const Name>(target: string, actions: Name) => ({ target, actions }) as const;
const endsBy = (params: Outcome['cause']) =>
  ({ target: '#decided', actions: { type: 'endQuest', params } }) as const;
/** A state in which the companion waits for one of these reports. */
const step = <const Id extends string, const On>(id: Id, on: On) => ({ id, on }) as const;

const stun = to('#stunned', 'stun');
const defeat = to('#defeated', 'defeatEnemy');
const trap = to('#trap', 'stepOnTrap');

const config = rules.createStateConfig({
  initial: 'opening',
  states: {
    opening: { always: [{ guard: 'isCampaign', target: 'story' }, 'setup'] },
    story: step('story', {
      next: 'setup',
      correctScenario: { actions: 'correctScenario' },
      correctDefeats: { actions: 'correctDefeats' },
    }),
    setup: step('setup', { next: 'moonTrack' }),
    moonTrack: step('moonTrack', {
      readTrack: [{ guard: 'isTransport', ...to('needs', 'setRounds') }, to('goal', 'setRounds')],
    }),
    needs: step('needs', { readNeeds: to('goal', 'setNeeds') }),
    goal: step('goal', { next: 'round' }),

    round: {
      initial: 'turn',
      always: { guard: 'cartIsDelivered', ...endsBy('delivered') },
      on: {
        clear: endsBy('cleared'),
        correctRounds: { actions: 'setRounds' },
        correctNight: { actions: 'correctNight' },
        correctCrater: { actions: 'correctCrater' },
        correctDial: { actions: 'correctDial' },
        correctToken: { actions: 'correctToken' },
        correctShards: { actions: 'correctShards' },
        correctCart: { actions: 'correctCart' },
        correctSupply: { actions: 'correctSupply' },
        correctPower: { actions: 'correctPower' },
      },
      states: {
        turn: {
          meta: { actors: ({ active }) => [active] },
          initial: 'act',
          on: {
            back: '.resume',
            ask: to('.explain', 'ask'),
            charge: '.charging',
            load: to('.resume', 'loadShard'),
            arrive: to('.resume', 'enterWorkshop'),
            deliver: to('.resume', 'deliver'),
            correctTurn: to('.act', 'correctTurn'),
          },
          states: {
            resume: {
              id: 'resume' as const,
              always: [{ guard: 'isStunned', target: 'stunned' }, 'act'],
            },
            act: step('act', {
              fight: to('battle', 'beginBattle'),
              fightBoss: to('battle', 'beginBossBattle'),
              meet: to('elf', 'meet'),
              stun,
              next: 'endOfTurn',
            }),
            explain: step('explain', {}),
            charging: step('charging', { readPowers: to('resume', 'setPowers') }),

            battle: {
              initial: 'ready',
              states: {
                ready: step('ready', { next: 'clash', defeat }),
                clash: step('clash', { roll: to('rolled', 'rollClash') }),
                rolled: {
                  always: [{ guard: 'rolledSpells', target: 'spells' }, to('damage', 'dealDamage')],
                },
                spells: step('spells', { guard: to('damage', 'guardWithSpells') }),
                damage: step('damage', {
                  next: [
                    { guard: 'bossIsDown', target: 'defeated' },
                    { guard: 'isLastClash', target: '#resume' },
                    'clash',
                  ],
                  defeat,
                  stun,
                }),
                defeated: step('defeated', { stun }),
              },
            },
            stunned: step('stunned', { next: 'endOfTurn' }),

            elf: { always: [{ guard: 'isOberon', target: 'oberon' }, 'titania'] },
            oberon: {
              initial: 'offer',
              states: {
                offer: step('oberon', { next: to('#walk', 'forgetPrice'), checkPrice: 'price' }),
                price: step('price', { readPrice: to('hand', 'setPrice') }),
                hand: step('hand', { showHand: [{ guard: 'canPay', target: 'offer' }, '#resume'] }),
              },
            },
            titania: step('titania', { next: 'walk' }),
            walk: {
              id: 'walk' as const,
              always: [{ guard: 'walkIsKnown', target: 'elfWalks' }, 'faces'],
            },
            faces: step('faces', { readWalk: to('elfWalks', 'setWalk') }),
            elfWalks: step('elfWalks', {}),

            endOfTurn: {
              always: [{ guard: 'isLastHero', target: '#endOfRound' }, to('act', 'nextHero')],
            },
          },
        },

        endOfRound: {
          id: 'endOfRound' as const,
          always: [
            { guard: 'blackMoonIsUp', target: 'march' },
            to('astrolabe', 'advanceAstrolabe'),
          ],
        },
        astrolabe: {
          initial: 'space',
          on: { next: 'newRound', correctRounds: to('.space', 'setRounds') },
          states: {
            space: {
              always: [
                { guard: 'isRefillSpace', target: 'refill' },
                { guard: 'isHealSpace', target: 'heal' },
                { guard: 'isLastSpace', target: '#blackMoon' },
                '#newRound',
              ],
            },
            refill: step('refill', {}),
            heal: step('heal', {}),
          },
        },

        blackMoon: {
          id: 'blackMoon',
          entry: 'countNight',
          initial: 'rises',
          states: {
            rises: { always: [{ guard: 'isTransport', ...endsBy('deadline') }, 'revealMap'] },
            revealMap: step('revealMap', {
              next: [{ guard: 'hasCrater', target: 'crater' }, 'toughness'],
            }),
            crater: step('crater', {
              next: [{ guard: 'isBeast', ...to('bossesAppear', 'setBeastDial') }, 'toughness'],
            }),
            toughness: step('toughness', { readToughness: to('bossesAppear', 'setDials') }),
            bossesAppear: step('bossesAppear', {
              next: [{ guard: 'moonMonsterIsOut', target: '#tokens' }, '#newRound'],
            }),
          },
        },

        march: {
          initial: 'monstersMove',
          on: { enterCastle: endsBy('castle') },
          states: {
            monstersMove: step('monstersMove', {
              next: [{ guard: 'bossIsOut', target: 'bossesMove' }, 'endOfMarch'],
            }),
            bossesMove: step('bossesMove', { next: 'endOfMarch', trap, escape: endsBy('escape') }),
            trap: step('trap', { spring: to('sprung', 'springTrap') }),
            sprung: step('sprung', { next: 'endOfMarch', trap, escape: endsBy('escape') }),
            endOfMarch: {
              entry: 'countNight',
              always: [
                { guard: 'moonMonsterIsOut', target: '#tokens' },
                { guard: 'dugbeetleIsOut', target: '#drain' },
                '#newRound',
              ],
            },
          },
        },
        drain: step('drain', {
          readPowers: to('newRound', 'setPowers'),
          breakMachine: endsBy('catastrophe'),
        }),
        tokens: step('tokens', { readTokens: to('immediateEffect', 'setPair') }),
        immediateEffect: step('immediateEffect', { next: 'newRound' }),
        newRound: { id: 'newRound' as const, always: to('turn', 'startRound') },
      },
    },

    decided: {
      id: 'decided' as const,
      always: [{ guard: 'storyGoesOn', target: 'interlude' }, 'over'],
    },
    interlude: step('interlude', { next: to('story', 'setUpNextScenario'), abandon: 'over' }),
    over: { id: 'over' as const, type: 'final' },
  },
});

/** The ids of the states in which the companion waits. The others only choose what comes next. */
export type Phase = Exclude<
  LeavesIn<typeof config>,
  'resume' | 'walk' | 'endOfRound' | 'newRound' | 'decided'
>;

export const chart = new Statechart<State, Report, Phase>(
  rules.createMachine({ id: 'avel-companion', context: ({ input }) => input, ...config }),
);
