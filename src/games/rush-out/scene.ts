import type { Event, Place } from '#machines/rush-out/state.ts';
import type { View } from '#machines/rush-out/view.ts';
import type { ControlAttributes } from '#src/play/table/controls.ts';

/** What every part of the board is drawn from. */
export interface Scene {
  readonly view: View;
  readonly names: readonly string[];
  readonly latest: readonly Event[];
  readonly tempo: number;
  control(place: Place): ControlAttributes;
  isNamed?(place: Place): boolean;
  keyFor(place: Place): string | undefined;
}
