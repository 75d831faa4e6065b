import { nth } from '#machines/core/lists.ts';
import { cite } from '#machines/core/rule-id.ts';
import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
import { currentSpace } from '#machines/key-to-the-kingdom/moving.ts';
import { current, type Event } from '#machines/key-to-the-kingdom/state.ts';
import type { View } from '#machines/key-to-the-kingdom/view.ts';
import type { Tip } from '#src/play/show/show.ts';

type When = Tip<KeyGame>['when'];

const after =
  (type: Event['type']): When =>
  (_, recent) =>
    recent.some((event) => event.type === type);

const during =
  (...phases: View['phase'][]): When =>
  ({ phase }) =>
    phases.includes(phase);

const choosing = during('move');
const marker = (kind: string): string => `.sheet > button.${kind}`;
const FIGURE = '.sheet > [data-active]';
const CARD = '.dealt';
const MAP = '[data-part="map"]';

export const tips: readonly Tip<KeyGame>[] = [
  {
    rule: cite('key-flee'),
    text: 'Somebody has won. Get out within six throws, or be locked in for ever.',
    at: FIGURE,
    when: (view) => current(view).throwsLeft !== null,
  },
  {
    rule: cite('key-turn'),
    text: 'One throw moves two figures: the Demon King to his red number, then you that many spaces.',
    at: FIGURE,
    when: choosing,
  },
  {
    rule: cite('key-dungeon-escape'),
    text: 'A 1 or an 8 frees you from the dungeon. You get one try a turn, for three turns.',
    at: FIGURE,
    when: (view) =>
      view.phase === 'throw' && current(view).misses === 0 && currentSpace(view).kind === 'dungeon',
  },
  {
    rule: cite('key-dungeon-fail'),
    text: 'Three misses cost one Equipment card. You are then let out anyway.',
    at: CARD,
    when: during('ransom'),
  },
  {
    rule: cite('key-dungeon-treasure-later'),
    text: 'Leaving the dungeon earns no Treasure. Step out, then come back and fight for it.',
    at: FIGURE,
    when: (view) => {
      const { kind, world } = currentSpace(view);
      return view.phase === 'move' && kind === 'location' && view.guarded.includes(world);
    },
  },
  {
    rule: cite('key-white-dagger'),
    text: 'A White Dagger ends your move. Make its hazard’s throws now, to get across.',
    at: CARD,
    when: during('hazard'),
  },
  {
    rule: cite('key-fight'),
    text: 'A Monster guards the way in. Its card gives the rules of this fight.',
    at: CARD,
    when: during('fight'),
  },
  {
    rule: cite('key-equipment-use'),
    text: 'Equipment is not used up by helping you. You keep it unless something takes it.',
    at: CARD,
    when: (view) => !!view.trial?.aided && view.trial.outcome === null,
  },
  {
    rule: cite('key-steal'),
    text: 'End your move on a rival with Treasure, and you may steal one holder, unseen.',
    at: marker('steal'),
    when: choosing,
  },
  {
    rule: cite('key-black-dagger'),
    text: 'To go in for Treasure, halt on a Black Dagger and fight. You need no exact throw.',
    at: marker('fight:not(.bare)'),
    when: choosing,
  },
  {
    rule: cite('key-fight-lost'),
    text: 'Beaten by a monster, you must move away. You may come back next turn.',
    at: FIGURE,
    when: (view) => view.phase === 'move' && view.leg === 'retreat',
  },
  {
    rule: cite('key-goal'),
    text: 'Find the Key and one more Treasure, then be first back to Start. The map shows the holders.',
    at: MAP,
    when: (view) => view.phase === 'move' && !view.quick,
  },
  {
    rule: cite('key-quick'),
    text: 'Find the Key and one more Treasure. In the quick game, an 8 then wins on the spot.',
    at: MAP,
    when: (view) => view.phase === 'move' && view.quick,
  },
  {
    rule: cite('key-whirlpool'),
    text: 'Jump into a Whirlpool to fold the board, and reach other Worlds and their Treasure.',
    at: marker('whirlpool'),
    when: choosing,
  },
  {
    rule: cite('key-handbook-fold'),
    text: 'A fold sweeps everyone but the jumper to a new World. A low throw lands you in its dungeon.',
    at: FIGURE,
    when: after('swept'),
  },
  {
    rule: cite('key-king-captures'),
    text: 'If the Demon King lands on you or beside you, you go to the dungeon. This number would do it.',
    at: marker('risk'),
    when: choosing,
  },
  {
    rule: cite('key-hazard-retry'),
    text: 'From a White Dagger, you may walk away, or face its hazard with fresh throws.',
    at: '[data-move*="cross"]',
    when: choosing,
  },
  {
    rule: cite('key-location-empty'),
    text: 'This Location’s holder has gone. A win gets you inside, but no Treasure.',
    at: marker('bare'),
    when: choosing,
  },
  {
    rule: cite('key-cobra'),
    text: 'You carry the Cobra. Get rid of it at the Snake Pit before you can leave and win.',
    at: FIGURE,
    when: (view, _, seat) =>
      view.phase === 'move' &&
      !view.quick &&
      nth(view.adventurers, seat).holders.some((holder) => view.cards[holder] === 'cobra'),
  },
  {
    rule: cite('key-deep-magic'),
    text: 'Deep Magic keeps the board closed, and leaves the jumper stuck in the Whirlpool.',
    at: CARD,
    when: during('deepMagic'),
  },
  {
    rule: cite('key-wizard'),
    text: 'Lost Treasure is not gone for good. Anyone may claim it from the Wizard of Plenty.',
    at: MAP,
    when: (view) => view.phase === 'move' && view.lost.length > 0,
  },
];
