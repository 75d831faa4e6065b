import type { Refusal } from '#machines/core/game.ts';
import type { RuleId } from '#machines/core/rule-id.ts';
import type { Monster } from '../components.ts';
import type { Supply } from '../pieces.ts';
import type { Aid, Enemy, PublicState, State, Task } from '../state.ts';

export type ClaimTask = Task & { kind: 'claim' };

/** Something to do with a defeated monster's token, in place of discarding it. */
export interface TokenUse {
  readonly as: 'trophy' | 'charge';
  /** The rule by which it passes this token over, if it does. */
  declines(state: PublicState, task: ClaimTask): RuleId | undefined;
  take(state: State, task: ClaimTask): State;
}

/** The points at which a game mode or a scenario joins the base rules. */
export interface Module {
  setUp?(state: State): State;
  /** The extra tiles in each move action. */
  extraSteps?(state: PublicState): number;
  /** The tricks that it lends the active hero for a battle. */
  aids?(state: PublicState, enemy: Enemy): Aid[];
  /** Adds to the reward of a monster beaten in battle. */
  reward?(state: State, monster: Monster): State;
  readonly tokenUse?: TokenUse;
}

/** What each quest has an entry of its own about. */
// prettier-ignore
type Topic =
  | 'goal' | 'setup' | 'round' | 'bossMove' | 'battle' | 'sharedTile' | 'traps' | 'walls' | 'victory' | 'defeat';

/** The module that says how the game is won and lost. Every game has exactly one. */
export interface Quest extends Module {
  readonly rules: Readonly<Record<Topic, RuleId>>;
  /** Whether the Black Moon brings the crater's monsters. */
  readonly hasCrater?: true;
  /** The bosses that the Black Moon brings, and the rule that says so. */
  readonly bosses?: { readonly rule: RuleId; figures(state: PublicState): Enemy[] };
  /** Where a boss may step, if not simply along any shortest route to its goal. */
  routes?(state: PublicState, boss: Enemy): number[];
  /** The rule for a boss's step, if it is not always the same. */
  stepRule?(state: PublicState, arrives: boolean): RuleId;
  /** Why a hero may not walk onto the half tile. */
  readonly keepOut?: Refusal;
  /** Takes each wall, seal and trap that is bought. They then never go off sale. */
  deliver?(state: State, supply: Supply): State;
}
