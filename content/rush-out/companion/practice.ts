// Everyone activates, plays and loses a Familiar once, slowly, before the first race.
import { cite } from '#machines/core/rule-id.ts';
import type { Report } from '#machines/rush-out/companion/reports.ts';
import type { Line, Prompt } from '#src/companion/guide.ts';
import { goOn, skip } from './buttons.ts';

const who = (step: number): string => `Everyone, slowly: ${step} of 4`;

export const STARS_RETURN: Line = {
  text: 'Take both Stars back, to roll again.',
  rule: cite('rush-stars-return'),
};
export const COFFER: Line = {
  text: 'Sorcerer: two Stars flip just one of your two.',
  rule: cite('rush-coffer-one'),
};
export const CAN_WAIT: Line = {
  text: 'An Active Familiar can wait until you need it.',
  rule: cite('rush-save-familiar'),
};
export const GOES_HOME: Line = {
  text: 'It goes home Inactive whenever it comes off a card, finished or not.',
  rule: cite('rush-familiar-returns'),
};
export const AGAIN: Line = {
  text: 'Two more Stars make it Active again.',
  rule: cite('rush-reactivate'),
};

export const practice = {
  firstStar: (): Prompt<Report> => ({
    who: who(1),
    say: 'Roll until you get a Star. Put it on your Knapsack or Coffer.',
    steps: [
      {
        text: 'Two Stars there turn your Familiar into a wild die.',
        rule: cite('rush-activate'),
        pictures: ['knapsack'],
      },
      {
        text: 'While a Star waits there, your dice can go nowhere else.',
        rule: cite('rush-tile-rules'),
      },
    ],
    choices: [skip('Skip the practice')],
    next: goOn('We each have one'),
  }),
  secondStar: (): Prompt<Report> => ({
    who: who(2),
    say: 'Add a second Star. Flip your Familiar to Active.',
    pictures: ['active'],
    steps: [
      STARS_RETURN,
      COFFER,
      {
        text: 'In a race, heroes may fill each other’s Knapsacks.',
        rule: cite('rush-shared-knapsack'),
      },
    ],
    next: goOn('They are Active'),
  }),
  playFamiliar: (): Prompt<Report> => ({
    who: who(3),
    say: 'Put your Familiar on a card, on any symbol but a Star.',
    steps: [
      { text: 'It must go where your placed dice are.', rule: cite('rush-familiar-location') },
      { text: 'It counts as a colour: two at most on a card.', rule: cite('rush-familiar-colour') },
      { text: 'It can never hop to another card.', rule: cite('rush-familiar-no-moving') },
      CAN_WAIT,
    ],
    next: goOn('They are placed'),
  }),
  sendHome: (): Prompt<Report> => ({
    who: who(4),
    say: 'Take it back to your tile, Inactive side up.',
    pictures: ['inactive'],
    steps: [
      GOES_HOME,
      AGAIN,
      { text: 'Nobody can finish your tile while it is away.', rule: cite('rush-token-home') },
    ],
    next: goOn('Now for real'),
  }),
};
