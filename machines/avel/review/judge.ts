import { range } from '#machines/core/lists.ts';
import type { Random } from '#machines/core/random.ts';
import type { Judge } from '#machines/core/review/judge.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { Gate } from '../bots/gate.ts';
import type { Move } from '../moves.ts';
import type { QuestId } from '../pieces.ts';
import type { Avel } from '../rules.ts';
import type { State } from '../state.ts';
import type { View } from '../view.ts';
import { costsOf } from './costs.ts';
import { heroesStanding } from './standing.ts';

/** The least loss that is worth telling, in actions. */
const NOTABLE = 0.95;
/** A loss of this much of the chance to hold the castle is what a mistake is about. */
const GATE_RISK = 0.1;

const RULES: Partial<Record<Move['type'], RuleId>> = {
  fight: cite('avel-rewards'),
  rest: cite('avel-rest'),
  buy: cite('avel-marketplace'),
  sell: cite('avel-marketplace'),
  improve: cite('avel-alchemist'),
  forage: cite('avel-wilderness'),
  wish: cite('avel-wishing-lake'),
  wall: cite('avel-walls'),
  seal: cite('avel-seal-effect'),
  trap: cite('avel-trap-damage'),
  drive: cite('avel-cart-move'),
  load: cite('avel-cart-load'),
  trade: cite('avel-oberon-trade'),
  hire: cite('avel-titania-hire'),
  call: cite('avel-spirit-use'),
  drink: cite('avel-elixirs'),
  roll: cite('avel-battle'),
  retreat: cite('avel-stunned'),
  use: cite('avel-equipment-timing'),
  resolve: cite('avel-spell'),
  feel: cite('avel-equipment-slots'),
  take: cite('avel-equipment-slots'),
  upgrade: cite('avel-upgrades'),
  pay: cite('avel-oberon-prices'),
  forfeit: cite('avel-stunned-item'),
  drop: cite('avel-backpack'),
  dropCoin: cite('avel-backpack'),
};

const DEFEATS: Partial<Record<QuestId, RuleId>> = {
  'jump-the-castle': cite('avel-jump-defeat'),
  'moon-machines': cite('avel-machines-defeat'),
};

function ruleBehind(view: View, better: Move, worse: Move): RuleId {
  const gate = view.phase === 'act' ? Gate.of(view) : undefined;
  if (gate && gate.chanceAfter(better) - gate.chanceAfter(worse) > GATE_RISK)
    return DEFEATS[view.choice.quest] ?? cite('avel-defeat');
  if (worse.type === 'endTurn') return cite('avel-actions');
  if (worse.type === 'sell') return cite('avel-items-return');
  const isHunting = better.type === 'move' || better.type === 'fight';
  if (view.night && isHunting) return cite('avel-march');
  return RULES[better.type] ?? cite('avel-move');
}

function redeal(state: State, random: Random): State {
  const { tiles, small, big, magic, spirits, immediate, permanent } = state.hidden;
  const faceDown = random.shuffle(tiles.filter((_, tile) => !state.tiles[tile]));
  return {
    ...state,
    hidden: {
      tiles: tiles.map((kind, tile) => state.tiles[tile] ?? faceDown.pop() ?? kind),
      small: random.shuffle(small),
      big: random.shuffle(big),
      magic: random.shuffle(magic),
      spirits: random.shuffle(spirits),
      immediate: random.shuffle(immediate),
      permanent: random.shuffle(permanent),
    },
  };
}

export const judge: Judge<Avel> = {
  sides: (seats) => [range(seats), []],
  standing({ state }) {
    const heroes = heroesStanding(state);
    return [heroes, 1 - heroes];
  },
  startsAfresh: ({ state }) => !!state.outcome,
  weigh({ view, legal }) {
    const cost = costsOf(view, legal);
    // A slip matters less in a game that is all but decided.
    const heroes = heroesStanding(view);
    const stakes = Math.min(1, 5.5 * heroes * (1 - heroes));
    return cost && ((move) => (-cost(move) * stakes) / NOTABLE);
  },
  rule: ({ view }, better, worse) => ruleBehind(view, better, worse),
  redeal: (state, _seat, random) => redeal(state, random),
};
