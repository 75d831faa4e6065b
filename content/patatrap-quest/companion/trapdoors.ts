import { cite } from '#machines/core/rule-id.ts';
import type { Report } from '#machines/patatrap-quest/companion/reports.ts';
import { DOORS, type Door, type State } from '#machines/patatrap-quest/companion/state.ts';
import { TRAPDOOR_NAMES } from '#machines/patatrap-quest/names.ts';
import { hasOption } from '#machines/patatrap-quest/state.ts';
import type { Choice, Line, Prompt } from '#src/companion/guide.ts';

const NO_ROOM: Line = {
  text: 'No free space on your board? You get nothing.',
  rule: cite('patatrap-full-board'),
};
const NONE_LEFT: Line = {
  text: 'None left in the supply? Take it from any player who has one.',
  rule: cite('patatrap-empty-supply'),
};

const sideTower = (name: string): Prompt<Report> => ({
  say: `Put your pawn on the ${name}’s Tower.`,
  teach: [
    { text: 'Your next turn starts from there.', rule: cite('patatrap-side-towers') },
    { text: 'If a pawn is already there, stay put.', rule: cite('patatrap-side-tower-taken') },
  ],
});

function wordsFor(state: State): Prompt<Report> {
  switch (state.door) {
    case 'sword':
    case 'bow':
      return {
        say: `Take a ${TRAPDOOR_NAMES[state.door]} onto your board.`,
        teach: [NO_ROOM, NONE_LEFT],
      };
    case 'gesundheit':
      return hasOption(state, 'any-item')
        ? {
            say: 'Take any Item from the supply.',
            teach: [
              { text: 'Never from another player.', rule: cite('patatrap-gesundheit-empty') },
              NO_ROOM,
            ],
          }
        : {
            say: 'Take one of this adventure’s Items from the supply.',
            teach: [{ text: 'Coins are not allowed.', rule: cite('patatrap-house-gesundheit') }],
          };
    case 'thief':
      return {
        say: 'Put one of your Items back in the supply.',
        teach: [
          { text: 'You choose which. With none, nothing happens.', rule: cite('patatrap-thief') },
        ],
      };
    case 'jester':
      return {
        say: 'Swap the nearest closed trapdoor on each side.',
        teach: [{ text: 'Nobody looks under them.', rule: cite('patatrap-jester') }],
      };
    case 'ghost':
      return {
        say: 'Boo! Run on to the next free torch.',
        teach: [{ text: 'Open that trapdoor, and do what it says.', rule: cite('patatrap-ghost') }],
      };
    case 'gargoyle':
    case 'raven':
      return sideTower(TRAPDOOR_NAMES[state.door]);
    case 'treasure':
      return {
        say: 'Your Adventure card says how to roll for Treasure.',
        teach: [
          {
            text: 'The wake symbol wakes your Familiar, but gives no Gold.',
            rule: cite('patatrap-treasure-wake'),
          },
          { text: 'An Awake Familiar can reroll it.', rule: cite('patatrap-reroll-treasure') },
        ],
      };
    default:
      return {
        say: 'Find its picture on your Adventure card, and do that.',
        teach: [
          { text: 'If it cannot be done, nothing happens.', rule: cite('patatrap-impossible') },
        ],
      };
  }
}

const pictureOf = (door: Door): string =>
  door === 'treasure' ? 'gold' : door === 'other' ? 'door-closed' : `door-${door}`;

export const effect = (state: State): Prompt<Report> => ({
  ...wordsFor(state),
  pictures: [pictureOf(state.door)],
});

/** The booklet lists only Shlob's trapdoors, so any other adventure may have any. */
export function doorChoices({ adventure }: State): Choice<Report>[] {
  return DOORS.filter(
    (door) => adventure !== 'shlob' || (door !== 'treasure' && door !== 'other'),
  ).map((door) => ({
    label: door === 'other' ? 'Another' : TRAPDOOR_NAMES[door],
    picture: pictureOf(door),
    report: { type: 'open', door },
  }));
}
