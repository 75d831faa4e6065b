import { GOODS, lacking, type Good, type Hand } from '#machines/avel/companion/goods.ts';
import { LONGEST_WALK, MOST, type Report } from '#machines/avel/companion/reports.ts';
import type { State } from '#machines/avel/companion/state.ts';
import { priceText, type Price } from '#machines/avel/names.ts';
import { SPIRIT_PRICE } from '#machines/avel/pieces.ts';
import { defined } from '#machines/core/defined.ts';
import { count, unique } from '#machines/core/lists.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { capitalised, plural } from '#machines/core/words.ts';
import type { Field, Form, Line } from '#src/companion/guide.ts';
import { answersFor, ask, back, button, hasSpirits, line, next, when } from './parts.ts';
import type { Prompts } from './parts.ts';

const FACES = ['attack', 'defence', 'blank'] as const;
const NOT_NOW = back('Not now');

const GOOD_DIALS: Record<Good, { label: string; picture?: string }> = {
  coins: { label: 'Coins', picture: 'coin' },
  weapon: { label: 'Weapons', picture: 'weapon' },
  shield: { label: 'Shields', picture: 'shield' },
  helmet: { label: 'Helmets', picture: 'helmet' },
  elixir: { label: 'Elixirs', picture: 'elixir' },
  blue: { label: 'Blue trophies' },
  brown: { label: 'Brown trophies' },
  green: { label: 'Green trophies' },
};

const goodField = (id: Good): Field => ({ id, ...GOOD_DIALS[id], min: 0, max: MOST });

const amountIn = ({ coins, items, trophies }: Price, good: Good): number =>
  good === 'coins' ? coins : count<string>([...items, ...trophies], good);

/** It asks only for the things that are in the price. */
function handForm(state: State, price: Price): Form<Report> {
  const handIn = (answer: (id: string) => number): Hand => ({
    goods: answersFor(GOODS, answer),
    coinSpirit: answer('coinSpirit') === 1,
  });
  const spirit = { id: 'coinSpirit', label: 'Coin spirit', min: 0, max: 1, words: ['No', 'Yes'] };
  return {
    label: 'Go on',
    fields: [
      ...GOODS.filter((good) => amountIn(price, good) > 0).map(goodField),
      ...when(hasSpirits(state) && price.coins > 0, spirit),
    ],
    report: (answer) => ({ type: 'showHand', ...handIn(answer) }),
    outcome(answer) {
      const missing = lacking(price, handIn(answer));
      return missing ? `You still need ${priceText(missing)}.` : 'You can pay!';
    },
  };
}

const walkRule = ({ elf }: State): RuleId =>
  elf === 'Oberon' ? cite('avel-oberon-moves') : cite('avel-titania-moves');

function distances(state: State): Line {
  const walk = defined(state.walk);
  // The rulebook gives each face a distance of its own, so equal answers were not read from it.
  const isRead = unique(Object.values(walk)).length === FACES.length;
  const each = FACES.map((face) => `${capitalised(face)}: ${plural(walk[face], 'tile')}.`);
  return line(
    walkRule(state),
    isRead ? each.join(' ') : `The rulebook’s ${state.elf} pages show how far each face goes.`,
  );
}

export const elves: Prompts<'oberon' | 'price' | 'hand' | 'titania' | 'faces' | 'elfWalks'> = {
  oberon: ({ state: { price } }) => ({
    say: `Pay Oberon ${(price && priceText(price)) || 'the price on his token'}.`,
    pictures: ['oberon'],
    steps: [
      line(cite('avel-oberon-trade'), 'Stand on his tile. It costs no action.'),
      line(cite('avel-oberon-trade'), 'Items go in the bag, coins and trophies on their piles.'),
      line(cite('avel-oberon-trade'), 'Take his token, and turn it over.'),
    ],
    teach: [line(cite('avel-trophies-own'), 'You cannot borrow another hero’s trophies.')],
    choices: [button('Can I afford it?', { type: 'checkPrice' }), NOT_NOW],
    next: next('I have paid'),
  }),
  price: ({ state: { price } }) => ({
    say: 'What does his token ask?',
    happenings: [NOT_NOW],
    next: {
      label: 'That is the price',
      fields: GOODS.map((id) => ({ ...goodField(id), initial: price ? amountIn(price, id) : 0 })),
      report: (answer) => ({ type: 'readPrice', goods: answersFor(GOODS, answer) }),
    },
  }),
  hand: ({ state }) => ({
    say: 'What do you have?',
    steps: when(
      defined(state.price).items.length > 0,
      line(cite('avel-oberon-magical-payment'), 'Do not count magical items.'),
    ),
    next: handForm(state, defined(state.price)),
  }),
  titania: () => ({
    say: `Pay Titania ${SPIRIT_PRICE} coins for her spirit.`,
    pictures: ['titania'],
    steps: [
      line(cite('avel-titania-hire'), 'Stand on her tile. It costs no action.'),
      line(cite('avel-spirit-keeping'), 'Keep the spirit by your board, not in your backpack.'),
    ],
    teach: [line(cite('avel-spirit-names'), 'Give it a funny name!')],
    choices: [NOT_NOW],
    next: next('I have paid'),
  }),
  faces: ({ state }) => ({
    who: 'Look in the rulebook',
    say: 'How far does each purple face send an elf?',
    steps: [line(walkRule(state), `It is on ${state.elf}’s pages, just before the example.`)],
    next: {
      label: 'That is what it says',
      remember: 'elf-walk',
      fields: FACES.map((id) => ({
        id,
        label: `${capitalised(id)}: tiles`,
        picture: id === 'blank' ? id : `monster-${id}`,
        min: 1,
        max: LONGEST_WALK,
      })),
      report: (answer) => ({ type: 'readWalk', walk: answersFor(FACES, answer) }),
    },
  }),
  elfWalks({ state }) {
    const isOberon = state.elf === 'Oberon';
    return {
      say: `Roll a purple die. ${state.elf} walks clockwise round the edge.`,
      steps: [
        distances(state),
        isOberon
          ? line(walkRule(state), 'Put the next item on him, price showing.')
          : line(walkRule(state), 'Put the next spirit on her, face up.'),
      ],
      teach: [
        line(walkRule(state), 'Face-down tiles count too.'),
        ...when(
          ['jump-the-castle', 'precious-transport'].includes(state.choice.quest),
          line(cite('avel-edge-half-tiles'), 'Skip the half tile.'),
        ),
      ],
      choices: [
        isOberon
          ? ask('What does my item do?', 'magic', 'scepter')
          : ask('What does my spirit do?', 'spirits', 'spirit-heal'),
      ],
      next: back(),
    };
  },
};
