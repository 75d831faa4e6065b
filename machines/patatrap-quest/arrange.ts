import { makeChance, type Script } from '#machines/core/chance.ts';
import { count, nth, range, withoutOne } from '#machines/core/lists.ts';
import { ImpossibleTable } from '#machines/core/scene.ts';
import type { Position } from '#machines/core/statechart.ts';
import { BOX } from './box.ts';
import { OPTIONS, type Option } from './changes.ts';
import { RING, TOKENS } from './components.ts';
import type { Adventure, Components, Item, Trapdoor } from './components.ts';
import { tokensInPlay } from './great-adventure.ts';
import { brokenInvariants } from './invariants.ts';
import { tokenOf } from './items.ts';
import { layOut } from './setup.ts';
import type { Daredevil, State } from './state.ts';
import { chart, type Phase } from './statechart.ts';

/** The parts of a table that matter to a widget, a lesson or a test. The rest is dealt as usual. */
export interface Arrangement {
  readonly at?: Phase;
  readonly adventure?: Adventure;
  readonly components?: Components;
  readonly daredevils: readonly Partial<Daredevil>[];
  /** By space, counted from 0. */
  readonly trapdoors?: Readonly<Record<number, Trapdoor>>;
  /** Spaces that have been opened before. */
  readonly seen?: readonly number[];
  readonly stairs?: number;
  readonly topCards?: readonly Item[];
  readonly roll?: State['roll'];
  readonly hauls?: State['hauls'];
  /** The changed rules in force: all of them, unless given. */
  readonly options?: readonly Option[];
  /** What the `white` and `yellow` dice will show. */
  readonly script?: Script;
}

export function arrange(table: Arrangement): Position<State> {
  const { components = BOX, trapdoors: fixed = {}, topCards = [], seen = [] } = table;
  const deal = { components, seats: table.daredevils.length, chance: makeChance(1) };
  const { hauls = null, options = OPTIONS } = table;
  const dealt = { ...layOut(deal, table.adventure ?? 'shlob'), hauls, options };
  const daredevils = dealt.daredevils.map((each, seat) => ({ ...each, ...table.daredevils[seat] }));
  const held = daredevils.flatMap(({ items }) => items.map(tokenOf));
  const placed = [...topCards, ...daredevils.flatMap(({ cards }) => cards)];
  const loose = Object.values(fixed).reduce<Trapdoor[]>(withoutOne, [...dealt.trapdoors]);
  const supply = { ...tokensInPlay(dealt) };
  for (const token of TOKENS) supply[token] -= count(held, token);

  const state: State = {
    ...dealt,
    chance: makeChance(1, table.script),
    daredevils,
    supply,
    trapdoors: range(RING).map((space) => fixed[space] ?? nth(loose.splice(0, 1), 0)),
    seen: range(RING).map(
      (space) => seen.includes(space) || daredevils.some(({ place }) => place === space),
    ),
    stairs: table.stairs ?? dealt.stairs,
    deck: [...topCards, ...placed.reduce<Item[]>(withoutOne, [...dealt.deck])],
    roll: table.roll ?? null,
  };
  const [broken] = brokenInvariants(state);
  if (broken) throw new ImpossibleTable(broken);
  return chart.resume([table.at ?? 'roll'], state);
}
