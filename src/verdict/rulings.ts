import { store } from '#src/site/store.ts';

/** How one table has chosen to play an entry that is our ruling. */
export interface TableRuling {
  /** The entry's title, so that the aid can print it without the entry. */
  readonly title: string;
  readonly text: string;
}

export const LONGEST_RULING = 400;
/** Sent on `window` when this tab changes one. Other tabs get `storage`. */
export const RULING_CHANGED = 'ruling-changed';

const prefix = (game: string): string => `ruling:${game}:`;

/** By the entry's id. */
export function rulingsOf(game: string): Map<string, TableRuling> {
  const rulings = new Map<string, TableRuling>();
  for (const rule of store.keysAfter(prefix(game))) {
    const { title, text } = Object(store.readJson(prefix(game) + rule)) as Record<string, unknown>;
    if (typeof title === 'string' && typeof text === 'string') rulings.set(rule, { title, text });
  }
  return rulings;
}

/** Without a ruling, the table goes back to ours. False if storage refused. */
export function storeRuling(game: string, rule: string, ruling?: TableRuling): boolean {
  if (!ruling) store.remove(prefix(game) + rule);
  else if (!store.write(prefix(game) + rule, JSON.stringify(ruling))) return false;
  dispatchEvent(new Event(RULING_CHANGED));
  return true;
}
