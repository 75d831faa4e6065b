import * as v from 'valibot';
import { unique } from '#machines/core/lists.ts';
import { store } from '#src/site/store.ts';
import { recall } from './recall.ts';

/** The ids of the lessons passed. */
export function readProgress(game: string): string[] {
  return recall(`lessons:${game}`, v.array(v.string())) ?? [];
}

/** False if it could not be stored. */
export function recordPasses(game: string, lessons: readonly string[]): boolean {
  const passed = unique([...readProgress(game), ...lessons]);
  return store.write(`lessons:${game}`, JSON.stringify(passed));
}

export function resetProgress(game: string): void {
  store.remove(`lessons:${game}`);
}
