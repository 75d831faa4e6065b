// What the Kids' abilities come to. Rules ask for an ability by what it does, never by whose it is.
import { same } from '#machines/core/canonical.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { FIRST_CARDS } from './box.ts';
import { IS_OF_KIND, type Card, type KidName } from './cards.ts';
import type { Ability, Components, Fate } from './components.ts';
import type { Kid, PublicState } from './state.ts';

type Does = Ability['does'];

/** An ability, and the Kid whose card it is on. */
export interface Help<Kind extends Does> {
  readonly owner: KidName;
  readonly ability: Extract<Ability, { does: Kind }>;
}

export function abilitiesOf({ abilities }: Components, kid: KidName): readonly Ability[] {
  return (abilities ?? FIRST_CARDS.abilities)[kid];
}

function isInForce(ability: Ability, night: boolean): boolean {
  return !('when' in ability) || ability.when !== (night ? 'day' : 'night');
}

/** The abilities of one kind that work for this Kid now: their own, and those that help everyone. */
export function helpFor<Kind extends Does>(
  { components, kids, night }: PublicState,
  kid: Kid,
  does: Kind,
): Help<Kind>[] {
  const found: Help<Kind>[] = [];
  const isOfKind = (ability: Ability): ability is Help<Kind>['ability'] => ability.does === does;
  for (const { name: owner } of kids) {
    for (const ability of abilitiesOf(components, owner)) {
      const reaches = owner === kid.name || ('whom' in ability && ability.whom === 'everyone');
      if (reaches && isInForce(ability, night) && isOfKind(ability)) found.push({ owner, ability });
    }
  }
  return found;
}

export const can = (state: PublicState, kid: Kid, does: Does): boolean =>
  helpFor(state, kid, does).length > 0;

/** The abilities that keep some of this Kid's cards from being Returned, or Vanished. */
export function guardsAgainst(state: PublicState, kid: Kid, fate: Fate): Help<'guard'>[] {
  return helpFor(state, kid, 'guard').filter(({ ability }) =>
    [fate, 'both'].includes(ability.against),
  );
}

/** The ability that keeps this card from a Monster card, if any does. */
export function guardOf(
  state: PublicState,
  kid: Kid,
  card: Card,
  fate: Fate,
): Help<'guard'> | undefined {
  return guardsAgainst(state, kid, fate).find(({ ability }) => IS_OF_KIND[ability.cards](card));
}

/** The entry about one of our abilities is wrong for an owner's, which gets the general rule. */
export function abilityRule({ components }: PublicState, owner: KidName, ours: RuleId): RuleId {
  const isOurs = same(abilitiesOf(components, owner), FIRST_CARDS.abilities[owner]);
  return isOurs ? ours : cite('lane-abilities');
}
