import type { View } from '#machines/rush-out/view.ts';
import { COMPLETION, SNAP, TUMBLE } from '../timing.ts';

// In a race every effect is over before a quick player could need what lies under it.
export const isRace = ({ turn }: View): boolean => turn === null;
export const tumbleTime = (view: View): number => (isRace(view) ? 240 : TUMBLE);
export const snapTime = (view: View): number => (isRace(view) ? 130 : SNAP);
export const completionTime = (view: View): number => (isRace(view) ? 450 : COMPLETION);
