import { cite } from '#machines/core/rule-id.ts';
import { isCharm, isJunk, isWeapon, type Card } from '#machines/misfortune-lane/cards.ts';
import { MONSTER_SEAT, NIGHT_ROUNDS } from '#machines/misfortune-lane/components.ts';
import type { Lane } from '#machines/misfortune-lane/rules.ts';
import { inventories, type Event } from '#machines/misfortune-lane/state.ts';
import type { Phase } from '#machines/misfortune-lane/statechart.ts';
import type { Tip } from '#src/play/show/show.ts';
import { isIn, isUseless } from '../view-queries.ts';

type When = Tip<Lane>['when'];

const during =
  (...phases: Phase[]): When =>
  (view) =>
    isIn(view, ...phases);
const after =
  (type: Event['type']): When =>
  (_view, recent) =>
    recent.some((event) => event.type === type);
const afterDrawing =
  (card: Card): When =>
  (_view, recent) =>
    recent.some((event) => event.type === 'drew' && event.card === card);
const holding =
  (kind: (card: Card) => boolean): When =>
  (view) =>
    inventories(view).some(kind);
const forKids =
  (when: When): When =>
  (view, recent, seat) =>
    seat !== MONSTER_SEAT && when(view, recent, seat);

/** Where a card that a Kid holds is drawn. */
const held = (label: string): string => `.hand [aria-label*="${label}"]`;

export const tips: readonly Tip<Lane>[] = [
  {
    rule: cite('lane-goal'),
    text: 'Gather cards by Day. At Night, use them to beat the Monster.',
    at: '[aria-label^="Treehouse,"]',
    when: during('daySearch'),
  },
  {
    rule: cite('lane-day-monster-aim'),
    text: 'Guard the decks that show your icon. Be too plain, and the Kids will guess you.',
    at: '.icons > *',
    when: during('placeLadders', 'dayPlace'),
  },
  {
    rule: cite('lane-encounter'),
    text: 'An encounter ends a Kid’s turn, and their finds go back into the deck.',
    at: 'small.caught',
    when: (view, recent, seat) => !view.night && afterDrawing('encounter')(view, recent, seat),
  },
  {
    rule: cite('lane-press-luck'),
    text: 'Draw as often as you dare. An encounter would cost you your finds.',
    at: '[data-move*="draw"].button',
    when: during('dayPress'),
  },
  {
    rule: cite('lane-day-influence'),
    text: 'Play one card each round, before the Kids store their finds.',
    at: '.choices .stash',
    when: during('dayPlay'),
  },
  {
    rule: cite('lane-ambush'),
    text: 'The Ambush! Every Kid discards all that they hold.',
    at: '.piles',
    when: afterDrawing('ambush'),
  },
  {
    rule: cite('lane-kids-win'),
    text: 'Take all of the Monster’s health within seven rounds, and you win.',
    at: '.health',
    when: during('dusk'),
  },
  {
    rule: cite('lane-monster-wins'),
    text: 'Keep any health at all through seven rounds, and you win.',
    at: '.health',
    when: during('hypnosis', 'nightPlay'),
  },
  {
    rule: cite('lane-luck-damage'),
    text: 'Luck hurts any Monster: at Night, every 7 deals 1 damage.',
    at: held(' luck'),
    when: holding(isCharm),
  },
  {
    rule: cite('lane-weapon-damage'),
    text: 'A weapon deals 1 damage at Night, but only to the Monster on its corner.',
    at: ['Shovel', 'Holy Water', 'Blunderbuss'].map(held).join(),
    when: holding(isWeapon),
  },
  {
    rule: cite('lane-panel-icons'),
    text: 'These icons show whose weapons a deck holds.',
    at: '.icons > *',
    when: during('daySearch'),
  },
  {
    rule: cite('lane-sally'),
    text: 'Sally can make a Kid draw one more card, even after they have stopped.',
    at: '[data-move*="nudge"]',
    when: during('daySally'),
  },
  {
    rule: cite('lane-deposit'),
    text: 'Each round, every card held goes into the treehouse. That is the Kids’ deck at Night.',
    at: '.team .stored',
    when: during('discussion'),
  },
  {
    rule: cite('lane-day-kids-aim'),
    text: 'Watch what the Monster guards. Guess who it is, and fetch its weapons.',
    at: '.lair',
    when: forKids((view) => view.phase === 'daySearch' && view.round > 1),
  },
  {
    rule: cite('lane-vote'),
    text: 'The Kids may end the Day early, if they all agree.',
    at: '[data-move*="vote"][data-move*="true"]',
    when: during('discussion'),
  },
  {
    rule: cite('lane-encounter-junk'),
    text: 'Ladders and mirrors stick to a Kid. Not even an encounter takes them back.',
    at: ['Ladder', 'Mirror'].map(held).join(),
    when: holding(isJunk),
  },
  {
    rule: cite('lane-luck-pooled'),
    text: 'The Kids add their luck together. Fill a bar of 7 to deal 1 damage.',
    at: '.attack',
    when: during('nightPress', 'nightPlay'),
  },
  {
    rule: cite('lane-night-influence'),
    text: 'The Monster plays a card before you attack, so a little spare luck is wise.',
    at: '.yard .monster',
    when: forKids(during('nightPress')),
  },
  {
    rule: cite('lane-confront-discard'),
    text: 'After an attack, every held card is discarded. Spare luck is not saved.',
    at: '[aria-label^="Discard pile"]',
    when: (view, recent, seat) => view.round < NIGHT_ROUNDS && after('spent')(view, recent, seat),
  },
  {
    rule: cite('lane-wrong-weapons'),
    text: 'A weapon for another Monster deals nothing.',
    at: held('useless'),
    when: (view) => inventories(view).some((card) => isUseless(view, card)),
  },
];
