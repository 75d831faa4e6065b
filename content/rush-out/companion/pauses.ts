// What "Something happened" explains in a race.
import { cite } from '#machines/core/rule-id.ts';
import type { Report } from '#machines/rush-out/companion/reports.ts';
import { TOPICS, type State, type Topic } from '#machines/rush-out/companion/state.ts';
import type { Choice, Prompt } from '#src/companion/guide.ts';
import { DRAGON_BACK, DRAGON_BLOCKS, DRAGON_WINS, ONE_LOCATION } from './briefing.ts';
import { SPELL_EFFECTS, TWO_COLOURS } from './briefing.ts';
import { goOn } from './buttons.ts';
import { AGAIN, CAN_WAIT, COFFER, GOES_HOME, STARS_RETURN } from './practice.ts';

const LABELS: Record<Topic, string> = {
  spell: 'The sorcerer finished a Spell',
  dragon: 'The dragon moved',
  blocked: 'May that go there?',
  tile: 'A Knapsack or the Coffer is full',
  familiarOff: 'A Familiar came off a card',
};

const WORDS: Record<Topic, (state: State) => Prompt<Report>> = {
  spell: () => ({
    say: 'Do what the Spell says.',
    pictures: ['sorcerer'],
    steps: [
      SPELL_EFFECTS,
      { text: 'Take the dice back, and turn up a new Spell.', rule: cite('rush-complete') },
    ],
  }),
  dragon: () => ({
    say: 'Look where the dragon is now.',
    pictures: ['dragon'],
    steps: [DRAGON_BLOCKS, DRAGON_BACK, DRAGON_WINS],
  }),
  blocked: ({ withFamiliars }) => ({
    say: 'Check these limits.',
    steps: [
      ONE_LOCATION,
      TWO_COLOURS,
      DRAGON_BLOCKS,
      ...(withFamiliars
        ? [{ text: 'A Familiar obeys them too, and is never a Star.', rule: cite('rush-wild') }]
        : []),
    ],
  }),
  tile: () => ({
    say: 'Flip its Familiar to Active.',
    pictures: ['active'],
    steps: [STARS_RETURN, COFFER, CAN_WAIT],
  }),
  familiarOff: () => ({
    say: 'Put it back on its own tile, Inactive side up.',
    pictures: ['inactive'],
    steps: [GOES_HOME, AGAIN],
  }),
};

export const pauses: Choice<Report>[] = TOPICS.map((topic) => ({
  label: LABELS[topic],
  report: { type: 'explain', topic },
}));

export const pause = (state: State): Prompt<Report> => ({
  who: 'Everyone, stop rolling',
  next: goOn('Race on!'),
  ...WORDS[state.topic](state),
});
