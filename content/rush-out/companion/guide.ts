import { cite } from '#machines/core/rule-id.ts';
import { companion, type RushOutCompanion } from '#machines/rush-out/companion/index.ts';
import type { Report } from '#machines/rush-out/companion/reports.ts';
import type { State } from '#machines/rush-out/companion/state.ts';
import { ROUNDS_TO_WIN } from '#machines/rush-out/components.ts';
import { FAMILIARS, NO_FAMILIARS, REAL_TIME, winsOf } from '#machines/rush-out/rounds.ts';
import { SIDES, SORCERER, type Side } from '#machines/rush-out/state.ts';
import type { Guide } from '#src/companion/guide.ts';
import { pickOne, whoWins } from '#src/companion/phrases.ts';
import { briefing, DECK_WINS, DRAGON_WINS } from './briefing.ts';
import { goOn } from './buttons.ts';
import { pause, pauses } from './pauses.ts';
import { practice } from './practice.ts';

const SIDE_NAMES: Record<Side, string> = { heroes: 'The heroes', sorcerer: 'The sorcerer' };
const SIDE_PICTURES: Record<Side, string> = { heroes: 'hero-die', sorcerer: 'sorcerer' };

const score = ({ rounds }: State): string =>
  `Heroes ${winsOf(rounds, 'heroes')}, sorcerer ${winsOf(rounds, 'sorcerer')}`;

export const guide: Guide<RushOutCompanion> = {
  slug: 'rush-out',
  companion,
  offers: {
    [REAL_TIME]: 'The race',
    [FAMILIARS]: 'With Familiars',
    [NO_FAMILIARS]: 'Without Familiars',
  },
  seating: 'Agree who will be the sorcerer, and give that name first.',
  seatName: (seat) => (seat === SORCERER ? SIDE_NAMES.sorcerer : `Hero ${seat}`),

  progress({ state, phase, actors }) {
    if (phase in practice) return 'Practice with the Familiars';
    if (phase === 'over') return 'The game is over';
    if (phase === 'roundWon') return 'Between rounds';
    return actors.length > 0 ? `Round ${state.rounds.length + 1}` : 'Before the race';
  },

  counters: ({ state, actors }) =>
    (actors.length > 0 ? SIDES : []).map((side) => ({
      label: `${SIDE_NAMES[side]}${side === 'heroes' ? '’' : '’s'} wins`,
      picture: 'trophy',
      value: winsOf(state.rounds, side),
      min: 0,
      max: ROUNDS_TO_WIN,
      correct: (wins) => ({ type: 'correctWins', side, wins }),
    })),

  prompts: {
    chooseGame: () => ({
      who: 'Everyone',
      say: 'Get out your rulebook. Which game will you play?',
      steps: [
        {
          text: 'New to it? Start with the two training games.',
          rule: cite('rush-training'),
        },
        {
          text: 'We know the base game only from reviews. Where your rulebook differs, follow it.',
          rule: cite('rush-goal'),
        },
      ],
      ...pickOne<Report>([
        { label: 'A training game', report: { type: 'choose', mode: 'training' } },
        { label: 'A scenario', report: { type: 'choose', mode: 'scenario' } },
      ]),
    }),
    setup: ({ state }) => ({
      say: 'Set up the race.',
      checklist: {
        mode: state.mode,
        extras: state.withFamiliars ? [FAMILIARS] : [],
        // The companion keeps the score and starts the race.
        without: [cite('rush-rounds'), cite('rush-start')],
      },
      next: goOn('Done'),
    }),
    layOut: () => ({
      who: 'Everyone',
      say: 'Finish the board from your rulebook.',
      pictures: ['ordeal-deck'],
      steps: [
        {
          text: 'Get each deck ready, and turn up as many cards as it says.',
          rule: cite('rush-decks'),
        },
        {
          text: 'If this game has the dragon, put it and its tile where it shows.',
          rule: cite('rush-dragon-back'),
        },
      ],
      next: goOn('Done'),
    }),
    ...briefing,
    ...practice,
    ready: () => ({
      who: 'Everyone',
      say: 'Pick up your dice, and watch this phone.',
      steps: [
        {
          text: 'On “Roll!” the sorcerer rolls. Then everyone joins in.',
          rule: cite('rush-start'),
        },
      ],
      teach: [
        {
          text: 'Your deck is empty once you draw its last card. Check this in your rulebook.',
          rule: cite('rush-last-card'),
        },
      ],
      next: goOn('Count us in'),
    }),
    race: () => ({
      who: 'Everyone',
      say: 'Roll, roll, roll!',
      steps: [DECK_WINS, DRAGON_WINS],
      asks: 'When it ends, tap who won the round',
      ...pickOne<Report>(
        SIDES.map((side) => ({
          label: SIDE_NAMES[side],
          picture: SIDE_PICTURES[side],
          report: { type: 'win', side },
        })),
      ),
      happenings: [
        ...pauses,
        { label: 'False start: count us in again', report: { type: 'restart' } },
      ],
    }),
    paused: ({ state }) => pause(state),
    roundWon: ({ state }) => ({
      who: score(state),
      say: 'Set up the next round, as your rulebook says.',
      pictures: ['trophy'],
      steps: [
        { text: 'The first side to win two rounds wins the game.', rule: cite('rush-rounds') },
      ],
      next: goOn(`Ready for round ${state.rounds.length + 1}`),
    }),
    over: (now) => ({
      who: score(now.state),
      say: whoWins(now, SIDE_NAMES.heroes),
      pictures: ['trophy'],
    }),
  },
};
