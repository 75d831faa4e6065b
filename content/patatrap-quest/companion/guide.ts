import { nth } from '#machines/core/lists.ts';
import { cite } from '#machines/core/rule-id.ts';
import { plural } from '#machines/core/words.ts';
import { companion, type PatatrapCompanion } from '#machines/patatrap-quest/companion/index.ts';
import { MOST_COINS, type Report } from '#machines/patatrap-quest/companion/reports.ts';
import { current, played, victor, type State } from '#machines/patatrap-quest/companion/state.ts';
import { ADVENTURES, CARDS_TO_WIN, GREAT_ADVENTURE } from '#machines/patatrap-quest/components.ts';
import { adventuresLeft } from '#machines/patatrap-quest/great-adventure.ts';
import { nextSeat } from '#machines/patatrap-quest/moving.ts';
import { BOSS_NAMES, ITEM_NAMES } from '#machines/patatrap-quest/names.ts';
import { hasOption } from '#machines/patatrap-quest/state.ts';
import type { Choice, Guide, Line, Moment, Prompt } from '#src/companion/guide.ts';
import { pickOne, whoWins } from '#src/companion/phrases.ts';
import { COINS, counters } from './counters.ts';
import { doorChoices, effect } from './trapdoors.ts';

type Now = Moment<PatatrapCompanion>;

const CLIMB: Choice<Report> = {
  label: 'Up the stairs',
  picture: 'stairs',
  report: { type: 'climb' },
};
const FAMILIAR: Choice<Report>[] = [
  { label: 'My Familiar rerolls', picture: 'asleep', report: { type: 'reroll' } },
  { label: 'I rolled the wake symbol', picture: 'yellow-wake', report: { type: 'wake' } },
];

const nextPlayer = ({ state, names }: Now): Choice<Report> => ({
  label: `Next: ${nth(names, nextSeat(state))}`,
  report: { type: 'next' },
});

/** A step at which a pawn is about to land. */
const landing = (now: Now): Omit<Prompt<Report>, 'say'> => ({
  asks: 'Tap what you land on, to see what it does',
  choices: [...doorChoices(now.state), CLIMB],
  happenings: FAMILIAR,
  next: nextPlayer(now),
});

function turnTips(state: State): Line[] {
  const familiar: Line = current(state).awake
    ? {
        text: 'Bad roll? Put your Familiar to sleep and roll again. Tap “Something happened”.',
        rule: cite('patatrap-reroll'),
      }
    : {
        text: 'Your Familiar sleeps until you roll this symbol.',
        rule: cite('patatrap-wake'),
        pictures: ['yellow-wake'],
      };
  return [
    { text: 'Use one die, or add the two.', rule: cite('patatrap-choose-dice') },
    { text: 'Open only the trapdoor where you stop.', rule: cite('patatrap-open-trapdoor') },
    { text: 'Jump open trapdoors without counting them.', rule: cite('patatrap-skip-open') },
    familiar,
    { text: 'Shut your trapdoor as you leave it.', rule: cite('patatrap-trapdoors-close') },
    {
      text: 'The wake symbol is no steps: move by the white die.',
      rule: cite('patatrap-wake-already-awake'),
      pictures: ['yellow-wake'],
    },
    {
      text: 'To fight, climb the stairs. You need no exact roll.',
      rule: cite('patatrap-stairs'),
      pictures: ['stairs'],
    },
    { text: 'Not ready? Walk past the stairs.', rule: cite('patatrap-stairs-optional') },
  ];
}

function checklistMode(state: State): string {
  return state.adventure === 'shlob' ? 'shlob' : 'other';
}

