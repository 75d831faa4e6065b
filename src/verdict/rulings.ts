/** How one table has chosen to play an entry that is our ruling. */
export interface TableRuling {
  /** The entry's title, so that the aid can print it without the entry. */
  readonly title: string;
  readonly text: string;
}

export const LONGEST_RULING = 400;
/** Sent on `window` when this tab changes one. Other tabs get `storage`. */
export const RULING_CHANGED = 'ruling-changed';

const prefix = (game: string): string => `tableside:ruling:${game}:`;

function parseRuling(stored: string): TableRuling | undefined {
  try {
    const { title, text } = JSON.parse(stored) as Record<string, unknown>;
    return typeof title === 'string' && typeof text === 'string' ? { title, text } : undefined;
  } catch {
    return undefined;
  }
}

/** By the entry's id. */
export function rulingsOf(game: string): Map<string, TableRuling> {
  const rulings = new Map<string, TableRuling>();
  try {
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(prefix(game)))) {
      const ruling = parseRuling(localStorage.getItem(key) ?? '');
      if (ruling) rulings.set(key.slice(prefix(game).length), ruling);
    }
  } catch {
    // Storage is blocked, so there are none.
  }
  return rulings;
}

/** Without a ruling, the table goes back to ours. False if storage refused. */
export function storeRuling(game: string, rule: string, ruling?: TableRuling): boolean {
  try {
    if (ruling) localStorage.setItem(prefix(game) + rule, JSON.stringify(ruling));
    else localStorage.removeItem(prefix(game) + rule);
  } catch {
    return false;
  }
  dispatchEvent(new Event(RULING_CHANGED));
  return true;
}
