import type { GameTypes, Seat } from '#machines/core/game.ts';
import type { Line } from '#machines/core/host/sight.ts';

/** What one seat's run of moves caused. */
export interface Passage<T extends GameTypes> {
  /** The place of its first line in the log. */
  start: number;
  readonly seat: Seat | null;
  /** The latest first. */
  readonly lines: (Line<T> & { readonly place: number })[];
}

/** The log's last passages, the latest first. */
export function passagesOf<T extends GameTypes>(
  log: readonly Line<T>[],
  most: number,
): Passage<T>[] {
  const passages: Passage<T>[] = [];
  for (let place = log.length - 1, line; (line = log[place]); place--) {
    const { seat } = line;
    let passage = passages.at(-1);
    if (passage?.seat !== seat) {
      if (passages.length === most) break;
      passages.push((passage = { start: place, seat, lines: [] }));
    }
    passage.start = place;
    passage.lines.push({ ...line, place });
  }
  return passages;
}
