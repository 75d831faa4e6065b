import { BOX } from '#machines/avel/box.ts';
import { damageOf, enemyPool, type Tally } from '#machines/avel/clash.ts';
import { battleOf, bossIsDown, symbolsIn } from '#machines/avel/companion/battle.ts';
import { MOST, type Report } from '#machines/avel/companion/reports.ts';
import { isQuest, type State } from '#machines/avel/companion/state.ts';
import { questOf } from '#machines/avel/modules/index.ts';
import { CLASHES } from '#machines/avel/pieces.ts';
import { nth, range } from '#machines/core/lists.ts';
import { cite } from '#machines/core/rule-id.ts';
import type { Form, Line } from '#src/companion/guide.ts';
import { pickOne } from '#src/companion/phrases.ts';
import { permanentEffect } from './moon-monster.ts';
import { bossName } from './names.ts';
import { ask, back, button, CLEARED, counted, hasOberon, isCharging } from './parts.ts';
import { answersFor, line, next, when, type Prompts } from './parts.ts';
import { powerLines } from './powers.ts';
import { CHARGED } from './topics.ts';

const SYMBOLS: readonly { id: keyof Tally; label: string; picture: string }[] = [
  { id: 'attack', label: 'My attacks', picture: 'attack' },
  { id: 'defence', label: 'My defences', picture: 'defence' },
  { id: 'spell', label: 'My spells', picture: 'spell' },
  { id: 'threat', label: 'Its attacks', picture: 'monster-attack' },
  { id: 'block', label: 'Its defences', picture: 'monster-defence' },
];

const DEFEATED = button('It is defeated', { type: 'defeat' }, 'attack');
const STUNNED = button('I am at 0 toughness', { type: 'stun' }, 'toughness');

const isBoss = (state: State): boolean => battleOf(state).boss !== null;

function enemyName(state: State): string {
  const { boss } = battleOf(state);
  return boss === null ? 'monster' : bossName(state, boss);
}

const damageText = ({ dealt, taken }: { dealt: number; taken: number }): string =>
  `You deal ${dealt}, and lose ${taken}.`;

function enemyDice(state: State): Line {
  if (!isBoss(state)) return line(cite('avel-battle-dice'), 'It rolls the dice on its token.');
  const { battle } = questOf(state).rules;
  if (isQuest(state, 'beast'))
    return line(battle, `It rolls ${counted(enemyPool(BOX.beast))}, and is every colour.`);
  return isQuest(state, 'moon-monster')
    ? line(battle, 'Its two tokens show its dice and its colours.')
    : line(battle, 'Its figure shows its dice.');
}

function clashForm(state: State): Form<Report> {
  const ids = SYMBOLS.map(({ id }) => id);
  return {
    label: 'That is the roll',
    fields: SYMBOLS.map((symbol) => ({ ...symbol, min: 0, max: MOST })),
    report: (answer) => ({ type: 'roll', dice: answersFor(ids, answer) }),
    outcome(answer) {
      const symbols = symbolsIn(state, answersFor(ids, answer));
      return symbols.spell > 0
        ? 'You choose for your spells next.'
        : damageText(damageOf(symbols, 0));
    },
  };
}

function marking(state: State): Line[] {
  const { boss, dealt, taken } = battleOf(state);
  const onEnemy =
    boss === null
      ? line(cite('avel-damage-stays'), `Put ${dealt} damage on the monster. It stays there.`)
      : line(questOf(state).rules.battle, `Turn its dial to ${nth(state.dials, boss)}.`);
  return [
    ...when(dealt > 0, onEnemy),
    ...when(taken > 0, line(cite('avel-damage'), `Take ${taken} toughness off your hero.`)),
  ];
}

function tokenUse(state: State): Line {
  if (isCharging(state))
    return hasOberon(state)
      ? line(
          cite('avel-charge-or-trophy'),
          'Keep it as a trophy, or put it by its colour’s machine.',
        )
      : line(cite('avel-charging'), 'Put it by the machine of its colour.');
  return hasOberon(state)
    ? line(cite('avel-trophies'), 'Keep it by your board, as a trophy.')
    : line(cite('avel-monster-pile-empty'), 'Put it with the discards.');
}

