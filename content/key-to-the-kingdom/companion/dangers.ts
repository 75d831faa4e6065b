// Hazards, fights and Whirlpools. Their details are in the table's own Handbook and Monster cards.
import { cite } from '#machines/core/rule-id.ts';
import { listed } from '#machines/core/words.ts';
import type { Report } from '#machines/key-to-the-kingdom/companion/reports.ts';
import { current } from '#machines/key-to-the-kingdom/companion/state.ts';
import { rivals } from '#machines/key-to-the-kingdom/state.ts';
import { whoCanCast } from '#machines/key-to-the-kingdom/whirlpool.ts';
import type { Choice, Line, Prompt } from '#src/companion/guide.ts';
import {
  activeName,
  countEveryThrow,
  eight,
  forEachPlayer,
  line,
  namesOf,
  nextPlayer,
  SITES,
} from './choices.ts';
import type { Now, Prompts } from './choices.ts';
import { landing } from './moving.ts';

/** A step at which the Handbook or a card says what to throw. */
function throwing(
  now: Now,
  steps: Line[],
  ...choices: Choice<Report>[]
): Omit<Prompt<Report>, 'say'> {
  const { active: player, winner } = now.state;
  return {
    steps: winner === null ? steps : countEveryThrow(now),
    choices: [{ label: 'Count one throw', report: { type: 'threw', player } }, ...choices],
    happenings: [
      eight(now),
      ...SITES.filter(({ report }) => report.type !== now.phase),
      { label: 'It sends me to a dungeon', picture: 'dungeon', report: { type: 'jail', player } },
    ],
    next: nextPlayer(now),
  };
}

const KEEP_EQUIPMENT = line(
  cite('key-equipment-use'),
  'Keep the Equipment that you use, unless told to give it up.',
);

const AT_THE_RING = {
  none: 'The Handbook says how to get a Deep Magic card here.',
  held: 'You have Deep Magic. It is your only one this game.',
  spent: 'You have used your one Deep Magic card.',
};

