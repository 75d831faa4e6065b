// What "Something happened" explains. Afterwards, play carries on with the same step.
import { cite } from '#machines/core/rule-id.ts';
import { MOST_HEALTH, type Report } from '#machines/misfortune-lane/companion/reports.ts';
import type { State, Topic } from '#machines/misfortune-lane/companion/state.ts';
import type { Choice, Line, Prompt } from '#src/companion/guide.ts';
import { goOn, type Now } from './turns.ts';

const LABELS: Record<Topic, string> = {
  junk: 'I drew a ladder or a broken mirror',
  sally: 'Sally makes someone draw again',
  return: 'A card says “Return”',
  vanish: 'A card says “Vanish”',
  noTarget: 'My card has nothing to hit',
  hypnosis: 'Hypnosis',
  emptyDeck: 'The treehouse deck ran out',
  health: 'A card changes the Monster’s health',
};

export const asides = (...topics: Topic[]): Choice<Report>[] =>
  topics.map((topic) => ({ label: LABELS[topic], report: { type: 'explain', topic } }));

const SALLY_AMBUSH: Line = {
  text: 'The Ambush? Every Kid discards everything. Shuffle the discards back in.',
  rule: cite('lane-ambush'),
};

const WORDS: Record<Topic, (state: State) => Prompt<Report>> = {
  junk: ({ night }) => ({
    say: 'Keep it, and read what it says.',
    steps: [
      { text: 'An encounter does not take it away.', rule: cite('lane-encounter-junk') },
      night
        ? { text: 'It counts in the attack only if it says so.', rule: cite('lane-junk-damage') }
        : {
            text: 'You may draw on. It goes in the treehouse with the rest.',
            rule: cite('lane-junk-deposit'),
          },
    ],
  }),
  sally: ({ night }) => ({
    say: 'The Kid she picks draws one more card.',
    pictures: ['sally'],
    steps: [
      {
        text: 'Draw from the deck that you searched. An encounter works as usual.',
        rule: cite('lane-sally-draw'),
      },
      ...(night ? [SALLY_AMBUSH] : []),
    ],
    teach: [
      {
        text: 'Once a round, before the Monster plays its card.',
        rule: cite('lane-sally-per-round'),
      },
    ],
  }),
  return: ({ night }) => ({
    say: 'Put the card back in its deck, and shuffle.',
    steps: [
      night
        ? { text: 'At Night, that is the treehouse deck.', rule: cite('lane-night-return') }
        : { text: 'That is the deck of the location it belongs to.', rule: cite('lane-return') },
    ],
  }),
  vanish: () => ({
    say: 'Put the card in the box. It is out of this game.',
    steps: [
      {
        text: 'Stan’s weapons are safe. His other cards are not.',
        rule: cite('lane-stan-weapons'),
      },
      { text: 'The Ambush never Vanishes.', rule: cite('lane-ambush-no-vanish') },
    ],
  }),
  noTarget: () => ({
    say: 'Do as much of the card as you can.',
    steps: [{ text: 'It is used up, even if it does nothing.', rule: cite('lane-no-target') }],
  }),
  hypnosis: () => ({
    say: 'Show the treehouse’s top card. You may discard it.',
    pictures: ['treehouse'],
    steps: [
      {
        text: 'An encounter or Ambush does nothing when it is shown.',
        rule: cite('lane-hypnosis-ambush'),
      },
    ],
  }),
  emptyDeck: () => ({
    say: 'Make a new treehouse deck.',
    pictures: ['treehouse'],
    steps: [
      { text: 'Shuffle the discard pile. Keep what you hold.', rule: cite('lane-empty-deck') },
      { text: 'Only encounters left? Shuffle them in too.', rule: cite('lane-only-encounters') },
    ],
  }),
  health: ({ health }) => ({
    say: 'What is the Monster’s health now?',
    next: {
      label: 'Carry on',
      fields: [
        {
          id: 'health',
          label: 'Health',
          picture: 'health',
          min: 0,
          max: MOST_HEALTH,
          initial: health,
        },
      ],
      report: (answer) => ({ type: 'setHealth', health: answer('health') }),
    },
  }),
};

export const aside = ({ state }: Now): Prompt<Report> => ({
  who: LABELS[state.topic],
  next: goOn('Carry on'),
  ...WORDS[state.topic](state),
});
