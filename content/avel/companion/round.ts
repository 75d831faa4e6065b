// The end of a round, up to the night on which the Black Moon rises.
import { BOX } from '#machines/avel/box.ts';
import { hasThreeBosses } from '#machines/avel/companion/bosses.ts';
import { justOffSale } from '#machines/avel/companion/moon.ts';
import { MOST } from '#machines/avel/companion/reports.ts';
import { isQuest, type State } from '#machines/avel/companion/state.ts';
import { forPlayers } from '#machines/avel/lookups.ts';
import { questOf } from '#machines/avel/modules/index.ts';
import { tileName } from '#machines/avel/names.ts';
import type { Supply } from '#machines/avel/pieces.ts';
import { defined } from '#machines/core/defined.ts';
import { nth } from '#machines/core/lists.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { capitalised, plural } from '#machines/core/words.ts';
import type { Line } from '#src/companion/guide.ts';
import { bossName, CRATER_NAMES, QUEST_NAMES, questPicture, SUPPLY_PICTURES } from './names.ts';
import { counted, line, next, nextRound, when, type Now, type Prompts } from './parts.ts';
import { powerLines } from './powers.ts';

/** Who runs the end of a round. */
export const keeper = ({ names }: Now): string =>
  names.length > 1 ? 'Coat of arms holder' : nth(names, 0);

export const offSale = (supply: Supply): Line =>
  line(
    supply === 'wall' ? cite('avel-defence-deadlines') : cite('avel-deadline-spaces'),
    `${capitalised(supply)}s go off sale. Box any that nobody bought.`,
    SUPPLY_PICTURES[supply],
  );

const withChores = (state: State, ...steps: Line[]): Line[] => [
  ...powerLines(state, 'heal'),
  ...steps,
  ...justOffSale(state).map(offSale),
];

const arrivalRule = (state: State): RuleId => defined(questOf(state).bosses).rule;

function craterSteps(state: State): Line[] {
  const { difficulty } = state.choice;
  const { monsters, landing } = BOX.craters[difficulty];
  const sizes = forPlayers(state, monsters);
  const brings = `${counted(sizes) || 'no'} ${sizes.length === 1 ? 'monster' : 'monsters'}`;
  const places = Object.entries(landing).map(
    ([face, tile]) => `${capitalised(face)}: ${tileName(tile)}.`,
  );
  return [
    line(cite('avel-crater-monsters'), `The ${CRATER_NAMES[difficulty]} crater brings ${brings}.`),
    ...when(
      sizes.length > 0,
      line(cite('avel-crater-landing'), `Roll a black die for each. ${places.join(' ')}`),
    ),
  ];
}

function dialStep(state: State): Line {
  const toughness = nth(state.dials, 0);
  if (isQuest(state, 'beast'))
    return line(cite('avel-beast-toughness'), `Set its dial to ${toughness}.`);
  const dials = hasThreeBosses(state) ? 'each dial' : 'the Beast’s dial';
  return line(arrivalRule(state), `Set ${dials} to ${toughness}. Wrong number? Tap Undo.`);
}

type Phases = 'refill' | 'heal' | 'revealMap' | 'crater' | 'toughness' | 'bossesAppear';

export const round: Prompts<Phases> = {
  refill: (now) => ({
    who: keeper(now),
    say: 'Move the astrolabe 1 space. Monsters!',
    pictures: ['space-refill'],
    steps: withChores(
      now.state,
      line(cite('avel-round-end'), 'Put a new monster on each empty, face-up lair.'),
    ),
    teach: [
      line(cite('avel-refill'), 'Skip a tile that still has a monster.'),
      line(cite('avel-seal-effect'), 'Skip a lair with a seal.'),
      line(cite('avel-monster-pile-empty'), 'Pile empty? Shuffle its discards.'),
    ],
    next: nextRound(now),
  }),
  heal: (now) => ({
    who: keeper(now),
    say: 'Move the astrolabe 1 space. Heal!',
    pictures: ['space-heal'],
    steps: withChores(
      now.state,
      line(
        cite('avel-round-end'),
        `Every hero gets 1 toughness back, up to ${BOX.hero.toughness}.`,
      ),
    ),
    next: nextRound(now),
  }),
  revealMap: (now) => ({
    who: keeper(now),
    say: 'Move the astrolabe. The Black Moon rises!',
    pictures: ['black-moon'],
    steps: withChores(
      now.state,
      line(cite('avel-black-moon'), 'Turn every tile face up.'),
      line(cite('avel-black-moon-lairs'), 'Put a monster on each lair that you turn up.'),
    ),
    next: next('Done'),
  }),
  crater: (now) => ({
    who: keeper(now),
    say: 'Turn the crater over.',
    pictures: ['crater'],
    steps: craterSteps(now.state),
    next: next('Done'),
  }),
  toughness({ state, names }) {
    const { quest } = state.choice;
    const boss = hasThreeBosses(state) ? `each ${questPicture(state)}` : 'the Moon Monster';
    const fallback = hasThreeBosses(state) ? '' : ' If it has none, use the Beast’s.';
    return {
      who: 'Look in the rulebook',
      say: `How tough is ${boss}?`,
      pictures: [questPicture(state)],
      steps: [
        line(
          arrivalRule(state),
          `Find the number for ${plural(names.length, 'player')} under ${QUEST_NAMES[quest]}, “Gameplay”.${fallback}`,
        ),
      ],
      next: {
        label: 'That is what it says',
        remember: `toughness-${quest}-${names.length}`,
        fields: [{ id: 'toughness', label: 'Toughness', picture: 'toughness', min: 1, max: MOST }],
        report: (answer) => ({ type: 'readToughness', toughness: answer('toughness') }),
      },
    };
  },
  bossesAppear(now) {
    const { state } = now;
    const [bosses, come, them] = hasThreeBosses(state)
      ? [`${questPicture(state)}s`, 'come', 'all 3']
      : [bossName(state, 0), 'comes', 'it'];
    const tile = isQuest(state, 'jump-the-castle') ? 'the castle' : 'the crater’s tile';
    return {
      who: keeper(now),
      say: `Here ${come} the ${bosses}!`,
      pictures: [questPicture(state)],
      steps: [line(arrivalRule(state), `Stand ${them} on ${tile}.`), dialStep(state)],
      teach: [line(cite('avel-boss-first-move'), 'Nothing marches until you have all had a turn.')],
      next: isQuest(state, 'moon-monster') ? next('Done') : nextRound(now),
    };
  },
};
