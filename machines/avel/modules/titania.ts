import { defined } from '#machines/core/defined.ts';
import { logged } from '#machines/core/log.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { withActiveHero } from '../changes.ts';
import { cannotPay, pay } from '../heroes.ts';
import { logForActive } from '../log.ts';
import { heroOf } from '../lookups.ts';
import { move } from '../move-parts.ts';
import { LEFT, SPIRIT_PRICE } from '../pieces.ts';
import { restockTitania } from '../spirit-pile.ts';
import type { State } from '../state.ts';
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

export function hireSpirit(state: State): State {
  const rule = cite('avel-titania-hire');
  const from = defined(state.titania);
  const spirit = defined(from.offer);
  const paid = pay({ ...state, ongoing: null }, SPIRIT_PRICE, rule);
  const given = withActiveHero(paid, { spirits: [...heroOf(paid).spirits, spirit] });
  const hired = logForActive(given, rule, { type: 'hired', spirit });
  const [to, next] = walk(hired, 'Titania', from, cite('avel-titania-moves'));
  return restockTitania({ ...next, titania: { ...to, offer: null } });
}

export const titaniaMoves = {
  hire: move({
    blocked(state) {
      const { titania } = state;
      if (!titania) return refuse(cite('avel-titania'), 'Titania is not in this game.');
      if (titania.tile !== heroOf(state).tile)
        return refuse(cite('avel-titania-hire'), 'You must stand on Titania’s tile.');
      if (!titania.offer)
        return refuse(cite('avel-titania-empty'), 'Titania has no spirit until someone uses one.');
      return cannotPay(state, SPIRIT_PRICE, cite('avel-titania-hire'));
    },
  }),
};