export const dangers = {
  hazard(now) {
    const test = throwing(
      now,
      [
        line(cite('key-hazard-crossed'), 'Across? Stop on the far White Dagger.'),
        line(cite('key-hazard-failed'), 'Still on this side? Next turn, try again or walk away.'),
      ],
      ...SITES,
    );
    return {
      ...test,
      say: 'Find this hazard in your Hazard Handbook. Do what it says.',
      happenings: test.happenings?.filter((each) => !SITES.includes(each)),
      teach: [line(cite('key-king-later-throws'), 'These throws do not move the King.')],
    };
  },
  safeRetreat: (now) => ({
    say: 'Stop on the White Dagger.',
    pictures: ['white-dagger'],
    steps: [
      line(cite('key-hazard-waits'), 'Your house rule: the hazard waits until your next turn.'),
    ],
    next: nextPlayer(now),
  }),
  ring(now) {
    const { magic } = current(now.state);
    return {
      ...throwing(now, [line(cite('key-deep-magic-get'), AT_THE_RING[magic], 'magic')], {
        label: 'I got Deep Magic',
        picture: 'magic',
        report: { type: 'takeMagic' },
      }),
      say: 'Get your lost cards back. Read “Ring of Stones” in your Handbook.',
      teach:
        magic === 'held'
          ? [
              line(
                cite('key-deep-magic'),
                'It stops a rival opening the board. This phone will ask you.',
              ),
            ]
          : [
              line(
                cite('key-ring-equipment-only'),
                'That means Equipment, unless the Handbook says more.',
              ),
              line(cite('key-equipment-limit'), 'Never hold two of the same Equipment.'),
            ],
    };
  },
  wizard: (now) => ({
    ...throwing(now, [
      line(
        cite('key-wizard'),
        'Reach him, and all your lost Equipment comes back. You may also claim Treasure that anyone has lost.',
      ),
    ]),
    say: 'Read “Magic Rainbow” and “Wizard of Plenty” in your Handbook.',
    pictures: ['wizard'],
    teach: [
      line(
        cite('key-lost-treasure'),
        'Take what you like from the lost Treasure. You may leave the Cobra.',
      ),
    ],
  }),
  snakePit: (now) => ({
    ...throwing(now, [
      line(
        cite('key-cobra-discard'),
        'Show it and put it out of the game, unless your Handbook says otherwise.',
      ),
      line(cite('key-white-dagger'), 'On a White Dagger? Face its hazard too.'),
    ]),
    say: 'Have you got the Cobra? Get rid of it here.',
    pictures: ['cobra'],
  }),

  fight(now) {
    const test = throwing(now, [], { label: 'I lost', report: { type: 'loseFight' } });
    return {
      ...test,
      say: 'Going in? Draw a Monster card, and fight as it says.',
      pictures: ['monster'],
      teach: [
        line(cite('key-fight'), 'Win or lose, the Monster card goes in the discard tray.'),
        KEEP_EQUIPMENT,
        line(cite('key-monsters-run-out'), 'No Monsters left? Shuffle the used ones.'),
      ],
      happenings: [
        ...(test.happenings ?? []),
        { label: 'I am not going in', picture: 'black-dagger', report: { type: 'next' } },
      ],
      next: { label: 'I won', report: { type: 'beatMonster' } },
    };
  },
  prize: (now) => ({
    say: 'Go inside. Take this place’s holder, if it is still there.',
    pictures: ['holder'],
    steps: [
      line(cite('key-fight-won'), 'Look at the card in secret, and keep it in its holder.'),
      line(cite('key-leave-location'), 'Walk out next turn: a Black Dagger is step 1.'),
    ],
    teach: [
      now.state.quick
        ? line(cite('key-quick-cobra'), 'The Cobra does not stop you winning with an 8.', 'cobra')
        : line(
            cite('key-cobra'),
            'Is it the Cobra? Take it to the Snake Pit before you can win.',
            'cobra',
          ),
      line(cite('key-cobra-not-treasure'), 'The Cobra does not count as a Treasure.'),
    ],
    next: nextPlayer(now),
  }),
  retreat: (now) => ({
    ...landing(now),
    say: 'Give up what the card says. Throw, and move away.',
    teach: [
      line(cite('key-fight-lost'), 'Not to the other Black Dagger! Come back next turn.'),
      line(cite('key-retreat'), 'You cannot steal, fight or jump in a Whirlpool now.'),
    ],
  }),

  deepMagic: (now) => ({
    who: listed(namesOf(now, whoCanCast(now.state)), 'or'),
    say: `Play Deep Magic, to stop ${activeName(now)} opening the board?`,
    pictures: ['magic'],
    teach: [
      line(
        cite('key-deep-magic-timing'),
        'Play it from anywhere. If several want to, the first on the jumper’s left does.',
      ),
    ],
    choices: forEachPlayer(now, 'cast', (name) => `${name} plays it`),
    next: { label: 'No: it opens', report: { type: 'next' } },
  }),
  stopped: (now) => ({
    say: 'The board stays shut. You are stuck in the Whirlpool!',
    pictures: ['whirlpool'],
    steps: [
      line(cite('key-deep-magic-once'), 'The Deep Magic card goes in the discard tray, for good.'),
    ],
    teach: [line(cite('key-whirlpool-trapped'), 'You get three turns to throw a 1 or an 8.')],
    next: nextPlayer(now),
  }),
  fold(now) {
    const { state } = now;
    const prisoners = rivals(state).filter((seat) => state.adventurers[seat]?.place === 'dungeon');
    const stillHeld = `In a dungeon: ${listed(namesOf(now, prisoners))}. If the Handbook changes that, tap “Something happened”.`;
    return {
      say: `Read “Whirlpools” in your Handbook, and fold the board ${state.open ? 'open' : 'shut'}.`,
      pictures: ['whirlpool'],
      steps: [
        ...(state.winner === null
          ? [line(cite('key-fold-others'), 'It says what happens to the other players.')]
          : countEveryThrow(now)),
        ...(prisoners.length > 0 ? [line(cite('key-whirlpool'), stillHeld)] : []),
      ],
      teach: [
        state.open
          ? line(
              cite('key-king-folded'),
              'King’s World folded away? Lift him off until the next turn.',
            )
          : line(cite('key-deep-magic-inward'), 'Deep Magic cannot stop the board shutting.'),
      ],
      choices: forEachPlayer(now, 'threw', (name) => `${name} threw`),
      happenings: [
        ...forEachPlayer(now, 'release', (name) => `${name} is out of the dungeon`),
        ...forEachPlayer(now, 'jail', (name) => `${name} is sent to a dungeon`),
        ...forEachPlayer(now, 'eight', (name) => `${name} threw a winning 8`),
      ],
      next: nextPlayer(now),
    };
  },
} satisfies Partial<Prompts>;
