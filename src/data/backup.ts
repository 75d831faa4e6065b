import * as v from 'valibot';
import {
  parseWith,
  formatNumber,
  LIMITS,
  fieldsOfFormat,
  parseJson,
  type Format,
} from '#machines/core/reading.ts';
import { fileText } from '#src/share/file-text.ts';
import { store } from '#src/site/store.ts';

const BACKUP: Format = { id: 'tableside-backup', version: 1, name: 'backup' };

/** A browser holds about five million characters for a site, and a backup must hold them all. */
export const BACKUP_LIMITS = { characters: LIMITS.characters * 2, items: 5000 };

const Backup = v.object({
  items: v.pipe(
    v.record(v.string(), v.unknown()),
    v.maxEntries(BACKUP_LIMITS.items, `the limit is ${formatNumber(BACKUP_LIMITS.items)} items`),
  ),
});

/** What is stored, by its key without the site's prefix. */
export type Items = Record<string, unknown>;

/** Text that is not JSON, such as the theme or a damaged save, is kept as a string. */
function asItem(text: string): unknown {
  try {
    const data = parseJson(text);
    return typeof data === 'string' ? text : data;
  } catch {
    return text;
  }
}

export const asText = (item: unknown): string =>
  typeof item === 'string' ? item : JSON.stringify(item);

export function writeBackup(savedAt: number): string {
  const items = store.keysAfter('').map((key) => [key, asItem(store.read(key) ?? '')]);
  const { id: format, version } = BACKUP;
  return JSON.stringify({ format, version, savedAt, items: Object.fromEntries(items) });
}

export async function readBackup(file: Blob): Promise<Items> {
  const limit = BACKUP_LIMITS.characters;
  return parseWith(Backup, fieldsOfFormat(parseJson(await fileText(file, limit), limit), BACKUP))
    .items;
}
