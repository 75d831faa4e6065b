import { shuffle } from '#machines/core/chance.ts';
import type { Deal, Seat } from '#machines/core/game.ts';
import { nth, range } from '#machines/core/lists.ts';
import { cite } from '#machines/core/rule-id.ts';
import { parseVariant } from '#machines/core/variant.ts';
import type { Components } from './components.ts';
import { throwDie } from './die.ts';
import { logForActive } from './log.ts';
import { byWorld, GEAR, OPTIONS, START, TREASURES, WORLDS } from './pieces.ts';
import type { State } from './state.ts';

export function choicesIn(variant: string): Pick<State, 'quick' | 'options'> {
  const { base, extras } = parseVariant(variant);
  const options = OPTIONS.filter((option) => extras.includes(option));
  return { quick: base === 'quick', ...(options.length > 0 && { options }) };
}

export function layOut({ components, ...deal }: Deal<Components>): State {
  const [cards, next] = shuffle(deal.chance, TREASURES);
  const monsters = components.monsters.map(({ id }) => id);
  const [deck, chance] = shuffle(next, monsters);
  return {
    components,
    chance,
    log: [],
    ...choicesIn(deal.variant),
    open: false,
    king: null,
    bridge: 0,
    adventurers: range(deal.seats).map(() => ({
      place: START,
      gear: GEAR,
      holders: [],
      magic: 'none',
      misses: null,
      throwsLeft: null,
      fate: 'inside',
    })),
    active: 0,
    guarded: WORLDS,
    lost: [],
    banished: null,
    die: null,
    leg: 'turn',
    entering: false,
    trial: null,
    asked: null,
    winner: null,
    hidden: byWorld((_, index) => nth(cards, index)),
    seenBy: byWorld(() => []),
    shown: [],
    deck,
    discards: [],
  };
}

/** Those who tie for the highest throw go again. */
function chooseFirst(state: State, seats: readonly Seat[]): State {
  let next = state;
  const faces = seats.map((seat) => {
    const [face, after] = throwDie(next, seat);
    next = after;
    return face;
  });
  const face = Math.max(...faces);
  const highest = seats.filter((_, index) => faces[index] === face);
  if (highest.length > 1) return chooseFirst(next, highest);
  const active = nth(highest, 0);
  return logForActive({ ...next, active }, cite('key-first-player'), { type: 'starts', face });
}

const STEPS = [
  ['board', cite('key-setup-board')],
  ['monsters', cite('key-setup-cards')],
  ['cards', cite('key-treasures')],
  ['treasure', cite('key-hide-treasure')],
  ['equipment', cite('key-setup-equipment')],
  ['figures', cite('key-setup-figures')],
] as const;

export function setUp(deal: Deal<Components>): State {
  const ready = STEPS.reduce(
    (state, [what, rule]) => logForActive(state, rule, { type: 'prepared', what }),
    layOut(deal),
  );
  return chooseFirst(ready, range(deal.seats));
}
