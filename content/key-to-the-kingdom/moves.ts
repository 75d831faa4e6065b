// Short names for the moves that figures, the quiz and the demonstration make.
import type { Move } from '#machines/key-to-the-kingdom/moves.ts';
import type { World } from '#machines/key-to-the-kingdom/pieces.ts';

export const die: Move = { type: 'throw' };
export const hide: Move = { type: 'hide' };
export const go = (to: string): Move => ({ type: 'move', to });
export const fight = (to: string): Move => ({ type: 'fight', to });
export const steal = (holder: World): Move => ({ type: 'steal', holder });
