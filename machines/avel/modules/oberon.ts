import { shuffle } from '#machines/core/chance.ts';
import { nth, withoutOne } from '#machines/core/lists.ts';
import { logged } from '#machines/core/log.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { owing, settled, withHero, withHidden } from '../changes.ts';
import { gearOf } from '../gear.ts';
import { pay } from '../heroes.ts';
import { gain, lose, restockOberon } from '../items.ts';
import type { MoveRules } from '../moves.ts';
import { priceText } from '../names.ts';
import { MAGIC, RIGHT, type Colour } from '../pieces.ts';
import { shortfall } from '../purse.ts';
import type { State } from '../state.ts';
import { debtOf, heroOf, present } from '../table.ts';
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
  claim: {
    as: 'trophy',
    declines: (_table, { by }) => NO_TROPHY[by],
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
  const token = present(
    trophies.find((each) => nth(state.components.monsters, each).colour === colour),
  );
  const next = withHero({ ...state, discards: [...state.discards, token] }, state.active, {
    trophies: withoutOne(trophies, token),
  });
  return logged(next, cite('avel-oberon-prices'), {
    type: 'lost',
    seat: state.active,
    item: `${colour} trophy`,
  });
}

/** The price has been paid: the hero takes the item, and Oberon walks on with the next. */
export function receiveMagic(state: State): State {
  const { tile: from, offer } = present(state.oberon);
  const [tile, next] = walk(
    gain(state, present(offer), cite('avel-oberon-trade')),
    'Oberon',
    from,
    cite('avel-oberon-moves'),
  );
  return restockOberon({ ...next, oberon: { tile, offer: null } });
}

export const oberonMoves: MoveRules<'trade' | 'pay'> = {
  trade: {
    bar(table) {
      const { oberon } = table;
      if (!oberon) return refuse(cite('avel-oberon'), 'Oberon is not in this game.');
      if (oberon.tile !== heroOf(table).tile)
        return refuse(cite('avel-oberon-trade'), 'You must stand on Oberon’s tile.');
      if (!oberon.offer)
        return refuse(cite('avel-oberon-restock'), 'Oberon has nothing left to offer.');
      const lacking = shortfall(table, heroOf(table), oberon.offer);
      return lacking
        ? refuse(cite('avel-oberon-prices'), `You still lack ${priceText(lacking)}.`)
        : undefined;
    },
    apply(state) {
      const seat = state.active;
      const { coins, items, trophies } = state.components.oberon[present(state.oberon?.offer)];
      const paid = trophies.reduce(
        giveUpTrophy,
        pay({ ...state, ongoing: null }, coins, cite('avel-oberon-prices')),
      );
      return owing(paid, ...items.map((shape) => ({ kind: 'pay' as const, seat, shape })), {
        kind: 'receiveMagic',
        seat,
      });
    },
  },
  pay: {
    offers: (table) =>
      heroOf(table)
        .items.filter(({ id }) => gearOf(table.components, id).shape === debtOf(table, 'pay').shape)
        .map(({ id }) => ({ type: 'pay', item: id })),
    stray: (table) =>
      refuse(
        cite('avel-oberon-prices'),
        `Oberon wants one of your ${debtOf(table, 'pay').shape}s.`,
      ),
    check: (_table, { item }) =>
      typeof item === 'number'
        ? undefined
        : refuse(cite('avel-oberon-magical-payment'), 'Oberon does not take magical items back.'),
    apply: (state, { item }) => lose(settled(state), state.active, item, cite('avel-oberon-trade')),
  },
};
