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

/** A length is written as one character, which makes the list a third smaller, gzipped. */
const ZERO = '0'.charCodeAt(0);
const digits = (values: number[]): string => String.fromCharCode(...values.map((n) => n + ZERO));
const valuesIn = (text: string): number[] => Array.from(text, (each) => each.charCodeAt(0) - ZERO);

export function makeOutlines(outlines: Outline[]): string {
  return outlines
    .map(({ lengths, under }) => [...lengths, under ? [under] : []].map(digits).join(','))
    .join(' ');
}

export function parseOutlines(text: string): Outline[] {
  return text.split(' ').map((outline) => {
    const parts = outline.split(',').map(valuesIn);
    return { lengths: parts.slice(0, FIELDS.length), under: parts[FIELDS.length]?.[0] };
  });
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
