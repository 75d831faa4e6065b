import { logged } from '#machines/core/log.ts';
import type { Mode, QuestId } from '../pieces.ts';
import type { Outcome, PublicState, State } from '../state.ts';
import { beast } from './beast.ts';
import { cruelHunters } from './cruel-hunters.ts';
import { jumpTheCastle } from './jump-the-castle.ts';
import type { Module, Quest } from './module.ts';
import { moonMachines } from './moon-machines.ts';
import { moonMonster } from './moon-monster.ts';
import { oberon } from './oberon.ts';
import { preciousTransport } from './precious-transport.ts';
import { spirits } from './spirits.ts';
import { titania } from './titania.ts';

const QUESTS: Record<QuestId, Quest> = {
  beast,
  'moon-monster': moonMonster,
  'jump-the-castle': jumpTheCastle,
  'precious-transport': preciousTransport,
  'moon-machines': moonMachines,
};
const MODES: Record<Mode, Module[]> = {
  oberon: [oberon],
  titania: [spirits, titania],
  'cruel-hunters': [spirits, cruelHunters],
};

export const questOf = ({ choice }: Pick<PublicState, 'choice'>): Quest => QUESTS[choice.quest];

/** The quest and the modes in play, each once. */
export const modulesOf = (state: PublicState): Module[] => [
  ...new Set([questOf(state), ...state.choice.modes.flatMap((mode) => MODES[mode])]),
];

export function outcomeOf(state: Pick<PublicState, 'choice'>, cause: Outcome['cause']): Outcome {
  const won = cause === 'cleared' || cause === 'delivered';
  return { won, rule: questOf(state).rules[won ? 'victory' : 'defeat'], cause };
}

export function endQuest(state: State, cause: Outcome['cause']): State {
  const outcome = outcomeOf(state, cause);
  return logged({ ...state, outcome }, outcome.rule, { type: 'ended', cause });
}
