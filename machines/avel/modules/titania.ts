import { logged } from '#machines/core/log.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { withHero } from '../changes.ts';
import { cannotPay, pay } from '../heroes.ts';
import type { MoveRules } from '../moves.ts';
import { LEFT, SPIRIT_PRICE } from '../pieces.ts';
import { restockTitania } from '../spirit-pile.ts';
import { heroOf, present } from '../table.ts';
import { walk } from './elves.ts';
import type { Module } from './module.ts';

export const titania: Module = {
  setUp: (state) =>
    logged(
      restockTitania({ ...state, titania: { tile: LEFT, offer: null } }),
      cite('avel-titania-setup'),
      { type: 'joined', who: 'Titania' },
    ),
};

export const titaniaMoves: MoveRules<'hire'> = {
  hire: {
    bar(table) {
      const { titania } = table;
      if (!titania) return refuse(cite('avel-titania'), 'Titania is not in this game.');
      if (titania.tile !== heroOf(table).tile)
        return refuse(cite('avel-titania-hire'), 'You must stand on Titania’s tile.');
      if (!titania.offer)
        return refuse(cite('avel-titania-empty'), 'Titania has no spirit until someone uses one.');
      return cannotPay(table, SPIRIT_PRICE, cite('avel-titania-hire'));
    },
    apply(state) {
      const [seat, rule] = [state.active, cite('avel-titania-hire')];
      const [from, spirit] = [present(state.titania).tile, present(state.titania?.offer)];
      const paid = pay({ ...state, ongoing: null }, SPIRIT_PRICE, rule);
      const hired = logged(
        withHero(paid, seat, { spirits: [...heroOf(paid).spirits, spirit] }),
        rule,
        { type: 'hired', seat, spirit },
      );
      const [tile, next] = walk(hired, 'Titania', from, cite('avel-titania-moves'));
      return restockTitania({ ...next, titania: { tile, offer: null } });
    },
  },
};
