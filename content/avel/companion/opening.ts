import { MOST_ROUNDS, roundsToGo } from '#machines/avel/companion/moon.ts';
import { SUPPLIES, type QuestId } from '#machines/avel/pieces.ts';
import { DEFENCES } from '#machines/avel/setup.ts';
import { nth } from '#machines/core/lists.ts';
import { cite } from '#machines/core/rule-id.ts';
import { capitalised, plural } from '#machines/core/words.ts';
import type { Line } from '#src/companion/guide.ts';
import { QUEST_NAMES, questPicture, storyTitle, SUPPLY_PICTURES } from './names.ts';
import { answersFor, line, next, type Prompts } from './parts.ts';

const CASTLE_FALLS = line(
  cite('avel-defeat'),
  'If any monster gets into the castle, you all lose.',
);

const GOALS: Record<QuestId, { say: string; steps: Line[] }> = {
  beast: {
    say: 'Get strong before the Beast comes.',
    steps: [
      line(cite('avel-goal'), 'After the Black Moon, defeat the Beast and every monster to win.'),
      CASTLE_FALLS,
    ],
  },
  'moon-monster': {
    say: 'Get strong before the Moon Monster comes.',
    steps: [
      line(cite('avel-moon-monster-arrives'), 'Keep the Beast’s dial out for it.'),
      line(cite('avel-goal'), 'After the Black Moon, defeat it and every monster to win.'),
      CASTLE_FALLS,
    ],
  },
  'jump-the-castle': {
    say: 'Three thieves will rob the castle. Be ready!',
    steps: [
      line(
        cite('avel-jump-victory'),
        'After the Black Moon, defeat all 3 and every monster to win.',
      ),
      line(
        cite('avel-jump-defeat'),
        'You lose if a thief reaches its lair, or a monster gets into the castle.',
      ),
    ],
  },
  'precious-transport': {
    say: 'Cart the 3 shards to the wizard.',
    steps: [
      line(
        cite('avel-transport-victory'),
        'Buy him the walls, seals and traps that he needs, too.',
      ),
      line(cite('avel-transport-deadline'), 'You lose when the astrolabe reaches the last space.'),
    ],
  },
  'moon-machines': {
    say: 'Charge the machines before the dugbeetles come.',
    steps: [
      line(
        cite('avel-machines-victory'),
        'After the Black Moon, defeat all 3 and every monster to win.',
      ),
      line(
        cite('avel-machines-defeat'),
        'You lose if a machine drops its shard, or a monster gets into the castle.',
      ),
    ],
  },
};

export const opening: Prompts<'story' | 'setup' | 'moonTrack' | 'needs' | 'goal'> = {
  story: ({ state }) => ({
    who: QUEST_NAMES[state.choice.quest],
    say: `Read “${storyTitle(state)}” aloud.`,
    pictures: [questPicture(state)],
    steps: [line(cite('avel-stories'), 'It is in the story book. Stop before “Victory!”.')],
    teach: [line(cite('avel-campaign'), 'There are 3 scenarios. Win one to go on to the next.')],
    next: next('Set it up'),
  }),
  setup: ({ state }) => ({
    say: 'Set up Avel.',
    // The order of the names has settled the first player.
    checklist: {
      mode: state.choice.quest,
      extras: state.choice.modes,
      without: [cite('avel-first-player')],
    },
    next: next('Ready'),
  }),
  moonTrack: ({ state, names }) => ({
    who: 'Check your moon track',
    say: 'How many steps from the astrolabe to the last space?',
    steps: [
      line(
        names.length === 3 ? cite('avel-three-player-rounds') : cite('avel-moon-track'),
        `We expect ${roundsToGo(state)}. If yours differs, follow yours.`,
      ),
    ],
    next: {
      label: 'That is right',
      remember: `rounds-${names.length}`,
      fields: [
        {
          id: 'rounds',
          label: 'Steps',
          picture: 'astrolabe',
          min: 1,
          max: MOST_ROUNDS,
          initial: roundsToGo(state),
        },
      ],
      report: (answer) => ({ type: 'readTrack', rounds: answer('rounds') }),
    },
  }),
  needs: ({ names }) => ({
    who: 'Look in the rulebook',
    say: 'What does the wizard need?',
    steps: [
      line(
        cite('avel-supplies'),
        `Find the table for ${plural(names.length, 'player')} under Precious transport, “Traps, walls, moon seals”.`,
      ),
    ],
    next: {
      label: 'That is what it says',
      remember: `needs-${names.length}`,
      fields: SUPPLIES.map((id) => ({
        id,
        label: `${capitalised(id)}s`,
        picture: SUPPLY_PICTURES[id],
        min: 0,
        max: DEFENCES,
      })),
      report: (answer) => ({ type: 'readNeeds', needed: answersFor(SUPPLIES, answer) }),
    },
  }),
  goal: ({ state, names }) => ({
    who: names.length > 1 ? 'You are one team' : nth(names, 0),
    ...GOALS[state.choice.quest],
    pictures: [questPicture(state)],
    next: next(`Start: ${nth(names, 0)}`),
  }),
};
