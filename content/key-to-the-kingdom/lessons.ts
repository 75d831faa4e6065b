import { playLine } from '#machines/core/line.ts';
import { nth } from '#machines/core/lists.ts';
import type { Step } from '#machines/core/match.ts';
import { cite } from '#machines/core/rule-id.ts';
import { fail, pass, type Lesson } from '#machines/core/scene.ts';
import { arrange } from '#machines/key-to-the-kingdom/arrange.ts';
import { atlasOf, faceThatReaches } from '#machines/key-to-the-kingdom/atlas.ts';
import { game, type KeyGame } from '#machines/key-to-the-kingdom/game.ts';
import { GEAR_NAMES } from '#machines/key-to-the-kingdom/names.ts';
import { afterTurn, firstEvent, knightIn } from './judging.ts';
import { die, go } from './moves.ts';
import { goingTo, PAIR, SOLO, turnIsOver } from './widgets/fields.ts';

/** The throw that would get Knight captured where he stands. */
function dangerTo(step: Step<KeyGame>): number | undefined {
  const atlas = atlasOf(step.position.state);
  return faceThatReaches(atlas, atlas.at(knightIn(step).place));
}

const judgeTheft = afterTurn(
  (step) => knightIn(step).holders.includes('ice'),
  'You have the Key. What rivals do is your only clue to what they hold.',
  (step) =>
    firstEvent(step, 'met')
      ? 'You landed on Elf, but took nothing. Pick a holder this time.'
      : 'To steal, your move must end on Elf.',
);

const nearlyHome = arrange({
  adventurers: [{ place: 'b-fork', holders: ['ice', 'temple'] }, { place: 'b-east/b-pool-e/1' }],
  cards: { ice: 'key', temple: 'chalice' },
  throws: [6, 2, 2, 3, 2, 4, 6],
});

const { position: twoThrowsLeft } = playLine(
  game,
  nearlyHome,
  ['start', 'b-east/b-pool-e/3', 'b-east/b-pool-e/5', 'b-pool-n/b-pool-e/2', 'b-pool-n'].flatMap(
    (to) => [die, go(to)],
  ),
);

