import { roll, shuffle } from '#machines/core/chance.ts';
import type { Deal } from '#machines/core/game.ts';
import { expand, range } from '#machines/core/lists.ts';
import { choicesIn } from './changes.ts';
import { ADVENTURES, ITEMS, RING, TRAPDOORS } from './components.ts';
import type { Adventure, Components } from './components.ts';
import type { State } from './state.ts';

export function layOut(deal: Omit<Deal<Components>, 'variant'>, adventure: Adventure): State {
  const { components } = deal;
  const mix = components.adventures[adventure];
  const [trapdoors, second] = shuffle(deal.chance, expand(TRAPDOORS, mix.trapdoors));
  const [deck, third] = shuffle(second, expand(ITEMS, mix.cards));
  const [stairs, chance] = roll(third, 'stairs', range(RING));
  return {
    components,
    chance,
    log: [],
    adventure,
    trapdoors,
    seen: trapdoors.map(() => false),
    stairs,
    deck,
    sawTop: [],
    ruledOut: [],
    daredevils: range(deal.seats).map(() => ({
      place: 'entrance',
      items: [],
      cards: [],
      awake: true,
    })),
    active: 0,
    supply: components.supply,
    roll: null,
    owed: null,
    ghosts: [],
    hauls: null,
  };
}

export function setUp(deal: Deal<Components>): State {
  const { adventure, options } = choicesIn(deal.variant);
  return {
    ...layOut(deal, adventure ?? ADVENTURES[0]),
    hauls: adventure ? null : range(deal.seats).map(() => []),
    ...(options.length > 0 && { options }),
  };
}
