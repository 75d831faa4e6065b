import { cite } from '#machines/core/rule-id.ts';
import { CHARMS, JUNK, WEAPONS, type Card } from '#machines/misfortune-lane/cards.ts';
import { MONSTER_SEAT, NIGHT_ROUNDS } from '#machines/misfortune-lane/components.ts';
import { CARD_NAMES } from '#machines/misfortune-lane/names.ts';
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
  (cards: readonly Card[]): When =>
  (view) =>
    inventories(view).some((card) => cards.includes(card));
const forKids =
  (when: When): When =>
  (view, recent, seat) =>
    seat !== MONSTER_SEAT && when(view, recent, seat);

const TREEHOUSE = '[aria-label^="Treehouse,"]';
/** Where a card that a Kid holds is drawn. */
const held = (label: string): string => `.hand [aria-label*="${label}"]`;
const anyHeld = (cards: readonly Card[]): string =>
  cards.map((card) => held(CARD_NAMES[card])).join();

export const tips: readonly Tip<Lane>[] = [
  {
    rule: cite('lane-goal'),
    text: 'Gather cards by Day. At Night, use them to beat the Monster.',
    at: TREEHOUSE,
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
    at: '.portrait:has(+ .who .caught)',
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
    at: anyHeld(CHARMS),
    when: holding(CHARMS),
  },
  {
    rule: cite('lane-weapon-damage'),
    text: 'A weapon deals 1 damage at Night, but only to the Monster on its corner.',
    at: anyHeld(WEAPONS),
    when: holding(WEAPONS),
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
    rule: cite('lane-vote'),
    text: 'If all agree, Night comes early. Build a strong deck first.',
    at: '[data-move*="vote"][data-move*="true"]',
    when: during('discussion'),
  },
  {
    rule: cite('lane-deposit'),
    text: 'Each round’s finds go into the treehouse: the Kids’ deck at Night.',
    at: TREEHOUSE,
    when: during('discussion'),
  },
  {
    rule: cite('lane-day-kids-aim'),
    text: 'Watch what the Monster guards. Guess who it is, and fetch its weapons.',
    at: '.lair',
    when: forKids((view) => view.phase === 'daySearch' && view.round > 1),
  },
  {
    rule: cite('lane-encounter-junk'),
    text: 'Ladders and mirrors stick to a Kid. Not even an encounter takes them back.',
    at: anyHeld(JUNK),
    when: holding(JUNK),
  },
  {
    rule: cite('lane-luck-pooled'),
    text: 'The Kids add their luck together. Fill a bar of 7 to deal 1 damage.',
    at: '.attack',
    when: during('nightPress', 'nightPlay'),
  },
  {
    rule: cite('lane-ambush'),
    text: 'This deck hides the Ambush. It makes every Kid discard all they hold.',
    at: '.piles',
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
  {
    rule: cite('lane-return'),
    text: 'A card that the Monster Returns is shuffled back into the deck.',
    at: '.piles',
    when: (_view, recent) =>
      recent.some((event) => event.type === 'played' && event.text.includes('Return')),
  },
  {
    rule: cite('lane-vanish'),
    text: 'A Vanished card is out of the game for good.',
    at: '.yard .monster',
    when: after('vanished'),
  },
];