export const lessons: readonly Lesson<KeyGame>[] = [
  {
    id: 'throw',
    title: 'Your first throw',
    teach:
      'Somewhere in the Kingdom lies the Key. Bring it back to Start with one more Treasure, and you win. Each turn you throw an eight-sided die and move exactly that far. At a fork, you choose.',
    goal: 'Leave Start, and stop beside the Whirlpool.',
    hints: ['Throw, then tap a glowing marker. The Whirlpool is the blue spiral.'],
    rules: [cite('key-goal'), cite('key-turn'), cite('key-first-space'), cite('key-full-count')],
    names: SOLO,
    temptations: [{ label: 'Try to stop early', move: { type: 'move', to: 'b-fork' }, at: 'move' }],
    position: arrange({ adventurers: [{}], throws: [6, 2, 2] }),
    judge: afterTurn(
      (step) => knightIn(step).place === 'b-pool-w',
      'Six spaces, with the long one as the first. The same throw also moved the Demon King: he is next.',
      'A White Dagger ends your move, so take the other fork.',
    ),
  },
  {
    id: 'demon-king',
    title: 'Dodge the Demon King',
    teach:
      'Every turn’s first throw, yours or a rival’s, puts the Demon King on the red space with that number. Anyone on it, or on a pink space beside it, goes to the dungeon.',
    goal: 'Stop on the track, where no throw can get you captured.',
    hints: ['A pink marker shows the throw that would catch you there. Find a gold one.'],
    rules: [cite('key-king-moves'), cite('key-king-captures')],
    names: PAIR,
    position: arrange({
      adventurers: [{ place: 'b-pool-n/b-pool-e/2' }, { place: 'banshee-w/banshee-e/3' }],
      throws: [3, 5],
    }),
    judge: afterTurn(
      (step) => !step.position.state.open && !dangerTo(step),
      'No throw can catch you there. Elf was beside his 3, so your throw jailed her.',
      (step) =>
        step.position.state.open
          ? 'That folded the board. For now, stay on the track.'
          : `A throw of ${dangerTo(step)} would catch you there. Find a space that is neither red nor pink.`,
    ),
  },
  {
    id: 'dungeon',
    title: 'Get out of a dungeon',
    teach:
      'In a dungeon you get one throw a turn, for three turns. A 1 or an 8 frees you. Miss all three, and you pay one Equipment card instead. The other players’ turns are left out here.',
    goal: 'Get out of the dungeon.',
    hints: ['Keep throwing. You cannot pay until you have missed three times.'],
    rules: [cite('key-dungeon-escape'), cite('key-dungeon-penalty'), cite('key-dungeon-leave')],
    names: SOLO,
    temptations: [{ label: 'Try to pay now', move: { type: 'forfeit', gear: 'net' }, at: 'throw' }],
    position: arrange({ adventurers: [{ place: 'banshee-dungeon' }], throws: [3, 4, 6] }),
    judge(step) {
      const paid = firstEvent(step, 'forfeited');
      return (
        paid &&
        pass(
          `Three misses cost you your ${GEAR_NAMES[paid.gear]}. You are out, in the Banshee Towers, but may not take the Treasure there.`,
        )
      );
    },
  },
  {
    id: 'hazard',
    title: 'Cross a hazard',
    teach:
      'A White Dagger stops you, whatever you threw, and you face its hazard at once. The right Equipment card makes the test easier, or buys your way past. The tests here are our own: at your table, read the Hazard Handbook.',
    goal: 'Get past the Wild Boar.',
    hints: ['The Boar is to the south-east. Your throws are poor today, but you do have Food.'],
    rules: [cite('key-white-dagger'), cite('key-hazard-crossed'), cite('key-handbook-wild-boar')],
    names: SOLO,
    position: arrange({ adventurers: [{ place: 'i-south' }], throws: [4, 7, 2, 1, 1] }),
    judge: afterTurn(
      (step) => knightIn(step).place === 'boar-e',
      'Your Food bought the way past, and your turn ends on the far Dagger. The Ring of Stones gives lost Equipment back.',
      (step) =>
        knightIn(step).place === 'boar-w'
          ? 'You threw against it, and lost your Shield. Give up your Food instead.'
          : 'The Wild Boar is the other way, one step to the south-east.',
    ),
  },
  {
    id: 'fight',
    title: 'Fight for Treasure',
    teach:
      'Each of six Key Locations hides one card: the Key, another Treasure, or the Cobra. Stop on one of its Black Daggers, with any throw that reaches it, and fight a Monster card. Win, and you look at your prize in secret.',
    goal: 'Take the Treasure of the Banshee Towers.',
    hints: ['Tap the crossed swords. You may give up the rest of your throw to fight.'],
    rules: [
      cite('key-black-dagger'),
      cite('key-fight'),
      cite('key-fight-won'),
      cite('key-fight-lost'),
    ],
    names: SOLO,
    position: arrange({
      adventurers: [{ place: 'b-east/b-pool-e/1' }],
      cards: { banshee: 'crown' },
      monsters: ['demonic-dwarf'],
      throws: [6, 6, 4, 1],
    }),
    judge: afterTurn(
      (step) => knightIn(step).holders.length > 0,
      'The Crown of Glory is yours. Had you lost, you would have thrown again and retreated.',
      'To go in, stop at the Black Dagger and fight.',
    ),
  },
  {
    id: 'steal',
    title: 'Steal the Key',
    teach:
      'Land exactly on a rival and you may take one holder, without looking inside first. Then you throw again to get away. Elf has hurried for home ever since she left the Ice Palace.',
    goal: 'Steal the Key from Elf.',
    hints: ['Tap the red marker on Elf.', 'Each holder is named for the place where it was won.'],
    rules: [cite('key-steal'), cite('key-steal-choice'), cite('key-escape-throw')],
    names: PAIR,
    position: arrange({
      adventurers: [
        { place: 'b-pool-n' },
        { place: 'b-fork/b-pool-w/1', holders: ['temple', 'ice'] },
      ],
      cards: { ice: 'key', temple: 'chalice' },
      throws: [4, 2, 6, 6],
    }),
    judge(step) {
      const holder = firstEvent(step, 'stole')?.holder;
      return holder === 'temple'
        ? fail(
            'That holder had the Chalice. Elf turned for home after the Ice Palace, so try that one.',
          )
        : judgeTheft(step);
    },
  },
  {
    id: 'whirlpool',
    title: 'Fold the Kingdom',
    teach:
      'Four of the six Worlds are inside the folded board. Land exactly in a Whirlpool to open it, or to close it again. In our game, the fold sweeps everyone else away.',
    goal: 'Open the board.',
    hints: ['One way in takes two steps, and another three. Tap the marker on the blue spiral.'],
    rules: [
      cite('key-whirlpool'),
      cite('key-worlds'),
      cite('key-whirlpool-entry'),
      cite('key-handbook-fold'),
    ],
    names: PAIR,
    position: arrange({
      adventurers: [{ place: 'b-pool-n/b-pool-e/2' }, { place: 'i-north' }],
      throws: [3, 2],
    }),
    judge: afterTurn(
      ({ position }) => position.state.open,
      'Four new Worlds, and Elf is in a dungeon. Start is folded away, so close the board before you go home.',
      'The board is still shut. End your move in the Whirlpool itself.',
    ),
  },
  {
    id: 'deep-magic',
    title: 'Keep the board shut',
    teach:
      'Here you play Elf, who has a Deep Magic card from the Ring of Stones. It works once, on a rival’s turn: when they jump into a Whirlpool to open the board.',
    goal: 'Stop Knight opening the board.',
    hints: ['Wait for Knight to jump, then play your card.'],
    rules: [cite('key-deep-magic'), cite('key-deep-magic-timing'), cite('key-whirlpool-trapped')],
    names: PAIR,
    seats: [1],
    position: arrange({
      adventurers: [{ place: 'b-fork/b-pool-w/1' }, { place: 'b-east', magic: 'held' }],
      throws: [2, 5],
    }),
    reply: (_step, legal) => goingTo(legal, 'b-pool'),
    judge(step) {
      if (!turnIsOver(step)) return undefined;
      return step.position.state.open
        ? fail(
            'You kept your card, and the board opened. Deep Magic must be played before the fold.',
          )
        : pass(
            'The board stays shut, and Knight is trapped. He needs a 1 or an 8, or must wait out three turns.',
          );
    },
  },
  {
    id: 'cobra',
    title: 'Lose the Cobra',
    teach:
      'You hold the Key and the Chalice, but the Cobra too. While you carry it, reaching Start wins nothing. It has to be left at the Snake Pit.',
    goal: 'Get rid of the Cobra.',
    hints: ['The Snake Pit is in the south, where the two Worlds meet.'],
    rules: [cite('key-cobra'), cite('key-cobra-discard'), cite('key-cobra-not-treasure')],
    names: SOLO,
    position: arrange({
      adventurers: [{ place: 'b-pool-e', holders: ['ice', 'temple', 'tower'] }],
      cards: { ice: 'key', temple: 'chalice', tower: 'cobra' },
      throws: [6, 4, 7],
    }),
    judge(step) {
      if (step.position.state.banished)
        return pass(
          'The Cobra is gone: by our ruling, stopping there is enough. Now only the road home is left.',
        );
      return turnIsOver(step)
        ? fail('You still have the Cobra. Stop on a White Dagger of the Snake Pit.')
        : undefined;
    },
  },
  {
    id: 'win',
    title: 'Carry the Key home',
    teach:
      'Reach Start with the Key and a second Treasure, and you win. By our ruling, you need no exact throw.',
    goal: 'Win the game.',
    hints: ['Start is the grey gateway in the south-west.'],
    rules: [cite('key-win'), cite('key-start-exact')],
    names: PAIR,
    position: nearlyHome,
    judge: afterTurn(
      ({ position }) => position.state.winner === 0,
      'You are Supreme Custodian of the Key, with two steps to spare.',
      'Start was four steps away, and any throw that reaches it will do.',
    ),
  },
  {
    id: 'escape',
    title: 'Flee the Kingdom',
    teach:
      'Once somebody wins, everyone else has six throws to reach Start before the door is locked. Knight has won, and here you play Elf, who has used four of hers.',
    goal: 'Get Elf out in two throws.',
    hints: ['Start is the grey gateway in the south-west. Head for it with both throws.'],
    rules: [cite('key-flee'), cite('key-flee-throws')],
    names: PAIR,
    seats: [1],
    position: twoThrowsLeft,
    judge({ position }) {
      const { fate } = nth(position.state.adventurers, 1);
      if (fate === 'inside') return undefined;
      return fate === 'safe'
        ? pass('Elf is out, on her last throw. You are ready to play.')
        : fail(
            'Her six throws are gone, and Elf is locked in for ever. Head for Start with both throws.',
          );
    },
  },
];
