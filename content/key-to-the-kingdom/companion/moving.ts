// The first throw of a turn, the Demon King, dungeons and theft.
import { cite } from '#machines/core/rule-id.ts';
import { listed, plural } from '#machines/core/words.ts';
import type { Report } from '#machines/key-to-the-kingdom/companion/reports.ts';
import { current, type State } from '#machines/key-to-the-kingdom/companion/state.ts';
import { triesLeft } from '#machines/key-to-the-kingdom/dungeon.ts';
import { ESCAPE } from '#machines/key-to-the-kingdom/pieces.ts';
import type { Line, Prompt } from '#src/companion/guide.ts';
import {
  activeName,
  BLACK_DAGGER,
  eight,
  forEachPlayer,
  KING,
  line,
  namesOf,
  nextLabel,
  nextPlayer,
  SITES,
  STOP,
  WHITE_DAGGER,
} from './choices.ts';
import type { Now, Prompts } from './choices.ts';

/** A step at which the Adventurer is about to stop somewhere. */
export const landing = (now: Now): Omit<Prompt<Report>, 'say'> => ({
  choices: [
    KING,
    WHITE_DAGGER,
    BLACK_DAGGER,
    { label: 'On another player', picture: 'holder', report: { type: 'meet' } },
    { label: 'Into a Whirlpool', picture: 'whirlpool', report: { type: 'jump' } },
    { label: 'Back at Start', picture: 'start', report: { type: 'home' } },
    eight(now),
  ],
  happenings: [...SITES, STOP],
  next: nextPlayer(now),
});

function moveTips({ quick, winner }: State): Line[] {
  if (winner !== null)
    return [
      line(cite('key-flee-no-win'), 'Just get back to Start. You need no Treasure.'),
      line(cite('key-start-exact'), 'You need no exact throw to get there.'),
    ];
  return [
    line(cite('key-king-moves'), 'The King jumps to his space with that number.'),
    line(cite('key-first-space'), 'Leaving Start, the long space is step 1.'),
    line(cite('key-king-captures'), 'He catches anyone he lands on or beside.'),
    line(cite('key-direction'), 'Go either way, but do not turn back mid-move.'),
    line(cite('key-white-dagger'), 'A White Dagger always stops you.'),
    line(cite('key-black-dagger'), 'Stop at a Black Dagger to fight for Treasure.'),
    line(cite('key-king-blocks'), 'You cannot pass the King. Go the other way.'),
    line(cite('key-full-count'), 'Use every step, unless something stops you.'),
    line(cite('key-bypass'), 'You may walk past a Black Dagger.'),
    line(cite('key-steal'), 'Land on a player, and you may steal a Treasure.'),
    line(cite('key-whirlpool'), 'A Whirlpool folds the board, to show new Worlds.'),
    line(cite('key-whirlpool-entry'), 'Jumping in takes an exact throw.'),
    line(cite('key-king-stop-short'), 'King in the way on every side? Stop before him.'),
    quick
      ? line(cite('key-quick'), 'Got the Key and another Treasure? An 8 wins.')
      : line(cite('key-win'), 'Got the Key and another Treasure? Run to Start.'),
  ];
}

/** During the last throws, the name comes with what is left of them. */
function fleeing(now: Now): string | undefined {
  const { throwsLeft } = current(now.state);
  if (throwsLeft === null) return undefined;
  return `${activeName(now)}: ${plural(throwsLeft, 'throw')} to reach Start`;
}

function tryToEscape(now: Now, place: 'dungeon' | 'whirlpool'): Prompt<Report> {
  const { state } = now;
  const left = triesLeft(current(state));
  const where = place === 'dungeon' ? 'In the dungeon' : 'In the Whirlpool';
  return {
    who: `${activeName(now)}: try ${ESCAPE.tries - left + 1} of ${ESCAPE.tries}`,
    say: state.throwIsDue
      ? `${where}. Throw, and move the King. Is it a 1 or an 8?`
      : `${where}. Was that same throw a 1 or an 8?`,
    pictures: [place],
    choices: [
      { label: 'Yes: 1 or 8', picture: 'die-1', report: { type: 'escape' } },
      KING,
      eight(now),
    ],
    happenings: [STOP],
    next: { label: left > 1 ? `No. ${nextLabel(now)}` : 'No', report: { type: 'miss' } },
  };
}

const OUT_OF_THE_DUNGEON = {
  steps: [
    line(
      cite('key-dungeon-leave'),
      'Take no Treasure. Walk out next turn: a Black Dagger is step 1.',
    ),
  ],
  teach: [
    line(
      cite('key-dungeon-which-location'),
      'It is the Key Location of the World that you are in.',
    ),
    line(cite('key-dungeon-treasure-later'), 'You may come back and fight for its Treasure.'),
  ],
};

