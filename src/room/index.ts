// All that a table loads for a room.
import type { GameTypes, Seat } from '#machines/core/game.ts';
import type { Lobby } from '#src/play/game/lobby.svelte.ts';
import { roomKey } from '#src/play/storage/saves.ts';
import { loadOrRetry } from '#src/site/load-or-retry.ts';
import { GuestRoom } from './guest-room.svelte.ts';
import { HostRoom } from './host-room.svelte.ts';
import { readRecord } from './keeping.ts';
import { newSecret, parseInvite } from './protocol/keys.ts';
import { HostRecord, newHostRecord } from './protocol/records.ts';
import { findRelay, NO_RELAY } from './relay-address.ts';
import { forgetOldRooms } from './stored-seats.ts';

export { default as Panel } from './screen/Panel.svelte';

/** A new room with these seats for guests. If there is no relay, the lobby says why. */
export async function open<T extends GameTypes>(
  lobby: Lobby<T>,
  guests: readonly Seat[],
): Promise<HostRoom<T> | undefined> {
  const relay = await findRelay();
  if (typeof relay === 'object') return new HostRoom(lobby, newHostRecord(newSecret(), guests));
  lobby.notice = NO_RELAY[relay];
  return undefined;
}

/** The room that a saved game was played in. Its old invitation still works. */
export function reopen<T extends GameTypes>(
  lobby: Lobby<T>,
  save: string,
): HostRoom<T> | undefined {
  const record = readRecord(roomKey(lobby.look.game.slug, save), HostRecord);
  return record && new HostRoom(lobby, record, save);
}

export async function join<T extends GameTypes>(lobby: Lobby<T>, text: string): Promise<void> {
  const invite = parseInvite(text);
  if (!invite) {
    lobby.notice =
      'That invitation was cut short or changed on its way here. Scan the host’s code, or ask for the link again.';
    return;
  }
  const game = await loadOrRetry('The room', lobby.look.loadGame);
  // The room that this tab is in now may be the same one, and must let go of it first.
  lobby.enter(undefined);
  lobby.enter(new GuestRoom(lobby, game, invite));
  forgetOldRooms(game.slug);
}
