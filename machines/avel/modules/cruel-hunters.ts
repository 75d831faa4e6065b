import { shuffle } from '#machines/core/chance.ts';
import { logged, REVEALS } from '#machines/core/log.ts';
import { cite } from '#machines/core/rule-id.ts';
import { withActiveHero, withHidden } from '../changes.ts';
import { logForActive } from '../log.ts';
import { heroOf } from '../lookups.ts';
import type { Module } from './module.ts';

export const cruelHunters: Module = {
  setUp(state) {
    const hunters = state.components.monsters.flatMap(({ kind }, token) =>
      kind === 'hunter' ? token : [],
    );
    const [small, chance] = shuffle(state.chance, [...state.hidden.small, ...hunters]);
    const rule = state.choice.modes.includes('titania')
      ? cite('avel-shared-spirit-pile')
      : cite('avel-hunters-setup');
    return logged(withHidden({ ...state, chance }, { small }), rule, {
      type: 'joined',
      who: 'The cruel hunters',
    });
  },
  reward(state, { kind }) {
    if (kind !== 'hunter') return state;
    const [spirit, ...spirits] = state.hidden.spirits;
    if (!spirit) return logForActive(state, cite('avel-hunter-empty-pile'), { type: 'noSpirit' });
    const next = withActiveHero(withHidden(state, { spirits }), {
      spirits: [...heroOf(state).spirits, spirit],
    });
    return logForActive(next, cite('avel-hunter-reward'), { type: 'freed', spirit }, REVEALS);
  },
};
