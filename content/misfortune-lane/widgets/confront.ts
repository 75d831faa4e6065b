import { advance } from '#machines/core/match.ts';
import { chosen, type Choices, type Field, type Scene } from '#machines/core/scene.ts';
import { arrange } from '#machines/misfortune-lane/arrange.ts';
import { CHARMS, MONSTERS, SHARED_CARDS, UNIQUE_CARDS } from '#machines/misfortune-lane/cards.ts';
import type { Monster, MonsterCard } from '#machines/misfortune-lane/cards.ts';
import { MONSTER_SEAT, type Components } from '#machines/misfortune-lane/components.ts';
import { game, type Lane } from '#machines/misfortune-lane/game.ts';
import { CARD_NAMES } from '#machines/misfortune-lane/names.ts';
import { nightStash } from '#machines/misfortune-lane/nightfall.ts';
import { handFields, HANDS, handsIn } from './confront-hands.ts';
import { amount, coachsMove, happened, monsterField, numberField } from './fields.ts';

/** What links call one of the Monster's own four cards. */
const OWN = 'vanish';

const cardOptions = (cards: readonly MonsterCard[]): Field['options'] =>
  cards.map((value) => ({ value, label: CARD_NAMES[value] }));

function cardFields(components: Components): Field[] {
  const stash = nightStash(components, 'zombie');
  const shared = cardOptions(SHARED_CARDS.filter((card) => stash.includes(card)));
  return [
    {
      id: 'card',
      label: 'Its card',
      initial: 'none',
      options: [{ value: 'none', label: 'None' }, ...shared, { value: OWN, label: 'Its own' }],
    },
    ...MONSTERS.map((monster): Field => ({
      id: `${monster}-card`,
      label: 'Which one',
      initial: UNIQUE_CARDS[monster][0],
      options: cardOptions(UNIQUE_CARDS[monster]),
      shown: (choices) => choices.card === OWN && choices.monster === monster,
    })),
  ];
}

function cardIn(choices: Choices, monster: Monster): MonsterCard | undefined {
  const card = chosen(choices, 'card', ['none', OWN, ...SHARED_CARDS]);
  if (card === 'none') return undefined;
  return card === OWN ? chosen(choices, `${monster}-card`, UNIQUE_CARDS[monster]) : card;
}

export const confront: Scene<Lane> = {
  title: 'Count an attack',
  intro:
    'Enter what the Kids hold, and the damage shows at once. The Monster’s cards, the cost of ladders and mirrors, and most abilities are our stand-ins.',
  names: ['Monster', ...HANDS.map((_, index) => `Kid ${index + 1}`)],
  calculator: true,
  fields: (components) => [
    monsterField('zombie'),
    numberField(
      'health',
      'Its health',
      1,
      Math.max(...components.health),
      components.health[0] ?? 1,
    ),
    numberField('kids', 'Kids', 2, HANDS.length, 2),
    numberField('drain', 'Luck it drains', 0, 28, 0),
    ...cardFields(components),
    ...handFields(components),
  ],
  temptations: [{ label: 'Save a card for later', move: { type: 'keep' }, at: 'confront' }],
  position(choices, components) {
    const monster = chosen(choices, 'monster', MONSTERS);
    const card = cardIn(choices, monster);
    const position = arrange({
      at: card ? 'nightPlay' : 'confront',
      components,
      monster,
      health: amount(choices, 'health'),
      defence: { drain: amount(choices, 'drain') },
      stash: nightStash(components, monster),
      kids: handsIn(choices, components, monster),
      treehouse: CHARMS,
    });
    if (!card) return position;
    return advance(game, position, { seat: MONSTER_SEAT, move: { type: 'play', card } });
  },
  next: coachsMove,
  ends: (step) => happened(step, 'hit'),
};
