import { makeChance } from '#machines/core/chance.ts';
import { nth, range, withoutOne } from '#machines/core/lists.ts';
import { ImpossibleTable } from '#machines/core/scene.ts';
import type { Position } from '#machines/core/statechart.ts';
import { currentVariant } from '#machines/core/variant.ts';
import { atlasOf } from './atlas.ts';
import { BOX } from './box.ts';
import type { Components } from './components.ts';
import { brokenInvariants } from './invariants.ts';
import { byWorld, isInside, TREASURES, WORLDS, type Treasure, type World } from './pieces.ts';
import { rules } from './rules.ts';
import { layOut } from './setup.ts';
import type { Adventurer, State } from './state.ts';
import { chart } from './statechart.ts';

/** The start of the first seat's turn, for a widget, a lesson or a test. */
export interface Arrangement {
  /** The board is open or closed to suit the first of them. */
  readonly adventurers: readonly Partial<Adventurer>[];
  readonly components?: Components;
  readonly quick?: boolean;
  /** In full, for a house rule or an earlier release's rules. It overrides `quick`. */
  readonly variant?: string;
  readonly king?: number;
  readonly bridge?: number;
  /** The rest are hidden in the order of `TREASURES`. */
  readonly cards?: Partial<Record<World, Treasure>>;
  readonly lost?: readonly World[];
  /** The top of the Monster pile. */
  readonly monsters?: readonly string[];
  /** What the die will show. */
  readonly throws?: readonly number[];
}

export function arrange(table: Arrangement): Position<State> {
  const { components = BOX, cards = {}, lost = [], monsters = [], throws = [] } = table;
  const seats = table.adventurers.length;
  const variant = table.variant ?? currentVariant(rules, table.quick ? 'quick' : 'standard');
  const dealt = layOut({ variant, seats, components, chance: makeChance(1) });
  const atlas = atlasOf(dealt);
  const adventurers = dealt.adventurers.map((usual, seat) => {
    const adventurer = { ...usual, ...table.adventurers[seat] };
    const space = atlas.spaces.get(adventurer.place);
    if (!space) throw new ImpossibleTable(`This board has no space "${adventurer.place}".`);
    const isJailed = space.kind === 'dungeon';
    return isJailed ? { ...adventurer, misses: adventurer.misses ?? 0 } : adventurer;
  });
  const taken = [...lost, ...adventurers.flatMap(({ holders }) => holders)];
  const unplaced = Object.values(cards).reduce<Treasure[]>(withoutOne, [...TREASURES]);

  const state: State = {
    ...dealt,
    chance: makeChance(1, { die: throws }),
    adventurers,
    open: isInside(atlas.at(nth(adventurers, 0).place).world),
    king: table.king ?? null,
    bridge: table.bridge ?? 0,
    guarded: WORLDS.filter((holder) => !taken.includes(holder)),
    lost,
    shown: lost,
    hidden: byWorld((holder) => cards[holder] ?? nth(unplaced.splice(0, 1), 0)),
    seenBy: byWorld((holder) =>
      range(seats).filter((seat) => adventurers[seat]?.holders.includes(holder)),
    ),
    deck: [...monsters, ...monsters.reduce<string[]>(withoutOne, [...dealt.deck])],
  };
  const [broken] = brokenInvariants(state);
  if (broken) throw new ImpossibleTable(broken);
  return chart.resume(['throw'], state);
}
