import { cite } from '#machines/core/rule-id.ts';
import type { Trapdoor } from '#machines/patatrap-quest/components.ts';
import type { Patatrap } from '#machines/patatrap-quest/game.ts';
import { hasRoom } from '#machines/patatrap-quest/items.ts';
import { destinations, stepsRolled, stepsTo } from '#machines/patatrap-quest/moving.ts';
import { lap } from '#machines/patatrap-quest/ring.ts';
import { current, type Event } from '#machines/patatrap-quest/state.ts';
import type { View } from '#machines/patatrap-quest/view.ts';
import type { Tip } from '#src/play/show/show.ts';

const after =
  (type: Event['type']): Tip<Patatrap>['when'] =>
  (_, recent) =>
    recent.some((event) => event.type === type);

/** It is taught while the trapdoor still lies open. */
const trapdoorTip = (
  trapdoor: Trapdoor,
  rule: Tip<Patatrap>['rule'],
  text: string,
): Tip<Patatrap> => ({
  rule,
  text,
  at: `[data-open="${trapdoor}"]`,
  when: () => true,
});

/** Whether the roll can take the pawn past an open trapdoor, so that the counting looks wrong. */
const canJump = (view: View): boolean =>
  view.phase === 'move' &&
  destinations(view, stepsRolled(view)).some(
    (to) => to !== 'tower' && lap(view).indexOf(to) >= stepsTo(view, to),
  );

const TOWER = '[data-part="tower"]';
const OWN_BOARD = '[data-part="board"][aria-current="true"]';

export const tips: readonly Tip<Patatrap>[] = [
  {
    rule: cite('patatrap-choose-dice'),
    text: 'Move by one die, or by both added together.',
    at: '[data-part="dice"]',
    when: ({ phase, roll }) => phase === 'move' && roll?.yellow !== 'wake',
  },
  {
    rule: cite('patatrap-wake-move'),
    text: 'The bell wakes your Familiar. You move by the white die.',
    at: '[data-part="dice"]',
    when: ({ phase, roll }) => phase === 'move' && roll?.yellow === 'wake',
  },
  {
    rule: cite('patatrap-attack'),
    text: 'Tap the monster. If you have the Item on its card, you hit! Three hits win.',
    at: TOWER,
    when: ({ phase }) => phase === 'draw',
  },
  {
    rule: cite('patatrap-card-returns'),
    text: 'The card that was missed is back on top, for the next to climb.',
    at: TOWER,
    when: after('putBack'),
  },
  {
    rule: cite('patatrap-goal'),
    text: 'Gather Items, and then take them up the tower to fight.',
    at: OWN_BOARD,
    when: (view) => view.phase === 'roll' && current(view).items.length > 0,
  },
  {
    rule: cite('patatrap-stairs'),
    text: 'Your roll reaches the stairs. Climb when you have Items to fight with.',
    at: `${TOWER}[data-move]`,
    when: ({ phase }) => phase === 'move',
  },
  {
    rule: cite('patatrap-reroll'),
    text: 'Your pet, the Familiar, can roll again for you. Then it falls Asleep.',
    at: '[data-part="reroll"][data-move]',
    when: () => true,
  },
  {
    rule: cite('patatrap-trapdoors-close'),
    text: 'A trapdoor shuts when its pawn leaves. Remember what was in it!',
    at: '[data-open]',
    when: ({ phase }) => phase === 'roll',
  },
  {
    rule: cite('patatrap-skip-open'),
    text: 'Jump over a trapdoor with a pawn on it, and do not count it.',
    at: '[data-open]',
    when: canJump,
  },
  {
    rule: cite('patatrap-full-board'),
    text: 'Your board is full, so you can take no more Items.',
    at: OWN_BOARD,
    when: (view) => !hasRoom(view),
  },
  {
    rule: cite('patatrap-ghost'),
    text: 'The Ghost chases a pawn on to the next free trapdoor with a torch.',
    at: '[data-part="torch"]',
    when: (_, recent) => recent.some((each) => each.type === 'opened' && each.trapdoor === 'ghost'),
  },
  trapdoorTip(
    'jester',
    cite('patatrap-jester'),
    'The Jester swaps the closed trapdoors on either side.',
  ),
  trapdoorTip(
    'thief',
    cite('patatrap-thief'),
    'Land on the Thief, and you must give up one of your Items.',
  ),
  trapdoorTip(
    'gesundheit',
    cite('patatrap-gesundheit'),
    'Gesundheit! lets you pick an Item. Pick one that the monster fears.',
  ),
  trapdoorTip(
    'treasure',
    cite('patatrap-treasure'),
    'On the Treasure, roll the yellow die for coins.',
  ),
  trapdoorTip('moon', cite('patatrap-moon'), 'The Full Moon turns your Cats into Tigers.'),
  trapdoorTip('crystal', cite('patatrap-crystal'), 'The Crystal Ball shows you the top card.'),
  trapdoorTip('broom', cite('patatrap-broom'), 'The Broom lets you roll and move again.'),
];
