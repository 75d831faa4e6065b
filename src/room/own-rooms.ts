import { recall } from '#src/play/storage/recall.ts';
import { roomKey } from '#src/play/storage/saves.ts';
import { store } from '#src/site/store.ts';
import { inviteOf, makeInvite } from './protocol/keys.ts';
import { HostRecord } from './protocol/records.ts';

/** The id of the save whose room has this invitation, if this browser is the one that hosts it. */
export function saveHosting(game: string, invite: string): string | undefined {
  return store.keysAfter(roomKey(game, '')).find((id) => {
    const record = recall(roomKey(game, id), HostRecord);
    return record && makeInvite(inviteOf(record.secret)) === invite;
  });
}
