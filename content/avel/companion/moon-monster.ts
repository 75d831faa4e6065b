import { BOX } from '#machines/avel/box.ts';
import type { State } from '#machines/avel/companion/state.ts';
import { allySize, EFFECT_RULES } from '#machines/avel/modules/moon-monster.ts';
import { IMMEDIATE_EFFECTS, PERMANENT_EFFECTS } from '#machines/avel/pieces.ts';
import { defined } from '#machines/core/defined.ts';
import { nth } from '#machines/core/lists.ts';
import { cite } from '#machines/core/rule-id.ts';
import type { Dial, Line } from '#src/companion/guide.ts';
import { line, nextRound, when, type Prompts } from './parts.ts';

type Pair = NonNullable<State['pair']>;

const PAIRS = BOX.moonMonster.immediate.length;

const IMMEDIATE: Record<Pair['immediate'], { name: string; picture: string }> = {
  spitting: { name: 'Spitting', picture: 'spitting' },
  thunder: { name: 'Thunderous', picture: 'thunderous' },
  deceit: { name: 'Deceitful', picture: 'deceitful' },
  ally: { name: 'Ally', picture: 'ally' },
};

const PERMANENT: Record<Pair['permanent'], { name: string; effect: Line }> = {
  noArms: {
    name: 'No weapon, shield',
    effect: line(
      cite('avel-no-weapons-dice'),
      'Your weapon and shield give nothing, not even dice.',
    ),
  },
  scales: {
    name: 'Blocks 1',
    effect: line(cite('avel-cancel-attack'), 'It blocks 1 more attack. The phone adds that.'),
  },
  fewerColoured: {
    name: 'Fewer colours',
    effect: line(
      cite('avel-fewer-coloured-dice-each'),
      'Roll 1 yellow, 1 blue and 1 orange fewer.',
    ),
  },
  spikes: {
    name: 'Hits 1 more',
    effect: line(cite('avel-extra-attack'), 'It has 1 more attack. The phone adds that.'),
  },
  noElixirs: {
    name: 'No elixirs',
    effect: line(cite('avel-no-elixirs'), 'You cannot use elixirs.'),
  },
  fewerGreen: {
    name: 'Fewer green',
    effect: line(cite('avel-fewer-green-dice'), 'Roll 1 green die fewer.'),
  },
};

export const PERMANENT_DIAL: Dial = {
  label: 'Permanent effect',
  min: 0,
  max: PERMANENT_EFFECTS.length - 1,
  words: PERMANENT_EFFECTS.map((effect) => PERMANENT[effect].name),
};

export const permanentEffect = ({ pair }: State): Line[] =>
  pair ? [PERMANENT[pair.permanent].effect] : [];

function attack(state: State, effect: Pair['immediate']): string {
  return {
    spitting: 'Heroes on its tile, or the way the token points, lose 1 toughness.',
    thunder: 'Heroes on its tile, or next to it, lose 1 toughness.',
    deceit: 'The nearest hero loses 1 toughness. In a tie, they all do.',
    ally: `Put a new ${allySize(state)} monster on its tile, face up.`,
  }[effect];
}

export const moonMonster: Prompts<'tokens' | 'immediateEffect'> = {
  tokens: ({ state: { night } }) => ({
    who: 'The Moon Monster',
    say: night === 1 ? 'Draw a token from each pile.' : 'Swap both tokens for new ones.',
    steps: [
      night > 1 && (night - 1) % PAIRS === 0
        ? line(cite('avel-moon-monster-reshuffle'), 'Shuffle each type into a new pile first.')
        : line(cite('avel-immediate-effects'), 'The rulebook shows their signs, from page 4.'),
    ],
    next: {
      label: 'Those are the two',
      fields: [
        {
          id: 'immediate',
          label: 'Immediate effect',
          min: 0,
          max: IMMEDIATE_EFFECTS.length - 1,
          words: IMMEDIATE_EFFECTS.map((effect) => IMMEDIATE[effect].name),
        },
        { id: 'permanent', ...PERMANENT_DIAL },
      ],
      report: (answer) => ({
        type: 'readTokens',
        immediate: nth(IMMEDIATE_EFFECTS, answer('immediate')),
        permanent: nth(PERMANENT_EFFECTS, answer('permanent')),
      }),
    },
  }),
  immediateEffect(now) {
    const { immediate } = defined(now.state.pair);
    return {
      who: 'The Moon Monster',
      say: `${IMMEDIATE[immediate].name}!`,
      pictures: [IMMEDIATE[immediate].picture],
      steps: [line(EFFECT_RULES[immediate], attack(now.state, immediate))],
      teach: [
        ...when(
          immediate === 'spitting',
          line(cite('avel-spitting-direction'), 'Hold the token’s bottom towards the castle side.'),
          line(cite('avel-spitting-range'), 'It hits the whole line, to the edge of the map.'),
        ),
        ...when(
          immediate !== 'ally',
          line(
            cite('avel-effect-stuns'),
            'Nothing blocks this. At 0, go to the castle, heal, and lose your coins and 1 item.',
          ),
        ),
      ],
      next: nextRound(now),
    };
  },
};
