import { isDanger, isJunk, isWeapon } from '#machines/misfortune-lane/cards.ts';
import type { Event } from '#machines/misfortune-lane/state.ts';
import type { Cue } from '#src/play/show/show.ts';
import { timeFor } from '../timing.ts';

/** The milliseconds after a draw at which its card is face up. */
const TURNED = 380;

export function cuesFor(event: Event): Cue[] {
  switch (event.type) {
    case 'went':
      return [{ sound: 'step' }];
    case 'drew': {
      const { card } = event;
      const found = isWeapon(card) ? 'magic' : isJunk(card) ? 'lose' : 'gain';
      return [{ sound: 'card' }, { sound: isDanger(card) ? 'danger' : found, delay: TURNED }];
    }
    case 'peeked':
    case 'hypnotised':
      return [{ sound: 'card' }];
    case 'played':
      return [{ sound: 'whoosh' }];
    case 'placed':
      return [{ sound: isJunk(event.card) ? 'snap' : 'hit' }];
    case 'vanished':
      return [{ sound: 'lose' }];
    case 'deposited':
      return [{ sound: 'rummage' }];
    case 'unmasked':
      return [{ sound: 'creak' }, { sound: 'danger', delay: 0.33 * timeFor(event) }];
    case 'hit':
      return [{ sound: event.damage > 0 ? 'hit' : 'lose', delay: 0.25 * timeFor(event) }];
    default:
      return [];
  }
}

const NEWS: readonly Event['type'][] = [
  'played',
  'placed',
  'returned',
  'vanished',
  'discarded',
  'deposited',
  'unmasked',
  'healed',
  'hit',
];

export const isNews = ({ type }: Event): boolean => NEWS.includes(type);
