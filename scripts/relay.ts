// The relay that `tableside` embeds: an MQTT broker over WebSocket. It knows no game and can read nothing.
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { Aedes, type Client } from 'aedes';
import { parser } from 'mqtt-packet';
import { createWebSocketStream, WebSocketServer, type WebSocket } from 'ws';
import { roomOf } from '#src/room/protocol/topics.ts';

export const LIMITS = {
  /** The bytes in one packet. */
  packet: 300_000,
  /** What one connection may send in a second. */
  packetsASecond: 600,
  bytesASecond: 12_000_000,
  rooms: 500,
  devicesInARoom: 24,
  connections: 4000,
  /** The seconds after which a room with no messages, or a connection with no room, is closed. */
  idleRoom: 600,
  idleConnection: 20,
};

export type Limits = typeof LIMITS;

export interface Relay {
  /** Takes a request to open a WebSocket. */
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  readonly rooms: number;
  close(): void;
}

interface Room {
  readonly clients: Set<Client>;
  readonly idle: NodeJS.Timeout;
}

/** A browser always says which site's page is calling. Other programs say nothing. */
function isFromOtherSite({ headers: { origin, host } }: IncomingMessage): boolean {
  return origin !== undefined && !(URL.canParse(origin) && new URL(origin).host === host);
}

export function refuseUpgrade(socket: Duplex, status: string): void {
  socket.on('error', () => undefined);
  socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
}

/** Cuts off a socket that sends too much. A packet may span many frames, so it is counted as it comes. */
function meter(socket: WebSocket, limits: Limits, cutOff: () => void): void {
  const packets = parser();
  let second = { from: 0, packets: 0, bytes: 0 };
  packets.on('error', cutOff);
  packets.on('packet', ({ length = 0 }) => {
    if (length > limits.packet || ++second.packets > limits.packetsASecond) cutOff();
  });
  socket.on('message', (data: Buffer) => {
    const now = Date.now();
    if (now - second.from >= 1000) second = { from: now, packets: 0, bytes: 0 };
    second.bytes += data.length;
    const unfinished = packets.parse(data);
    if (unfinished > limits.packet || second.bytes > limits.bytesASecond) cutOff();
  });
}

export async function createRelay(limits: Limits = LIMITS): Promise<Relay> {
  const rooms = new Map<string, Room>();
  /** Each connection listens on one topic, and is in that topic's room. */
  const topics = new Map<Client, string>();

  function admit(client: Client, topic: string): boolean {
    const id = roomOf(topic);
    if (!id || client.closed) return false;
    if (topics.has(client)) return topics.get(client) === topic;
    if (!rooms.has(id) && rooms.size >= limits.rooms) return false;
    const clients = rooms.get(id)?.clients ?? new Set();
    if (clients.size >= limits.devicesInARoom) return false;
    const closeAll = (): void => clients.forEach((each) => each.close());
    const idle = rooms.get(id)?.idle ?? setTimeout(closeAll, limits.idleRoom * 1000).unref();
    rooms.set(id, { clients: clients.add(client), idle });
    topics.set(client, topic);
    return true;
  }

  function forget(client: Client): void {
    const id = roomOf(topics.get(client) ?? '') ?? '';
    const room = rooms.get(id);
    topics.delete(client);
    room?.clients.delete(client);
    if (room?.clients.size !== 0) return;
    clearTimeout(room.idle);
    rooms.delete(id);
  }

  const broker = await Aedes.createBroker({
    connectTimeout: 10_000,
    drainTimeout: 5000,
    // Nothing is stored: no sessions, no last wills, no queues and no retained messages.
    preConnect: (_client, { clean, will }, done) => done(null, !!clean && !will),
    authorizeSubscribe(client, subscription, done) {
      done(null, admit(client, subscription.topic) ? { ...subscription, qos: 0 } : null);
    },
    authorizePublish(client, packet, done) {
      const id = roomOf(packet.topic);
      const room = rooms.get(id ?? '');
      if (!client || !room?.clients.has(client) || packet.qos > 0 || client.conn.destroyed) {
        return done(new Error('A device may send only to its own room, at QoS 0'));
      }
      packet.retain = false;
      room.idle.refresh();
      done(null);
    },
  });

  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: limits.packet,
    handleProtocols: (offered) => offered.has('mqtt') && 'mqtt',
  });

  function accept(socket: WebSocket, request: IncomingMessage): void {
    // Ending the stream also drops what has arrived and is not yet passed on.
    meter(socket, limits, () => stream.destroy());
    // With room for a few messages, one slow phone does not hold up the others.
    const stream = createWebSocketStream(socket, { writableHighWaterMark: 4 * limits.packet });
    const client = broker.handle(stream, request);
    const closeIfIdle = (): unknown => topics.has(client) || socket.terminate();
    const idle = setTimeout(closeIfIdle, limits.idleConnection * 1000).unref();
    socket.on('close', () => {
      clearTimeout(idle);
      client.close();
      forget(client);
    });
  }

  return {
    upgrade(request, socket, head) {
      if (isFromOtherSite(request)) refuseUpgrade(socket, '403 Forbidden');
      else if (sockets.clients.size >= limits.connections) {
        refuseUpgrade(socket, '503 Service Unavailable');
      } else sockets.handleUpgrade(request, socket, head, accept);
    },
    get rooms() {
      return rooms.size;
    },
    close() {
      sockets.clients.forEach((socket) => socket.terminate());
      broker.close();
    },
  };
}
