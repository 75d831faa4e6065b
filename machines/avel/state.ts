import type { BaseState } from '#machines/core/game.ts';
import type { Data } from '#machines/core/schemas.ts';
import type { Components } from './components.ts';
import type { Event } from './events.ts';
import type { PublicFields, StateSchema } from './state-schema.ts';

/** What everyone can see. Rules that need no secret take this, so bots can run them on a view. */
export interface PublicState extends Data<typeof PublicFields> {
  readonly components: Components;
}

export interface State extends Data<typeof StateSchema>, BaseState<Components, Event> {}

export type Hidden = State['hidden'];
export type Choice = State['choice'];
export type Hero = State['heroes'][number];
export type Held = Hero['items'][number];
export type Enemy = State['enemies'][number];
export type Battle = NonNullable<State['battle']>;
export type Aid = Battle['aids'][number];
export type Die = Battle['dice'][number];
export type Task = State['debts'][number];
export type Ranged = State['fired'][number];
export type Cart = NonNullable<State['cart']>;
export type Machine = NonNullable<State['machines']>['blue'];
export type Outcome = NonNullable<State['outcome']>;
