import { shuffle } from '#machines/core/chance.ts';
import { defined } from '#machines/core/defined.ts';
import { nth, withoutOne } from '#machines/core/lists.ts';
import { logged } from '#machines/core/log.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { withHero, withHidden, withTaskDone, withTasks } from '../changes.ts';
import { gearOf } from '../gear.ts';
import { pay } from '../heroes.ts';
import { gain, lose, restockOberon } from '../items.ts';
import { logForActive } from '../log.ts';
import { currentTask, heroOf } from '../lookups.ts';
import { itemField, move, ofItems } from '../move-parts.ts';
import type { MoveOf } from '../moves.ts';
import { priceText } from '../names.ts';
import { MAGIC, RIGHT, type Colour } from '../pieces.ts';
import { shortfall } from '../purse.ts';
import type { State } from '../state.ts';
import { walk } from './elves.ts';
import type { Module } from './module.ts';

const NO_TROPHY = {
  battle: undefined,
  ranged: cite('avel-ranged-no-trophy'),
  spirit: cite('avel-spirit-no-trophy'),
};

export const oberon: Module = {
  setUp(state) {
    const [magic, chance] = shuffle(state.chance, MAGIC);
    const next = restockOberon(
      withHidden({ ...state, chance, oberon: { tile: RIGHT, offer: null } }, { magic }),
    );
    return logged(next, cite('avel-oberon-setup'), { type: 'joined', who: 'Oberon' });
  },
  tokenUse: {
    as: 'trophy',
    declines: (_state, { by }) => NO_TROPHY[by],
    take(state, { seat, token }) {
      const next = withHero(state, seat, { trophies: [...heroOf(state, seat).trophies, token] });
      return logged(next, cite('avel-trophies'), {
        type: 'trophy',
        seat,
        enemy: nth(state.components.monsters, token).name,
      });
    },
  },
};

function giveUpTrophy(state: State, colour: Colour): State {
  const { trophies } = heroOf(state);
  const token = defined(
    trophies.find((each) => nth(state.components.monsters, each).colour === colour),
  );
  const next = withHero({ ...state, discards: [...state.discards, token] }, state.active, {
    trophies: withoutOne(trophies, token),
  });
  return logForActive(next, cite('avel-oberon-prices'), { type: 'lost', item: `${colour} trophy` });
}

/** The price has been paid: the hero takes the item, and Oberon walks on with the next. */
export function receiveMagic(state: State): State {
  const from = defined(state.oberon);
  const received = gain(withTaskDone(state), defined(from.offer), cite('avel-oberon-trade'));
  const [to, next] = walk(received, 'Oberon', from, cite('avel-oberon-moves'));
  return restockOberon({ ...next, oberon: { ...to, offer: null } });
}

export function tradeWithOberon(state: State): State {
  const seat = state.active;
  const { coins, items, trophies } = state.components.oberon[defined(state.oberon?.offer)];
  const paid = pay({ ...state, ongoing: null }, coins, cite('avel-oberon-prices'));
  const payments = items.map((shape) => ({ kind: 'pay' as const, seat, shape }));
  return withTasks(trophies.reduce(giveUpTrophy, paid), ...payments, {
    kind: 'receiveMagic',
    seat,
  });
}

export const payWithItem = (state: State, { item }: MoveOf<'pay'>): State =>
  lose(withTaskDone(state), state.active, item, cite('avel-oberon-trade'));

export const oberonMoves = {
  trade: move({
    blocked(state) {
      const { oberon } = state;
      if (!oberon) return refuse(cite('avel-oberon'), 'Oberon is not in this game.');
      if (oberon.tile !== heroOf(state).tile)
        return refuse(cite('avel-oberon-trade'), 'You must stand on Oberon’s tile.');
      if (!oberon.offer)
        return refuse(cite('avel-oberon-restock'), 'Oberon has nothing left to offer.');
      const lacking = shortfall(state, heroOf(state), oberon.offer);
      return lacking
        ? refuse(cite('avel-oberon-prices'), `You still lack ${priceText(lacking)}.`)
        : undefined;
    },
  }),
  pay: move(itemField, {
    candidates(state) {
      const { shape } = currentTask(state, 'pay');
      return ofItems(
        heroOf(state).items.filter(({ id }) => gearOf(state.components, id).shape === shape),
      );
    },
    otherwise: (state) =>
      refuse(
        cite('avel-oberon-prices'),
        `Oberon wants one of your ${currentTask(state, 'pay').shape}s.`,
      ),
    check: (_state, { item }) =>
      typeof item === 'number'
        ? undefined
        : refuse(cite('avel-oberon-magical-payment'), 'Oberon does not take magical items back.'),
  }),
};