export const guide: Guide<PatatrapCompanion> = {
  slug: 'patatrap-quest',
  companion,
  offers: {
    ...BOSS_NAMES,
    shlob: 'Shlob (first game)',
    [GREAT_ADVENTURE]: 'Great Adventure: all five',
    'adventure-items': 'Gesundheit! gives no coins',
    'coins-return': 'Coins go back',
    'rotating-start': 'Take turns to start',
  },
  seating: 'Give the names clockwise round the table.',
  counters,

  progress({ state, phase }) {
    const number = `Adventure ${played(state) + 1} of ${ADVENTURES.length}`;
    if (!state.hauls) return `Facing ${BOSS_NAMES[state.adventure]}`;
    if (phase === 'over') return 'The Great Adventure';
    return phase === 'chooseAdventure' ? number : `${number}: ${BOSS_NAMES[state.adventure]}`;
  },

  prompts: {
    chooseAdventure: ({ state, names }) => ({
      who:
        played(state) > 0 && !hasOption(state, 'same-starter') ? names[state.active] : 'Everyone',
      say: 'Choose the next monster.',
      teach: [{ text: 'You play all five, in any order.', rule: cite('patatrap-great-adventure') }],
      ...pickOne(
        adventuresLeft(state).map((adventure) => ({
          label: BOSS_NAMES[adventure],
          report: { type: 'begin', adventure },
        })),
      ),
    }),
    setup: ({ state }) => ({
      say: 'Set up the castle.',
      checklist: {
        mode: checklistMode(state),
        // The companion asks these two itself.
        without: [cite('patatrap-choose-adventure'), cite('patatrap-first-player')],
      },
      next: { label: 'Ready', report: { type: 'next' } },
    }),
    firstPlayer: ({ names, state }) => ({
      who: 'Everyone',
      say: 'Who last saw a spider? They start.',
      pictures: ['shlob'],
      teach: [
        {
          text: `Collect Items from the trapdoors, then climb the tower. The first to hit ${BOSS_NAMES[state.adventure]} ${CARDS_TO_WIN} times wins.`,
          rule: cite('patatrap-goal'),
        },
        { text: 'The same spider? Then the youngest.', rule: cite('patatrap-first-player') },
      ],
      ...pickOne(names.map((label, player) => ({ label, report: { type: 'start', player } }))),
    }),
    roll: (now) => ({
      ...landing(now),
      say: 'Roll both dice, and move clockwise.',
      teach: turnTips(now.state),
    }),
    rerolled: (now) => ({
      ...landing(now),
      say: 'Flip your Familiar to Asleep. Roll again, and move.',
      pictures: ['asleep'],
      teach: [{ text: 'Roll both dice, and keep this roll.', rule: cite('patatrap-reroll-both') }],
    }),
    woke: (now) => ({
      ...landing(now),
      say: 'Flip your Familiar to Awake. Move by the white die.',
      pictures: ['awake'],
      teach: [{ text: 'This roll cannot be rerolled.', rule: cite('patatrap-wake-then-reroll') }],
    }),
    effect: (now) => ({ ...effect(now.state), next: nextPlayer(now) }),
    ghost: (now) => ({ ...landing(now), ...effect(now.state) }),
    adventureCard: (now) => ({
      ...landing(now),
      ...effect(now.state),
      asks: 'Sent somewhere else?',
    }),
    clash({ state }) {
      const { cards } = current(state);
      return {
        say: `${cards > 0 ? `${plural(CARDS_TO_WIN - cards, 'hit')} to go!` : 'Up the tower!'} Draw the top card, in secret.`,
        steps: [
          {
            text: 'Have its Item? Put that Item in the supply, and keep the card face up.',
            rule: cite('patatrap-attack'),
          },
        ],
        teach: [
          {
            text: 'After a hit you must draw again, even with no Items left.',
            rule: cite('patatrap-keep-drawing'),
          },
        ],
        choices: [{ label: 'I do not have it', report: { type: 'miss' } }],
        next: { label: 'I have it: hit!', report: { type: 'hit' } },
      };
    },
    ejected: (now) => ({
      say: 'Thrown off! Go back to the entrance.',
      pictures: ['entrance'],
      steps: [
        {
          text: 'Put the card back on top of the deck. Show it to nobody.',
          rule: cite('patatrap-card-returns'),
        },
      ],
      teach: [
        { text: 'You keep the cards that you have won.', rule: cite('patatrap-ejected') },
        { text: 'You keep your other Items too.', rule: cite('patatrap-ejected-items') },
      ],
      next: nextPlayer(now),
    }),
    setAside: ({ state, names }) => ({
      who: `${nth(names, victor(state))} chased off ${BOSS_NAMES[state.adventure]}!`,
      say: 'Count the coins on each board.',
      steps: [
        hasOption(state, 'coins-aside')
          ? { text: 'Set your coins and won cards aside.', rule: cite('patatrap-great-adventure') }
          : {
              text: 'Set your won cards aside. Coins go back in the supply once counted.',
              rule: cite('patatrap-house-coins'),
            },
        { text: 'Other Items go back in the supply.', rule: cite('patatrap-next-adventure') },
      ],
      next: {
        label: 'Score them',
        fields: names.flatMap((group, seat) =>
          COINS.map((coin) => ({
            id: `${coin}${seat}`,
            label: ITEM_NAMES[coin],
            picture: coin,
            group,
            min: 0,
            max: MOST_COINS,
          })),
        ),
        report: (answer) => ({
          type: 'setAside',
          coins: names.map((_, seat) => ({
            silver: answer(`silver${seat}`),
            gold: answer(`gold${seat}`),
          })),
        }),
      },
    }),
    over: (now) => ({
      who: now.state.hauls ? 'After five adventures' : `${BOSS_NAMES[now.state.adventure]} flees!`,
      say: whoWins(now),
      pictures: [now.state.hauls ? 'gold' : 'pawn'],
    }),
  },
};
