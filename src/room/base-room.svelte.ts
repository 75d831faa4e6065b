import type { GameTypes, Seat } from '#machines/core/game.ts';
import { makeAddress } from '#src/play/game/address.ts';
import type { Lobby } from '#src/play/game/lobby.svelte.ts';
import type { Room as TableRoom } from '#src/play/game/room.ts';
import type { Session } from '#src/play/game/session.svelte.ts';
import type { Line } from './line.svelte.ts';
import type { Room, Surroundings } from './protocol/messages.ts';
import { RELEASE } from './release.ts';

/** What the host's room and a guest's have in common, and all that their shared screens use. */
export abstract class BaseRoom<T extends GameTypes> implements TableRoom {
  /** How the room stands. A guest does not know until the host has answered. */
  state = $state.raw<Room>();
  isOpen = $state(false);
  abstract readonly line: Line;
  protected readonly closed = new AbortController();
  protected readonly outside: Surroundings = {
    release: RELEASE,
    now: () => Date.now(),
    send: (topic, bytes) => this.line.send(topic, bytes),
  };

  constructor(
    readonly lobby: Lobby<T>,
    readonly invite: string,
  ) {}

  abstract get isAtDoor(): boolean;
  /** The seats that are played at this device. */
  abstract get seats(): readonly Seat[];
  /** Whether the open proposal waits for this device. */
  abstract get isAsked(): boolean;
  abstract readonly mayRematch: boolean;
  abstract answer(proposal: string, agrees: boolean): void;
  abstract rematch(): void;

  /** The invitation. A program's pace goes with it. */
  get link(): string {
    const { relay } = this.line;
    const origin = (typeof relay === 'object' && relay.origin) || location.origin;
    const pace = this.lobby.addressPace === 'instant' ? 'instant' : undefined;
    return `${origin}${location.pathname}${makeAddress({ pace })}#room=${this.invite}`;
  }

  /** Whether play waits for someone at this device. A race waits for nobody. */
  get hasTurn(): boolean {
    const { session } = this.lobby;
    if (!session || session.sight.timing) return false;
    return (
      session.mover !== undefined || this.seats.some((seat) => seat === session.sight.awaited[0])
    );
  }

  /** Whether the link is one that no other device can open. */
  get isLinkLocal(): boolean {
    return typeof this.line.relay === 'object' && !this.line.relay.origin;
  }

  close(): void {
    this.closed.abort();
    this.line.close();
  }

  protected awaitsPlayers(session: Session<T> | undefined): boolean {
    return !session?.sight.result && !!this.state?.chairs.some(({ taker }) => taker === 'free');
  }
}
