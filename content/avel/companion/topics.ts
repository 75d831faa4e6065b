// What a hero is told on asking about an action.
import { BOX } from '#machines/avel/box.ts';
import { isOnSale } from '#machines/avel/companion/moon.ts';
import type { Report } from '#machines/avel/companion/reports.ts';
import type { State } from '#machines/avel/companion/state.ts';
import { ACTION_TILES, type Topic } from '#machines/avel/companion/topics.ts';
import { questOf } from '#machines/avel/modules/index.ts';
import { tileName } from '#machines/avel/names.ts';
import type { Supply } from '#machines/avel/pieces.ts';
import { cite } from '#machines/core/rule-id.ts';
import { capitalised, listed, plural } from '#machines/core/words.ts';
import type { Line, Prompt } from '#src/companion/guide.ts';
import { magicTopics } from './magic.ts';
import { ask, button, CLEARED, isCharging, isTransport, line } from './parts.ts';
import { powerLines } from './powers.ts';

export type Explanation = Omit<Prompt<Report>, 'next'>;

export const CHARGED = button('A machine has enough monsters', { type: 'charge' }, 'machine');

const { prices } = BOX;
const BY_TOUCH = line(cite('avel-equipment-bag'), 'Do not look! Feel in the bag for 5 seconds.');
const TRAP_PRICES = listed(
  BOX.traps.map(({ price }) => price),
  'or',
);

const forage: Explanation = {
  say: 'Look for coins.',
  steps: [line(cite('avel-wilderness'), `No monster here? Take ${prices.forage} coins.`, 'coin')],
};

/** `uses` say what to do with it, in a game where it does not go to the wizard. */
function buying(state: State, supply: Supply, price: Line, ...uses: Line[]): Explanation {
  if (!isOnSale(state, supply))
    return {
      say: `It is too late for a ${supply}.`,
      steps: [line(cite('avel-defence-deadlines'), 'They have gone off sale.')],
    };
  const toWizard = line(cite('avel-supplies'), 'Put it straight on the wizard’s workshop.');
  return {
    say: `Buy a ${supply}.`,
    steps: [price, ...(isTransport(state) ? [toWizard] : uses)],
    choices: [button('I bought one', { type: 'deliver', supply })],
  };
}

const explanations = (state: State): Record<Topic, Explanation> => ({
  move: {
    say: 'Move your hero.',
    steps: [
      line(cite('avel-move'), 'Go to a tile next to yours.'),
      line(cite('avel-explore'), 'Face down? Turn it up, and put a monster on each lair.'),
      line(cite('avel-shortcuts'), 'Tiles with this sign are next to each other.', 'shortcut'),
      ...powerLines(state, 'move'),
    ],
    teach: [
      line(cite('avel-monster-piles'), 'Small lairs take small monsters, and big lairs big.'),
    ],
  },
  rest: {
    say: 'Have a rest.',
    pictures: ['toughness'],
    steps: [
      line(cite('avel-rest'), `Take back ${BOX.hero.rest} toughness, up to ${BOX.hero.toughness}.`),
    ],
  },
  bag: {
    say: 'Draw from the bag.',
    pictures: ['bag'],
    steps: [
      BY_TOUCH,
      line(cite('avel-equipment-slots'), 'Wear 1 weapon, 1 shield and 1 helmet, basic side up.'),
      line(cite('avel-backpack'), 'Anything else must fit in your backpack.'),
    ],
  },
  give: {
    say: 'Swap with another hero.',
    steps: [
      line(cite('avel-trading'), 'Stand on the same tile, with no monster there.'),
      line(cite('avel-free-actions'), 'It costs no action.'),
    ],
  },
  cart: {
    say: 'Move with the cart, 1 tile.',
    pictures: ['cart'],
    steps: [
      line(cite('avel-cart-blocked'), 'It cannot leave a tile that has a monster.'),
      line(cite('avel-cart-no-bonuses'), 'Nothing makes it go further.'),
      line(cite('avel-cart-load'), 'On a shard’s tile, spend an action to load it.'),
      line(cite('avel-workshop-entry'), 'It enters the workshop only with all 3 shards.'),
    ],
  },
  felled: {
    say: 'Take the monster off the map.',
    steps: [
      isCharging(state)
        ? line(cite('avel-charge-ranged'), 'No reward. Put it by the machine of its colour.')
        : line(cite('avel-ranged-no-trophy'), 'Discard it. You get no reward.'),
    ],
    choices: [CHARGED, CLEARED],
  },

  tiles: {
    say: 'Which tile are you on?',
    // "Marketplace" is too wide for its button.
    choices: ACTION_TILES.map((tile) =>
      ask(capitalised(tile === 'market' ? tile : tileName(tile)), tile, tile),
    ),
    teach: [line(cite('avel-tile-action'), 'Only these tiles have an action.')],
  },
  market: {
    say: 'Buy or sell.',
    steps: [
      line(
        cite('avel-marketplace'),
        `Make up to 2 deals. Pay ${prices.buy} coins to draw an item, or sell one for ${prices.sell}.`,
      ),
    ],
    teach: [BY_TOUCH, line(cite('avel-items-return'), 'A sold item goes back in the bag.')],
  },
  alchemist: {
    say: 'Upgrade an item.',
    steps: [
      line(cite('avel-alchemist'), `Pay ${prices.improve} coins.`),
      line(cite('avel-upgrades'), 'Turn over a weapon, shield or helmet.'),
    ],
  },
  lake: {
    say: 'Make a wish.',
    steps: [
      line(
        cite('avel-wishing-lake'),
        `Pay ${plural(prices.wish, 'coin')}. Roll 2 green dice, with one reroll.`,
      ),
      line(
        cite('avel-wishing-lake-results'),
        'Two attacks win 4 coins, and two defences an upgrade. One of each wins an item. A blank wins nothing.',
      ),
    ],
  },
  quarry: buying(
    state,
    'wall',
    line(cite('avel-quarry'), `Pay ${prices.wall} coins.`),
    line(cite('avel-walls'), 'Put it at the castle. It will stop one monster, once.'),
  ),
  circles: buying(
    state,
    'seal',
    line(cite('avel-stone-circles'), `Pay ${prices.seal} coins.`),
    line(cite('avel-seal-range'), 'Put it on any empty, face-up lair.'),
    line(cite('avel-seal-effect'), 'No monster comes out of that lair again.'),
  ),
  camp: buying(
    state,
    'trap',
    line(cite('avel-elven-camp'), `Pay the price on it: ${TRAP_PRICES} coins.`),
    line(cite('avel-trap-placement'), 'Put it on a face-up tile with no trap. Not the castle.'),
    line(questOf(state).rules.traps, 'It hurts only a boss, so choose a tile on its way.'),
  ),
  wilderness: forage,
  village: forage,
  ...magicTopics,
});

export const explain = (state: State): Explanation => explanations(state)[state.topic];
