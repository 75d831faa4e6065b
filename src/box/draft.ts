import { Groups } from '#machines/core/box-format.ts';
import { recall } from '#src/play/storage/recall.ts';
import { store } from '#src/site/store.ts';

const keyOf = (game: string): string => `box-draft:${game}`;

/** The groups that have been changed in the forms and not saved. They may not be valid. */
export const readDraft = (game: string): Groups => recall(keyOf(game), Groups) ?? {};

/**
 * Stores these groups, and forgets each that is given as undefined. The rest stay, since another tab
 * may be working on them. False if it failed.
 */
export function changeDraft(game: string, groups: Groups): boolean {
  const text = JSON.stringify({ ...readDraft(game), ...groups });
  if (text !== '{}') return store.write(keyOf(game), text);
  store.remove(keyOf(game));
  return true;
}
