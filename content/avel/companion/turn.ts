import { BOX } from '#machines/avel/box.ts';
import { bossesAreBeaten, bossesLeft } from '#machines/avel/companion/bosses.ts';
import { lastOnSale, spaceAt } from '#machines/avel/companion/moon.ts';
import { ELVES, isLastHero, isQuest, type State } from '#machines/avel/companion/state.ts';
import { actionsPerTurn } from '#machines/avel/lookups.ts';
import { questOf } from '#machines/avel/modules/index.ts';
import { SUPPLIES } from '#machines/avel/pieces.ts';
import { nth } from '#machines/core/lists.ts';
import { cite } from '#machines/core/rule-id.ts';
import { capitalised } from '#machines/core/words.ts';
import type { Line } from '#src/companion/guide.ts';
import { bossName, bossPicture, SUPPLY_PICTURES } from './names.ts';
import { ask, back, button, CLEARED, hasOberon, hasSpirits, isCharging } from './parts.ts';
import { isTransport, line, next, when, type Button, type Now, type Prompts } from './parts.ts';
import { powerLines, powersForm } from './powers.ts';
import { CHARGED, explain } from './topics.ts';

function roundEnding(state: State): string {
  if (state.night > 0) return 'monsters march';
  const black = isTransport(state) ? 'time runs out' : 'Black Moon!';
  const words = { start: 'move on', refill: 'refill lairs', heal: 'heroes heal', black };
  return words[spaceAt(state.moon + 1)];
}

const endTurn = ({ state, names }: Now): Button =>
  next(
    isLastHero(state)
      ? `End round: ${roundEnding(state)}`
      : `Next: ${nth(names, state.active + 1)}`,
  );

function warnings(state: State): Line[] {
  const lastChances = lastOnSale(state).map((supply) =>
    line(
      supply === 'wall' ? cite('avel-defence-deadlines') : cite('avel-deadline-spaces'),
      `Last round to buy a ${supply}!`,
      SUPPLY_PICTURES[supply],
    ),
  );
  const isLastRound = isTransport(state) && spaceAt(state.moon + 1) === 'black';
  return [
    ...lastChances,
    ...when(
      bossesAreBeaten(state),
      line(questOf(state).rules.victory, 'No boss is left. Defeat every monster to win!'),
    ),
    ...when(isLastRound, line(cite('avel-transport-deadline'), 'This is your last round!')),
  ];
}

function tips(state: State): Line[] {
  const { modes } = state.choice;
  return [
    line(cite('avel-actions'), 'Move, battle, use your tile or rest. You may repeat one.'),
    line(cite('avel-explore'), 'Turn up a tile as you enter. Put a monster on each lair.'),
    ...when(
      state.heroes.length === 1,
      line(cite('avel-solo'), 'Flip an action token after each action.'),
    ),
    ...when(
      isTransport(state),
      line(cite('avel-cart-move'), 'An action can also move the cart, or load a shard.'),
      line(cite('avel-supplies'), 'Tap “Something happened” when you buy a wall, seal or trap.'),
    ),
    ...when(
      isCharging(state),
      line(cite('avel-charging'), 'Put each defeated monster by the machine of its colour.'),
    ),
    line(cite('avel-monsters-dont-block'), 'You can walk past monsters. They never start a fight.'),
    ...when(
      hasOberon(state),
      line(cite('avel-trophies'), 'Keep the monsters that you beat in battle, to pay Oberon.'),
    ),
    ...when(
      modes.includes('titania'),
      line(cite('avel-titania'), 'Visit Titania to hire a spirit, which helps you once.'),
    ),
    line(cite('avel-backpack'), 'Coins and spare items must fit in your backpack.'),
    ...when(
      !isTransport(state) && state.night === 0,
      line(cite('avel-defence-deadlines'), 'Buy seals, traps and walls while they are on sale.'),
    ),
    ...when(
      state.night > 0,
      line(cite('avel-battle-alone'), 'Heroes fight one at a time, but the damage adds up.'),
    ),
    ...when(
      isQuest(state, 'jump-the-castle') && state.night > 0,
      line(cite('avel-amphioze-lair'), 'You cannot follow the thieves into their lair.'),
    ),
    ...when(
      isQuest(state, 'moon-machines') && state.night > 0,
      line(cite('avel-charging-ends'), 'The machines can no longer be charged.'),
    ),
    ...powerLines(state, 'move'),
  ];
}

function actions(state: State): Button[] {
  return [
    ask('Move', 'move', 'hero'),
    button('Battle', { type: 'fight' }, 'small-monster'),
    ask('Use tile', 'tiles', 'market'),
    ask('Rest', 'rest', 'toughness'),
    ...bossesLeft(state).map((boss) =>
      button(capitalised(bossName(state, boss)), { type: 'fightBoss', boss }, bossPicture(state)),
    ),
    ...when(isTransport(state), ask('Move cart', 'cart', 'cart')),
    button('Shard loaded', { type: 'load' }, 'shard'),
    button('Cart is in!', { type: 'arrive' }, 'workshop'),
    ...ELVES.map((elf) => button(elf, { type: 'meet', elf }, elf.toLowerCase())),
    CLEARED,
  ];
}

function happenings(state: State): Button[] {
  return [
    ...SUPPLIES.map((supply) =>
      button(`I bought a ${supply}`, { type: 'deliver', supply }, SUPPLY_PICTURES[supply]),
    ),
    CHARGED,
    ...bossesLeft(state).map((boss) =>
      button(
        `The ${bossName(state, boss)} is defeated`,
        { type: 'correctDial', boss, toughness: 0 },
        bossPicture(state),
      ),
    ),
    button('I have no toughness left', { type: 'stun' }, 'toughness'),
    ask('I get an item', 'bag', 'bag'),
    ...when(state.heroes.length > 1, ask('We want to swap things', 'give', 'coin')),
    ...when(hasSpirits(state), ask('I call a spirit', 'spirits', 'spirit-heal')),
    ...when(hasOberon(state), ask('I use a magical item', 'magic', 'scepter')),
  ];
}

export const turn: Prompts<'act' | 'explain' | 'charging' | 'stunned'> = {
  act: (now) => ({
    say: `Take ${actionsPerTurn(now.state)} actions.`,
    steps: warnings(now.state),
    teach: tips(now.state),
    asks: isTransport(now.state)
      ? 'Tap for help, and for each shard'
      : 'Tap one if you want help with it',
    choices: actions(now.state),
    happenings: happenings(now.state),
    next: endTurn(now),
  }),
  explain: ({ state }) => ({ ...explain(state), next: back() }),
  charging: ({ state }) => ({
    say: 'Turn the machine up 1 level. Which powers show now?',
    steps: [line(cite('avel-charge-tokens'), 'Discard the monsters that charged it.')],
    teach: [line(cite('avel-powers-replace'), 'A power’s level 2 replaces its level 1.')],
    next: powersForm(state, 'Back to my turn'),
  }),
  stunned: (now) => ({
    say: 'You are stunned!',
    pictures: ['castle'],
    steps: [
      line(cite('avel-stunned'), `Go to the castle, with ${BOX.hero.toughness} toughness again.`),
      line(cite('avel-stunned-item'), 'Lose all your coins, and 1 item that you choose.'),
      line(cite('avel-stunned'), 'Your turn is over.'),
    ],
    teach: when(
      now.state.choice.modes.length > 0,
      line(cite('avel-stunned-keeps'), 'You keep any spirits and trophies.'),
    ),
    choices: [CLEARED],
    happenings: [CHARGED],
    next: endTurn(now),
  }),
};