function spoils(state: State): Line[] {
  if (isBoss(state)) return [line(questOf(state).rules.battle, 'Take its figure off the map.')];
  return [
    line(cite('avel-rewards'), 'Take the reward on its token.'),
    ...when(
      state.choice.modes.includes('cruel-hunters'),
      line(cite('avel-hunter-reward'), 'A cruel hunter? Take the top spirit too.'),
    ),
    tokenUse(state),
  ];
}

export const battle: Prompts<'ready' | 'clash' | 'spells' | 'damage' | 'defeated'> = {
  ready: ({ state }) => ({
    say: `Battle the ${enemyName(state)}!`,
    steps: [
      line(cite('avel-battle-dice'), 'Take 2 green dice, and any from your items.'),
      enemyDice(state),
      ...(isBoss(state) ? permanentEffect(state) : []),
      ...powerLines(state, 'reroll'),
      ...when(
        state.shards > 0,
        line(cite('avel-cart-reroll'), 'By the cart, a shard of its colour rerolls 1 green die.'),
      ),
    ],
    teach: [
      line(cite('avel-battle'), `One action gives up to ${CLASHES} rolls, called clashes.`),
      line(cite('avel-equipment-timing'), 'An item’s reroll or extra symbol works once a battle.'),
      line(cite('avel-elixirs'), 'Drink an elixir now, for an extra die all battle.'),
      ...when(
        state.heroes.length > 1,
        line(cite('avel-who-rolls'), 'The player on your right rolls for the monster.'),
      ),
      line(
        cite('avel-big-monster-penalties'),
        'A big monster’s token shows what it takes from you.',
      ),
    ],
    happenings: [DEFEATED, back('The battle is over')],
    next: next('Roll'),
  }),
  clash: ({ state }) => ({
    say: `Clash ${battleOf(state).clash + 1}: roll, and count.`,
    happenings: [back('The battle is over')],
    next: clashForm(state),
  }),
  spells({ state }) {
    const { rolled } = battleOf(state);
    return {
      say: 'A spell! Which do you want?',
      pictures: ['spell'],
      steps: [line(cite('avel-spell'), 'Each spell is an attack or a defence.')],
      ...pickOne(
        range(rolled.spell + 1).map((spells) =>
          button(damageText(damageOf(rolled, spells)), {
            type: 'guard',
            spells,
          }),
        ),
      ),
    };
  },
  damage({ state }) {
    const { clash, dealt, taken } = battleOf(state);
    const goesOn = clash < CLASHES ? `Clash ${clash + 1}` : 'End the battle';
    return {
      say: damageText({ dealt, taken }),
      steps: marking(state),
      teach: [
        line(cite('avel-damage'), 'Each defence stops 1 of the other side’s attacks.'),
        ...when(
          !isBoss(state),
          line(cite('avel-damage-stays'), 'It is defeated when its damage matches its toughness.'),
        ),
      ],
      choices: bossIsDown(state)
        ? []
        : [
            ...when(!isBoss(state) && dealt > 0, DEFEATED),
            ...when(taken > 0, STUNNED),
            ...when(clash < CLASHES, back('Stop fighting')),
          ],
      next: next(bossIsDown(state) ? 'It is defeated!' : goesOn),
    };
  },
  defeated: ({ state }) => ({
    say: `The ${enemyName(state)} is defeated!`,
    steps: spoils(state),
    teach: when(
      battleOf(state).taken > 0,
      line(cite('avel-simultaneous-damage'), 'Its last attacks still hurt you.'),
    ),
    choices: [
      CLEARED,
      CHARGED,
      ...when(battleOf(state).taken > 0, STUNNED),
      ...when(!isBoss(state), ask('I get an item', 'bag', 'bag')),
    ],
    next: back(),
  }),
};
