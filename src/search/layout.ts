import { FIELDS, type Field, type Outline } from './index-format.ts';

/** The fields that a reader sees in a result. */
export const SHOWN: Field[] = ['title', 'lead', 'text'];

/** One title, sentence or ask. */
export interface Passage {
  field: Field;
  length: number;
  /** The length of its whole field, over the average for that field in the game. */
  crowding: number;
}

/** For each record, the passage in which each of its words lies. */
export function layOut(outlines: Outline[]): Passage[][] {
  const sum = (values: number[]): number => values.reduce((total, each) => total + each, 0);
  const averages = FIELDS.map((_, at) => {
    const totals = outlines.map(({ lengths }) => sum(lengths[at] ?? [])).filter(Boolean);
    return sum(totals) / totals.length;
  });
  return outlines.map(({ lengths }) =>
    FIELDS.flatMap((field, at) => {
      const crowding = sum(lengths[at] ?? []) / (averages[at] ?? 1);
      return (lengths[at] ?? []).flatMap((length) =>
        Array<Passage>(length).fill({ field, length, crowding }),
      );
    }),
  );
}
