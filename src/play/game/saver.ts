import { readSave, writeSave, type Save } from '#machines/core/save-format.ts';
import { keep, kept } from '#src/site/history.ts';
import { store } from '#src/site/store.ts';
import type { Slot } from '../storage/saves.ts';

export type SaveOutcome = 'saved' | 'forked' | 'full' | 'blocked';

/**
 * Saves a game. One that storage will not take is kept in the tab's history instead, where it lasts
 * through a reload, though not beyond the tab.
 */
export function saveOrKeep(slot: Slot, save: Save): SaveOutcome {
  const outcome = slot.write(save);
  const unsaved = outcome === 'failed' ? { id: slot.id, text: writeSave(save) } : undefined;
  if (unsaved || kept().unsaved) keep({ unsaved });
  return outcome === 'failed' ? store.trouble() : outcome;
}

/** The game that was kept under this id, if storage would not take it. */
export function keptSave(id: string): Save | undefined {
  const { unsaved } = kept();
  return unsaved?.id === id ? readSave(unsaved.text) : undefined;
}
