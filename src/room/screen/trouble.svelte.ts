import type { GameTypes } from '#machines/core/game.ts';
import type { BaseRoom } from '../base-room.svelte.ts';
import { HostRoom } from '../host-room.svelte.ts';
import { NO_RELAY } from '../relay-address.ts';

/** The milliseconds for which the line may be down before that is said. It mostly comes straight back. */
const GRACE = 2000;

export const HOW_TO_UPDATE = 'Reload both, and tap Update where it is offered.';

/** What is wrong with a device's own connection, in words. Call it while a component starts. */
export function troubleOf<T extends GameTypes>(
  roomNow: () => BaseRoom<T>,
): { readonly text: string | undefined } {
  let isDown = $state(false);
  $effect(() => {
    if (roomNow().line.isUp) return void (isDown = false);
    const timer = setTimeout(() => (isDown = true), GRACE);
    return () => clearTimeout(timer);
  });
  return {
    get text() {
      const room = roomNow();
      if (room.line.relay === 'none') return NO_RELAY.none;
      if (isDown) return 'No connection. Check the Wi-Fi. Trying again…';
      return room instanceof HostRoom && room.hasStranger
        ? `A phone with another version of Tableside is trying to join. ${HOW_TO_UPDATE}`
        : undefined;
    },
  };
}
