// Short names for the moves that figures, the quiz and the demonstration make.
import type { Card, KidName, MonsterCard, Place } from '#machines/misfortune-lane/cards.ts';
import type { Move } from '#machines/misfortune-lane/moves.ts';

export const draw: Move = { type: 'draw' };
export const stop: Move = { type: 'stop' };
export const search = (place: Place): Move => ({ type: 'search', place });
export const play = (card: MonsterCard): Move => ({ type: 'play', card });
export const aim = (place: Place): Move => ({ type: 'place', place });
export const take = (kid: KidName, card: Card): Move => ({ type: 'take', kid, card });
export const vote = (night: boolean): Move => ({ type: 'vote', night });
