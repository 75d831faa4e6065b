import { count, expand, range, unique, withoutOne } from '#machines/core/lists.ts';
import { chosen, ImpossibleTable } from '#machines/core/scene.ts';
import type { Choices, Field, Scene } from '#machines/core/scene.ts';
import { arrange } from '#machines/patatrap-quest/arrange.ts';
import { ADVENTURES, CARDS_TO_WIN, ITEMS } from '#machines/patatrap-quest/components.ts';
import type { Adventure, Components, Item } from '#machines/patatrap-quest/components.ts';
import type { Patatrap } from '#machines/patatrap-quest/game.ts';
import { BOSS_NAMES, ITEM_NAMES } from '#machines/patatrap-quest/names.ts';
import { NAMES, numberField, turnHasPassed } from './fields.ts';

const deckOf = ({ adventures }: Components, boss: Adventure): Item[] =>
  expand(ITEMS, adventures[boss].cards);

/** Cards of a deck: of these kinds, by their order in it, for as long as it has them. */
function cardsFrom(deck: readonly Item[], kinds: readonly number[]): Item[] {
  const rest = [...deck];
  return kinds.flatMap((kind) => {
    const at = rest.findIndex((card) => card === unique(deck)[kind]);
    return rest.splice(Math.max(at, 0), 1);
  });
}

/** Shlob's fields have no prefix, as in the links that were shared when she was the only choice. */
const cardId = (boss: Adventure, index: number): string =>
  `${boss === 'shlob' ? '' : `${boss}-`}card-${index}`;

function cardFields(components: Components, boss: Adventure): Field[] {
  const deck = deckOf(components, boss);
  return cardsFrom(deck, [0, 1, 1]).map((initial, index) => ({
    id: cardId(boss, index),
    label: `Card ${index + 1}`,
    group: `${BOSS_NAMES[boss]}’s deck, from the top`,
    initial,
    options: unique(deck).map((value) => ({ value, label: ITEM_NAMES[value] })),
    shown: (choices: Choices) => choices.boss === boss,
  }));
}

function itemFields(components: Components): Field[] {
  const { capacity, supply } = components;
  // Enough for the first two of Shlob's cards, and one that is no use against the third.
  const hand = cardsFrom(deckOf(components, 'shlob'), [0, 1, 0]).slice(0, capacity);
  return ITEMS.map((item) => {
    const most = Math.min(capacity, supply[item === 'tiger' ? 'cat' : item]);
    const label = item === 'sword' || item === 'bow' ? `${ITEM_NAMES[item]}s` : ITEM_NAMES[item];
    return numberField(item, `${label} held`, most, Math.min(most, count(hand, item)));
  });
}

export const clash: Scene<Patatrap> = {
  title: 'A Final Clash',
  intro:
    'Fox is on top of the tower. Draw until Fox wins or falls, then change the Items and try again.',
  names: NAMES.slice(0, 2),
  fields: (components) => [
    {
      id: 'boss',
      label: 'Boss Monster',
      initial: 'shlob',
      options: ADVENTURES.map((value) => ({ value, label: BOSS_NAMES[value] })),
    },
    numberField('won', 'Cards won', CARDS_TO_WIN - 1, 0),
    ...itemFields(components),
    ...ADVENTURES.flatMap((boss) => cardFields(components, boss)),
  ],
  temptations: [
    { label: 'Try to retreat', move: { type: 'pass' }, at: 'draw' },
    { label: 'Try another card', move: { type: 'draw' }, at: 'ejected' },
  ],
  position(choices, components) {
    const amount = (id: string, most: number): number => chosen(choices, id, range(most + 1));
    const boss = chosen(choices, 'boss', ADVENTURES);
    const deck = deckOf(components, boss);
    const topCards = range(CARDS_TO_WIN).map((at) => chosen(choices, cardId(boss, at), deck));
    const scarce = topCards.find((card) => count(topCards, card) > count(deck, card));
    if (scarce) {
      throw new ImpossibleTable(`${BOSS_NAMES[boss]} has too few ${ITEM_NAMES[scarce]} cards.`);
    }
    const items = ITEMS.flatMap((item) => range(amount(item, components.capacity)).map(() => item));
    const won = range(amount('won', CARDS_TO_WIN - 1));
    const cards = cardsFrom(topCards.reduce<Item[]>(withoutOne, deck), won);
    return arrange({
      components,
      adventure: boss,
      at: 'draw',
      daredevils: [{ place: 'tower', items, cards }, {}],
      topCards,
      stairs: 5,
    });
  },
  ends: turnHasPassed,
};
