import { mapValues, pick } from 'es-toolkit/object';
import { makeChance, type Script } from '#machines/core/chance.ts';
import { defined } from '#machines/core/defined.ts';
import { nth, range } from '#machines/core/lists.ts';
import { ImpossibleTable } from '#machines/core/scene.ts';
import type { Position } from '#machines/core/statechart.ts';
import { currentVariant } from '#machines/core/variant.ts';
import { placeBosses } from './black-moon.ts';
import { BOX } from './box.ts';
import type { Components } from './components.ts';
import { game } from './game.ts';
import { ALWAYS_DEALT } from './geography.ts';
import { isBoss } from './lookups.ts';
import { questOf } from './modules/index.ts';
import { drawTokens, formOf } from './modules/moon-monster.ts';
import { monsterOn, sizeOf } from './monsters.ts';
import type { Move } from './moves.ts';
import { MAGIC, SPIRITS, type Colour, type Size, type Tile } from './pieces.ts';
import { setUp } from './setup.ts';
import type { Cart, Enemy, Held, Hero, Machine, PublicState, State } from './state.ts';
import { chart } from './statechart.ts';

const COPIED = ['moon', 'active', 'actions', 'walls', 'seals', 'traps'] as const;
type Given = (typeof COPIED)[number] | 'night' | 'oberon' | 'titania';

/** The parts of a table that matter to a widget, a lesson or a test. Tiles lie in the deck's order. */
export interface Arrangement extends Partial<Pick<PublicState, Given>> {
  readonly variant?: string;
  readonly components?: Components;
  readonly heroes: readonly Partial<Hero>[];
  readonly faceDown?: readonly number[];
  readonly monsters?: readonly { token: number; tile: number; damage?: number }[];
  /** Changes to each boss, by its place among the quest's. Those left out have been defeated. */
  readonly bosses?: readonly (Partial<Enemy> | null)[];
  /** The Moon Monster's tokens, and the pair that it will draw next. */
  readonly pair?: NonNullable<PublicState['pair']>;
  readonly nextPair?: NonNullable<PublicState['pair']>;
  readonly cart?: Partial<Cart>;
  readonly machines?: Partial<Record<Colour, Partial<Machine>>>;
  /** What each colour of die will show, and the `touch` and `bag` of a draw. */
  readonly script?: Script;
  /** Made by the active hero, to reach a position within a turn. */
  readonly moves?: readonly Move[];
}

function indexOf(list: readonly { name: string }[], name: string, copy: number): number {
  const index = range(list.length).filter((each) => list[each]?.name === name)[copy];
  if (index === undefined) throw new ImpossibleTable(`This box has too few of "${name}".`);
  return index;
}

export const tokenNamed = (name: string, components = BOX, copy = 0): number =>
  indexOf(components.monsters, name, copy);

/** An item by its name, with a "+" after it for its upgraded side. */
export function held(name: string, components = BOX): Held {
  const id =
    MAGIC.find((magic) => magic === name) ?? indexOf(components.items, name.replace('+', ''), 0);
  return { id, upgraded: name.endsWith('+') };
}

function bossesOf(state: State, { bosses = [], pair }: Arrangement): Enemy[] {
  if (bosses.length === 0 || !questOf(state).bosses) return [];
  const placed = placeBosses(state);
  const { enemies } = state.choice.quest === 'moon-monster' ? drawTokens(placed) : placed;
  const form = pair && formOf(state.components, pair);
  return enemies
    .filter(isBoss)
    .flatMap((boss, index) => (bosses[index] ? { ...boss, ...form, ...bosses[index] } : []));
}

/** Puts whatever is not on the table back in its pile. */
function restack(state: State, { nextPair }: Arrangement): State {
  const { components, heroes, hidden, choice } = state;
  const out: unknown[] = [
    ...state.enemies.map(({ id }) => id),
    ...heroes.flatMap(({ trophies }) => trophies),
    ...Object.values(state.machines ?? {}).flatMap(({ tokens }) => tokens),
    ...heroes.flatMap(({ items, spirits }) => [
      ...spirits,
      ...items.map(({ id }) => id).filter((id) => typeof id === 'string'),
    ]),
    state.oberon?.offer,
    state.titania?.offer,
  ];
  const left = <T>(all: readonly T[]): T[] => all.filter((each) => !out.includes(each));
  const hunted = choice.modes.includes('cruel-hunters');
  const pile = (size: Size): number[] =>
    left(range(components.monsters.length)).filter(
      (token) =>
        sizeOf(components, token) === size &&
        (hunted || components.monsters[token]?.kind !== 'hunter'),
    );
  return {
    ...state,
    hidden: {
      ...hidden,
      small: pile('small'),
      big: pile('big'),
      magic: state.oberon ? left(MAGIC) : [],
      spirits: state.titania || hunted ? left(SPIRITS) : [],
      ...(nextPair && { immediate: [nextPair.immediate], permanent: [nextPair.permanent] }),
    },
  };
}

export function arrange(table: Arrangement): Position<State> {
  const { components = BOX } = table;
  const variant = currentVariant(game, table.variant ?? 'beast');
  const { faceDown = [], monsters = [], bosses, moves = [] } = table;
  const seats = table.heroes.length;
  const dealt = setUp({ variant, components, seats, chance: makeChance(1) });
  const deck = components.deck.slice(0, ALWAYS_DEALT + seats - 1);
  const tiles: Tile[] = dealt.tiles.map((tile) => tile ?? nth(deck.splice(0, 1), 0));
  const open = { ...dealt, tiles, hidden: { ...dealt.hidden, tiles } };
  const machine = (colour: Colour): Machine => ({
    ...defined(dealt.machines)[colour],
    ...table.machines?.[colour],
  });

  const state = restack(
    {
      ...open,
      chance: makeChance(1, table.script),
      log: [],
      tiles: tiles.map((tile, index) => (faceDown.includes(index) ? null : tile)),
      heroes: dealt.heroes.map((hero, seat) => ({ ...hero, items: [], ...table.heroes[seat] })),
      enemies: [
        ...monsters.map(({ token, tile, damage = 0 }) => ({
          ...monsterOn(components, token, tile),
          damage,
        })),
        ...bossesOf(open, table),
      ],
      ...pick({ ...dealt, ...table }, COPIED),
      ...(bosses && { moon: components.moon.track.length }),
      night: table.night ?? (bosses ? 2 : 0),
      oberon: table.oberon ?? (dealt.oberon && { ...dealt.oberon, offer: null }),
      titania: table.titania ?? (dealt.titania && { ...dealt.titania, offer: null }),
      pair: table.pair ?? null,
      cart: dealt.cart && { ...dealt.cart, ...table.cart },
      machines: dealt.machines && mapValues(dealt.machines, (_, colour) => machine(colour)),
    },
    table,
  );
  const position = chart.resume(['act'], state);
  const [broken] = game.brokenInvariants(position);
  if (broken) throw new ImpossibleTable(broken);
  return moves.reduce((before, move) => {
    const refusal = game.whyNot(before, state.active, move);
    if (refusal) throw new ImpossibleTable(refusal.reason);
    return chart.send(before, { ...move, seat: state.active });
  }, position);
}
