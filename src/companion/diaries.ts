import * as v from 'valibot';
import { readDiary, writeDiary, type Diary } from '#machines/core/companion/diary.ts';
import { Unreadable } from '#machines/core/reading.ts';
import { recall } from '#src/play/storage/recall.ts';
import { store } from '#src/site/store.ts';
import type { Memory } from './lead.ts';

export interface Kept {
  readonly id: string;
  /** Left out if it cannot be read. */
  readonly diary?: Diary;
}

const keyOf = (game: string, id: string): string => `companion:${game}:${id}`;

/** Throws `Unreadable` if it is damaged. */
export function findDiary(game: string, id: string): Diary | undefined {
  const text = store.read(keyOf(game, id));
  return text === undefined ? undefined : readDiary(text);
}

/** The latest first. */
export function listDiaries(game: string): Kept[] {
  const kept = (id: string): Kept => {
    try {
      return { id, diary: findDiary(game, id) };
    } catch (error) {
      if (error instanceof Unreadable) return { id };
      throw error;
    }
  };
  return store
    .keysAfter(keyOf(game, ''))
    .map(kept)
    .sort((a, b) => (b.diary?.savedAt ?? 0) - (a.diary?.savedAt ?? 0));
}

/** Whether it was stored. */
export const keepDiary = (game: string, id: string, diary: Diary): boolean =>
  store.write(keyOf(game, id), writeDiary(diary));

export const deleteDiary = (game: string, id: string): void => store.remove(keyOf(game, id));

export const Remembered = v.record(v.string(), v.record(v.string(), v.number()));

export const remembers = (game: string): boolean => store.read(`remembered:${game}`) !== undefined;

export const forget = (game: string): void => store.remove(`remembered:${game}`);

export function memoryOf(game: string): Memory {
  const all = (): v.InferOutput<typeof Remembered> =>
    recall(`remembered:${game}`, Remembered) ?? {};
  return {
    recall: (name) => all()[name],
    keep: (name, answers) =>
      store.write(`remembered:${game}`, JSON.stringify({ ...all(), [name]: answers })),
  };
}
