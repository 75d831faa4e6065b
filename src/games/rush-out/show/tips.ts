import type { Seat } from '#machines/core/game.ts';
import { nth } from '#machines/core/lists.ts';
import { cite } from '#machines/core/rule-id.ts';
import { DRAGON_STEPS, HERO_DICE } from '#machines/rush-out/components.ts';
import type { RushOut } from '#machines/rush-out/game.ts';
import { banners, isLooseDie, isWaiting } from '#machines/rush-out/pieces.ts';
import { ROWS, seatsAt } from '#machines/rush-out/places.ts';
import { SORCERER, type Event, type Player } from '#machines/rush-out/state.ts';
import type { View } from '#machines/rush-out/view.ts';
import type { Tip } from '#src/play/show/show.ts';

type When = Tip<RushOut>['when'];

const own = (view: View, seat: Seat): Player => nth(view.players, seat);
const after =
  (type: Event['type']): When =>
  (_, recent) =>
    recent.some((event) => event.type === type);
const racing =
  (when: When): When =>
  (view, recent, seat) =>
    view.phase === 'race' && when(view, recent, seat);
const asHero = (when: When = () => true): When =>
  racing((view, recent, seat) => seat !== SORCERER && when(view, recent, seat));
const asSorcerer = (when: When = () => true): When =>
  racing((view, recent, seat) => seat === SORCERER && when(view, recent, seat));
const holdsStar: When = (view, _, seat) =>
  own(view, seat).pieces.some(
    (die) => isLooseDie(die) && die.kind === 'die' && die.face === 'star',
  );

const HEROES_DECK = '.dungeon .pile';
const DRAGON = '.dungeon .dragon';
const OWN_TILE = '.mat.turn [data-place]';

export const tips: readonly Tip<RushOut>[] = [
  {
    rule: cite('rush-place'),
    text: 'Cover a card’s symbols with matching dice. It may take many rolls.',
    at: '.cards [data-move]',
    when: racing(() => true),
  },
  {
    rule: cite('rush-deck-wins'),
    text: 'Each full card draws another. Empty this deck first to win the round.',
    at: HEROES_DECK,
    when: asHero(),
  },
  {
    rule: cite('rush-deck-wins'),
    text: 'Each Spell that you fill draws another. Empty this deck first to win the round.',
    at: '.lair .pile',
    when: asSorcerer(),
  },
  {
    rule: cite('rush-dragon-blocks'),
    text: 'No die can go on the card under the dragon.',
    at: DRAGON,
    when: racing(({ dragon }) => dragon > 0),
  },
  {
    rule: cite('rush-remove-how-many'),
    text: 'A Gust blows every piece off one of the heroes’ cards.',
    at: '.lair [aria-label*="Gust"]',
    when: racing(after('blownOff')),
  },
  {
    rule: cite('rush-spell-add-card'),
    text: 'A Curse makes the heroes’ deck one card longer.',
    at: HEROES_DECK,
    when: racing(after('cursed')),
  },
  {
    rule: cite('rush-one-location'),
    text: 'Your dice can be on only one card or tile at a time.',
    at: '.tray .away',
    when: racing(() => true),
  },
  {
    rule: cite('rush-hero-star'),
    text: 'On a card, your Star counts as the symbol beside your name.',
    at: '.tray [aria-label^="Star counts"]',
    when: asHero(holdsStar),
  },
  {
    rule: cite('rush-sorcerer-star'),
    text: 'Your Star counts as any symbol on a yellow banner.',
    at: '.banner',
    when: asSorcerer((view, ...rest) => banners(view).length > 0 && holdsStar(view, ...rest)),
  },
  {
    rule: cite('rush-activate'),
    text: 'Two Stars on this tile make a Familiar Active.',
    at: OWN_TILE,
    when: racing(
      (view, recent, seat) => !own(view, seat).location && holdsStar(view, recent, seat),
    ),
  },
  {
    rule: cite('rush-wild'),
    text: 'Your Familiar is any symbol but a Star. Tap it, then a card.',
    at: '.tray .familiar.active',
    when: racing((view, _, seat) => own(view, seat).pieces.some(isWaiting)),
  },
  {
    rule: cite('rush-dragon-wins'),
    text: 'If the dragon reaches this deck, the sorcerer wins the round.',
    at: HEROES_DECK,
    when: racing(({ dragon }) => dragon >= DRAGON_STEPS - 2),
  },
  {
    rule: cite('rush-dragon-tile'),
    text: 'Fill this tile with Stars to push the dragon back one step.',
    at: '[data-place="dragon"]',
    when: asHero((view, ...rest) => view.dragon > 0 && holdsStar(view, ...rest)),
  },
  {
    rule: cite('rush-take-back'),
    text: 'Stuck? Take your dice back. They must be rolled again.',
    at: '.tray [data-move*="leave"]',
    when: racing(() => true),
  },
  {
    rule: cite('rush-teamwork'),
    text: 'Some cards need more dice than you have. Share one with a teammate.',
    at: '.dungeon .face:has(.space:nth-child(4))',
    when: asHero(({ rows }) => rows.heroes.some(({ needs }) => needs.length > HERO_DICE)),
  },
  {
    rule: cite('rush-sorcerer-star'),
    text: 'Yellow banners help only the sorcerer, whose Stars count as their symbols.',
    at: '.dungeon .banner',
    when: asHero(),
  },
  {
    rule: cite('rush-two-colours'),
    text: 'Two colours are on this card, so a third hero cannot join.',
    at: '.dungeon .face:has(.visitors > :nth-child(2))',
    when: asHero((view, _, seat) =>
      ROWS.heroes.some((card) => seatsAt(view, card).filter((each) => each !== seat).length > 1),
    ),
  },
  {
    rule: cite('rush-familiar-returns'),
    text: 'A Familiar that comes off a card goes home Inactive.',
    at: '.tray .familiar.inactive',
    when: racing((_, recent, seat) =>
      recent.some((event) => event.type === 'wentHome' && event.seat === seat),
    ),
  },
  {
    rule: cite('rush-rounds'),
    text: 'The first side to win two rounds wins the game.',
    at: '.score',
    when: ({ phase }) => phase === 'break',
  },
  {
    rule: cite('rush-next-round'),
    text: 'Only the score carries over. The decks, the dragon and the Familiars start afresh.',
    at: '.score',
    when: ({ phase }) => phase === 'break',
  },
];
