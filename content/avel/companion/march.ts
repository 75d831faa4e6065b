// The end of each round after the Black Moon.
import { groupBy } from 'es-toolkit/array';
import { BOX } from '#machines/avel/box.ts';
import { bossesLeft, damageFrom, hasThreeBosses } from '#machines/avel/companion/bosses.ts';
import { lastOnSale } from '#machines/avel/companion/moon.ts';
import type { Report } from '#machines/avel/companion/reports.ts';
import { isQuest, type State } from '#machines/avel/companion/state.ts';
import { questOf } from '#machines/avel/modules/index.ts';
import { nth } from '#machines/core/lists.ts';
import { cite } from '#machines/core/rule-id.ts';
import { capitalised, listed } from '#machines/core/words.ts';
import type { Prompt } from '#src/companion/guide.ts';
import { bossName, questPicture } from './names.ts';
import { button, CLEARED, counted, line, next, nextRound, when } from './parts.ts';
import type { Button, Now, Prompts } from './parts.ts';
import { powerLines, powersForm } from './powers.ts';
import { keeper, offSale } from './round.ts';

const ESCAPED = button('A thief reached its lair', { type: 'escape' }, 'hideout');

/** "Price 3 or 5: 2 green and 1 orange. …" */
const TRAP_DICE = Object.entries(groupBy(BOX.traps, ({ dice }) => counted(dice)))
  .map(
    ([dice, traps]) =>
      `Price ${listed(
        traps.map(({ price }) => price),
        'or',
      )}: ${dice}.`,
  )
  .join(' ');

const inCastle = (who: string): Button =>
  button(`${who} got into the castle`, { type: 'enterCastle' }, 'castle');

const trapButtons = (state: State): Button[] =>
  bossesLeft(state).map((boss) =>
    button(`${capitalised(bossName(state, boss))} on a trap`, { type: 'trap', boss }, 'trap-3'),
  );

/** The Moon Monster and the dugbeetles have more to do once they have moved. */
function afterBosses(now: Now): Button {
  const { state } = now;
  const actsAgain = isQuest(state, 'moon-monster') || isQuest(state, 'moon-machines');
  return actsAgain && bossesLeft(state).length > 0 ? next('Done') : nextRound(now);
}

function bossMove(state: State): Omit<Prompt<Report>, 'next'> {
  if (isQuest(state, 'moon-machines'))
    return {
      say: 'Move each dugbeetle 1 tile towards its machine.',
      steps: [
        line(cite('avel-dugbeetle-move'), 'It stops on the tile that its machine’s arrow shows.'),
      ],
      teach: [
        line(cite('avel-dugbeetle-castle'), 'Dugbeetles ignore walls and the castle.'),
        line(cite('avel-machines-traps'), 'Two on one trap? You choose which it hits.'),
      ],
    };
  if (!hasThreeBosses(state))
    return {
      say: `Move the ${bossName(state, 0)}.`,
      steps: [
        line(cite('avel-march'), 'It goes 1 tile nearer the castle.'),
        line(cite('avel-beast-walls'), 'Walls in its way? It breaks them all, and stays put.'),
      ],
      choices: [inCastle(`The ${bossName(state, 0)}`)],
    };
  if (state.night === 1)
    return {
      say: 'The thieves run out of the castle!',
      steps: [
        line(
          cite('avel-amphioze-first-move'),
          'Brown goes to the 1-lair tile, blue to the marketplace, green to the 2-lair tile.',
        ),
      ],
      teach: [line(cite('avel-jump-walls'), 'Walls do not stop them.')],
    };
  return {
    say: 'Move the thieves towards their lair.',
    steps: [
      line(cite('avel-amphioze-speed'), 'Each goes 1 tile, by a shortest way.'),
      line(cite('avel-amphioze-move'), 'The nearest goes first. They keep apart if they can.'),
    ],
    teach: [line(cite('avel-jump-trap-several'), 'Two on one trap? You choose which it hits.')],
    choices: [ESCAPED],
  };
}

export const march: Prompts<'monstersMove' | 'bossesMove' | 'trap' | 'sprung' | 'drain'> = {
  monstersMove: (now) => ({
    who: keeper(now),
    say: 'Move every monster 1 tile nearer the castle.',
    steps: [
      ...powerLines(now.state, 'heal'),
      line(cite('avel-march'), 'Small ones first, then big ones. No boss yet.'),
      line(cite('avel-walls'), 'A wall in its way? It breaks 1 wall, and stays put.'),
      ...lastOnSale(now.state).map(offSale),
    ],
    teach: [line(cite('avel-march-ties'), `Two ways as short? ${nth(now.names, 0)} chooses.`)],
    choices: [inCastle('A monster'), CLEARED],
    next: bossesLeft(now.state).length > 0 ? next('Done') : nextRound(now),
  }),
  bossesMove(now) {
    const { choices = [], ...move } = bossMove(now.state);
    return {
      who: keeper(now),
      ...move,
      pictures: [questPicture(now.state)],
      choices: [...choices, ...trapButtons(now.state)],
      next: afterBosses(now),
    };
  },
  trap: (now) => ({
    who: keeper(now),
    say: 'Roll the trap’s dice.',
    steps: [line(cite('avel-trap-damage'), TRAP_DICE)],
    next: {
      label: 'That is the roll',
      fields: [
        {
          id: 'trap',
          label: 'Its price',
          min: 0,
          max: BOX.traps.length - 1,
          words: BOX.traps.map(({ price }) => String(price)),
        },
        {
          id: 'attacks',
          label: 'Attacks rolled',
          picture: 'attack',
          min: 0,
          max: Math.max(...BOX.traps.map(({ dice }) => dice.length)),
        },
      ],
      report: (answer) => ({ type: 'spring', trap: answer('trap'), attacks: answer('attacks') }),
      outcome: (answer) => `The trap deals ${damageFrom(answer('trap'), answer('attacks'))}.`,
    },
  }),
  sprung(now) {
    const { state } = now;
    const [name, left] = [bossName(state, state.trapped), nth(state.dials, state.trapped)];
    return {
      who: keeper(now),
      say: left > 0 ? `Turn the ${name}’s dial to ${left}.` : `The trap defeats the ${name}!`,
      steps: [
        line(cite('avel-trap-damage'), 'Take the trap off the map.'),
        ...when(left === 0, line(questOf(state).rules.battle, 'Take the figure off too.')),
      ],
      choices: [CLEARED],
      happenings: when(hasThreeBosses(state), ...trapButtons(state), ESCAPED),
      next: afterBosses(now),
    };
  },
  drain: (now) => ({
    who: keeper(now),
    say: 'Is a dugbeetle at its machine?',
    steps: [
      line(cite('avel-dugbeetle-drain'), 'Turn that machine down 1 level, even if it just came.'),
      line(cite('avel-power-lost'), 'Mark any power that no longer shows.'),
    ],
    happenings: [button('A shard fell out of its machine', { type: 'breakMachine' }, 'machine')],
    next: powersForm(now.state, nextRound(now).label),
  }),
};
