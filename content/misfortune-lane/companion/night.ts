import { cite } from '#machines/core/rule-id.ts';
import { MOST_CARDS, MOST_HEALTH, MOST_LUCK } from '#machines/misfortune-lane/companion/reports.ts';
import type { Report } from '#machines/misfortune-lane/companion/reports.ts';
import { confront, isLastRound, type Attack } from '#machines/misfortune-lane/companion/state.ts';
import { LUCK_PER_DAMAGE } from '#machines/misfortune-lane/components.ts';
import { nameOf } from '#machines/misfortune-lane/names.ts';
import type { Prompt } from '#src/companion/guide.ts';
import { asides } from './asides.ts';
import { ENCOUNTER } from './day.ts';
import { ALL_KIDS, endTurn, goOn, kidName, monsterName, type Now } from './turns.ts';

export const passive = (now: Now): Prompt<Report> => ({
  who: monsterName(now),
  say: `${isLastRound(now.state) ? 'Last round! ' : ''}Use your passive power.`,
  pictures: [now.state.monster],
  teach: [
    {
      text: 'Find it on your own cards. It starts every Night round.',
      rule: cite('lane-passive'),
    },
  ],
  happenings: asides('hypnosis', 'vanish', 'return', 'health', 'emptyDeck'),
  next: goOn(`Next: ${kidName(now, 0)}`),
});

export const nightSearch = (now: Now): Prompt<Report> => ({
  who: kidName(now),
  say: 'Draw from the treehouse until you choose to stop.',
  teach: [
    {
      text: `Every ${LUCK_PER_DAMAGE} luck deals 1 damage. So does each ${nameOf(now.state.monster)} weapon.`,
      rule: cite('lane-confront'),
    },
    { text: 'Beware the Ambush: it takes every Kid’s cards.', rule: cite('lane-ambush') },
    { text: 'You add all the Kids’ luck together.', rule: cite('lane-luck-pooled') },
    { text: 'Your ability still works at Night.', rule: cite('lane-abilities') },
    { text: 'Other Monsters’ weapons do nothing.', rule: cite('lane-wrong-weapons') },
    { text: 'You may look through the discard pile.', rule: cite('lane-discard-look') },
  ],
  choices: [
    ENCOUNTER,
    { label: 'I drew the Ambush', picture: 'ambush', report: { type: 'ambush' } },
  ],
  happenings: asides('junk', 'sally', 'emptyDeck', 'return', 'vanish', 'health'),
  next: endTurn(now),
});

export const nightEncounter = (now: Now): Prompt<Report> => ({
  who: kidName(now),
  say: 'Caught! Read the encounter.',
  pictures: ['treehouse-encounter'],
  steps: [
    {
      text: 'Unless it says otherwise, shuffle it and your cards back into the treehouse. Keep any ladder or broken mirror.',
      rule: cite('lane-night-encounter'),
    },
  ],
  next: endTurn(now),
});

export const ambush = (now: Now): Prompt<Report> => ({
  who: ALL_KIDS,
  say: 'Ambush! Discard every card that you hold.',
  pictures: ['ambush'],
  steps: [
    {
      text: 'Then shuffle the discard pile and the Ambush into the deck.',
      rule: cite('lane-ambush-order'),
    },
  ],
  teach: [
    { text: 'Whoever drew it ends their turn.', rule: cite('lane-ambush-ends-turn') },
    { text: 'Kids who have not drawn yet still play.', rule: cite('lane-ambush-later-kids') },
    { text: 'Ladders and broken mirrors go too.', rule: cite('lane-ambush-junk') },
  ],
  next: endTurn(now),
});

export const nightInfluence = (now: Now): Prompt<Report> => ({
  who: monsterName(now),
  say: 'Play one card from your stash. Do what it says.',
  pictures: [now.state.monster],
  teach: [
    { text: 'One each round, and each card only once.', rule: cite('lane-night-must-play') },
    {
      text: `Try to push the Kids’ luck just under ${LUCK_PER_DAMAGE}.`,
      rule: cite('lane-deny-luck'),
    },
  ],
  happenings: asides('sally', 'vanish', 'return', 'health', 'hypnosis', 'noTarget'),
  next: goOn('Next: the Kids attack'),
});

const attackIn = (answer: (id: string) => number): Attack => ({
  luck: answer('luck'),
  weapons: answer('weapons'),
  extra: answer('extra'),
});

export const attack = ({ state }: Now): Prompt<Report> => ({
  who: ALL_KIDS,
  say: 'Confront! Add up all your cards.',
  teach: [
    { text: 'Bad luck comes off your total, but never below 0.', rule: cite('lane-luck-floor') },
  ],
  next: {
    label: 'Attack!',
    fields: [
      { id: 'luck', label: 'Luck points', min: 0, max: MOST_LUCK },
      {
        id: 'weapons',
        label: `${nameOf(state.monster)} weapons`,
        picture: `${state.monster}-symbol`,
        min: 0,
        max: MOST_CARDS,
      },
      {
        id: 'extra',
        label: 'Damage a card adds (+) or blocks (−)',
        min: -MOST_HEALTH,
        max: MOST_HEALTH,
        initial: 0,
      },
    ],
    report: (answer) => ({ type: 'confront', ...attackIn(answer) }),
    outcome(answer) {
      const { damage, health } = confront(state, attackIn(answer));
      return `${damage} damage: ${health === 0 ? 'that beats it!' : `${health} health left.`}`;
    },
  },
});

export const discard = ({ state }: Now): Prompt<Report> => ({
  who: state.damage === 0 ? 'No damage' : `${state.damage} damage!`,
  say: 'Kids, discard all your cards.',
  pictures: [state.monster],
  steps: [
    {
      text: `The Monster’s health ${state.damage === 0 ? 'stays at' : 'goes down to'} ${state.health}.`,
      rule: cite('lane-confront'),
      pictures: ['health'],
    },
  ],
  teach: [{ text: 'You cannot save spare luck or weapons.', rule: cite('lane-confront-discard') }],
  next: goOn(isLastRound(state) ? 'The sun rises' : `Play round ${state.round + 1}`),
});
