import { count, expand, unique } from '#machines/core/lists.ts';
import { ITEMS, TOKENS, TRAPDOORS } from './components.ts';
import { tokensInPlay } from './great-adventure.ts';
import { tokenOf } from './items.ts';
import type { State } from './state.ts';

const sameMix = (a: readonly string[], b: readonly string[]): boolean =>
  a.length === b.length && a.every((kind) => count(a, kind) === count(b, kind));

export function brokenInvariants(state: State): string[] {
  const { components, daredevils, supply } = state;
  const mix = components.adventures[state.adventure];
  const inPlay = tokensInPlay(state);
  const held = daredevils.flatMap(({ items }) => items.map(tokenOf));
  const cards = [...state.deck, ...daredevils.flatMap((each) => each.cards)];
  const places = daredevils.map(({ place }) => place).filter((place) => place !== 'entrance');
  const checks: [boolean, string][] = [
    [
      TOKENS.every(
        (token) => supply[token] >= 0 && supply[token] + count(held, token) === inPlay[token],
      ),
      'The Item tokens do not match those in the box.',
    ],
    [
      sameMix(cards, expand(ITEMS, mix.cards)),
      'The Boss Monster cards do not match this adventure.',
    ],
    [
      sameMix(state.trapdoors, expand(TRAPDOORS, mix.trapdoors)),
      'The trapdoors do not match this adventure.',
    ],
    [state.active < daredevils.length, 'The active player has no pawn.'],
    [
      (state.hauls ?? daredevils).length === daredevils.length,
      'The score sheet does not match the players.',
    ],
    [unique(places).length === places.length, 'Two pawns cannot stand in the same place.'],
    [
      daredevils.every(({ items }) => items.length <= components.capacity),
      `A Character board holds only ${components.capacity} Items.`,
    ],
    [
      places.every((place) => typeof place !== 'number' || state.seen[place]),
      'A pawn stands on a trapdoor that was never opened.',
    ],
  ];
  return checks.filter(([holds]) => !holds).map(([, broken]) => broken);
}
