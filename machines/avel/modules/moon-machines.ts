import { defined } from '#machines/core/defined.ts';
import { nth } from '#machines/core/lists.ts';
import { logged } from '#machines/core/log.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { healAll } from '../heroes.ts';
import { colourOf, craterOf, forPlayers, planOf } from '../lookups.ts';
import { bossTrio } from '../monsters.ts';
import { strengthOf } from '../moon-powers.ts';
import { POWERS, type Colour } from '../pieces.ts';
import type { Machine, PublicState, State } from '../state.ts';
import type { ClaimTask, Quest } from './module.ts';

const machineOf = ({ machines }: PublicState, colour: Colour): Machine => defined(machines)[colour];

const withMachine = (state: State, colour: Colour, change: Partial<Machine>): State => ({
  ...state,
  machines: { ...defined(state.machines), [colour]: { ...machineOf(state, colour), ...change } },
});

function turnDial(state: State, colour: Colour, type: 'charged' | 'drained', rule: RuleId): State {
  const level = machineOf(state, colour).level + (type === 'charged' ? 1 : -1);
  const next = logged(withMachine(state, colour, { level }), rule, { type, colour, level });
  const power = POWERS.find((each) => strengthOf(next, each) !== strengthOf(state, each));
  if (!power) return next;
  const why = type === 'charged' ? cite('avel-moon-powers') : cite('avel-power-lost');
  return logged(next, why, { type: 'power', power, strength: strengthOf(next, power) });
}

function charge(state: State, { token, by }: ClaimTask): State {
  const { colour, name } = nth(state.components.monsters, token);
  const tokens = [...machineOf(state, colour).tokens, token];
  const rule = by === 'battle' ? cite('avel-charging') : cite('avel-charge-ranged');
  const fed = logged(state, rule, { type: 'fed', colour, enemy: name });
  if (tokens.length < forPlayers(state, state.components.machines.cost))
    return withMachine(fed, colour, { tokens });
  const spent = withMachine({ ...fed, discards: [...state.discards, ...tokens] }, colour, {
    tokens: [],
  });
  return turnDial(spent, colour, 'charged', cite('avel-charging'));
}

/** The colours of the machines that have their own dugbeetle beside them. */
export const underAttack = ({ enemies }: PublicState): Colour[] =>
  enemies.filter(({ kind, tile, goal }) => kind === 'dugbeetle' && tile === goal).map(colourOf);

export const drainMachines = (state: State): State =>
  underAttack(state).reduce(
    (next, colour) => turnDial(next, colour, 'drained', cite('avel-dugbeetle-drain')),
    state,
  );

export const machineBreaks = (state: PublicState): boolean =>
  underAttack(state).some((colour) => machineOf(state, colour).level <= 0);

export const healByMoonPower = (state: State): State =>
  healAll(state, strengthOf(state, 'heal'), cite('avel-power-heal'));

export const moonMachines: Quest = {
  rules: {
    goal: cite('avel-machines'),
    setup: cite('avel-machines-setup'),
    round: cite('avel-machines-round'),
    bossMove: cite('avel-dugbeetle-move'),
    battle: cite('avel-dugbeetle-battle'),
    sharedTile: cite('avel-dugbeetle-shared-tile'),
    traps: cite('avel-machines-traps'),
    walls: cite('avel-machines-walls'),
    victory: cite('avel-machines-victory'),
    defeat: cite('avel-machines-defeat'),
  },
  setUp(state) {
    const level = forPlayers(state, state.components.machines.start);
    const marks = defined(planOf(state).marks);
    const machine = (mark: number): Machine => ({ tile: nth(marks, mark), level, tokens: [] });
    return { ...state, machines: { blue: machine(0), brown: machine(1), green: machine(2) } };
  },
  tokenUse: {
    as: 'charge',
    declines(state, { token }) {
      if (state.night > 0) return cite('avel-charging-ends');
      const { level } = machineOf(state, nth(state.components.monsters, token).colour);
      return level < state.components.machines.secondPower
        ? undefined
        : cite('avel-charge-maximum');
    },
    take: charge,
  },
  extraSteps: (state) => strengthOf(state, 'move'),
  aids(state) {
    const count = strengthOf(state, 'reroll');
    const trick = { kind: 'reroll', count } as const;
    return count > 0 ? [{ source: 'Moon power', rule: cite('avel-power-reroll'), trick }] : [];
  },
  hasCrater: true,
  bosses: {
    rule: cite('avel-dugbeetles-appear'),
    figures: (state) =>
      bossTrio(state, 'dugbeetle', craterOf(state), (colour) => machineOf(state, colour).tile),
  },
  stepRule: (_state, arrives) =>
    arrives ? cite('avel-machine-adjacent') : cite('avel-dugbeetle-move'),
};
