import type * as v from 'valibot';
import { parseStored } from '#src/play/storage/recall.ts';
import { keep, kept } from '#src/site/history.ts';
import { store } from '#src/site/store.ts';

/** What storage will not take is kept in the tab's history, where it lasts through a reload. */
export function keepRecord(key: string, record: object): void {
  const text = JSON.stringify(record);
  const room = store.write(key, text) ? undefined : { key, text };
  if (room || kept().room) keep({ room });
}

export function readRecord<Value>(
  key: string,
  schema: v.GenericSchema<unknown, Value>,
): Value | undefined {
  const { room } = kept();
  return parseStored(room?.key === key ? room.text : store.read(key), schema);
}