const IN_THE_DUNGEON = [
  line(cite('key-dungeon-escape'), 'A prisoner gets three turns to throw a 1 or an 8.'),
  line(cite('key-dungeon-keeps'), 'Prisoners keep all their cards.'),
];

export const moving = {
  move: (now) => ({
    ...landing(now),
    who: fleeing(now),
    say: now.state.throwIsDue
      ? 'Throw. Move the Demon King, then yourself.'
      : 'Now move yourself, by that same throw.',
    teach: now.state.throwIsDue ? moveTips(now.state) : [],
  }),
  capture(now) {
    const { caught, active } = now.state;
    const endsTurn = caught.includes(active);
    return {
      say:
        caught.length > 0
          ? `Put ${listed(namesOf(now, caught))} in that World’s dungeon.`
          : 'Who is on the King’s space, or next to it?',
      pictures: [caught.length > 0 ? 'dungeon' : 'king'],
      steps: endsTurn
        ? [line(cite('key-king-own-throw'), 'Caught by your own throw: your turn is over.')]
        : [],
      teach:
        caught.length > 0
          ? IN_THE_DUNGEON
          : [
              line(cite('key-king-reach'), 'You are safe in Start, and inside a Key Location.'),
              line(
                cite('key-king-approach'),
                'He catches only as he lands. Walking up to him is safe.',
              ),
            ],
      asks: caught.length > 0 ? 'Tap anyone else he caught' : undefined,
      choices: forEachPlayer(now, 'capture'),
      next: endsTurn
        ? nextPlayer(now)
        : { label: caught.length > 0 ? 'Go on' : 'Nobody', report: { type: 'next' } },
    };
  },
  jailed: (now) => ({
    say: 'Put your figure in the dungeon.',
    pictures: ['dungeon'],
    teach: IN_THE_DUNGEON,
    next: nextPlayer(now),
  }),
  dungeon: (now) => ({
    ...tryToEscape(now, 'dungeon'),
    teach: [
      line(cite('key-dungeon-penalty'), 'Three misses cost one Equipment card. Then you are out.'),
    ],
  }),
  released: (now) => ({
    ...OUT_OF_THE_DUNGEON,
    say: 'Free! Move into the Key Location.',
    next: nextPlayer(now),
  }),
  ransom: (now) => ({
    ...OUT_OF_THE_DUNGEON,
    say: 'Give up one Equipment card. Move into the Key Location.',
    steps: [
      line(cite('key-dungeon-no-equipment'), 'No Equipment left? You get out for nothing.'),
      ...OUT_OF_THE_DUNGEON.steps,
    ],
    teach: [
      line(cite('key-discards'), 'Lost cards go face up in the discard tray.'),
      ...OUT_OF_THE_DUNGEON.teach,
    ],
    next: nextPlayer(now),
  }),
  trapped: (now) => ({
    ...tryToEscape(now, 'whirlpool'),
    steps: [
      line(cite('key-whirlpool-release'), 'A 1 or an 8 frees you, and you move by it at once.'),
    ],
  }),
  surfaced: (now) => ({
    say: 'Three misses. Next turn, throw and move as usual.',
    pictures: ['whirlpool'],
    teach: [
      line(cite('key-whirlpool-no-fold'), 'The board stays shut. You may jump in again later.'),
    ],
    next: nextPlayer(now),
  }),
  meeting: (now) => ({
    say: 'Do they have Treasure? You may steal one holder.',
    steps: [
      line(
        cite('key-steal-on-dagger'),
        'Stopped by a Dagger too? Steal first, then tap the Dagger.',
      ),
    ],
    teach: [
      line(cite('key-steal-choice'), 'Pick by its title. No peeking until it is yours.'),
      line(cite('key-friendly-meeting'), 'Take nothing, and you stay there. No second throw.'),
      line(cite('key-no-counter-steal'), 'They cannot rob you back.'),
      line(cite('key-steal-where'), 'Nobody can be robbed in Start or a Key Location.'),
    ],
    choices: [
      { label: 'I stole one', picture: 'holder', report: { type: 'steal' } },
      WHITE_DAGGER,
      BLACK_DAGGER,
    ],
    next: nextPlayer(now),
  }),
  getaway: (now) => ({
    ...landing(now),
    say: 'Look at it in secret. Then get away!',
    steps: [line(cite('key-escape-throw'), 'Throw again, and move either way.')],
    teach: [
      line(cite('key-king-later-throws'), 'This throw does not move the King.'),
      line(cite('key-steal-limit'), 'You can steal only once a turn.'),
    ],
  }),
} satisfies Partial<Prompts>;
