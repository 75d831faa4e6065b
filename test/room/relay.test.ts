import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import mqtt from 'mqtt';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { relayUrl } from '#src/build/relay-url.ts';
import { withSecurityPolicy } from '#src/build/security-policy.ts';
import { topicOf } from '#src/room/protocol/topics.ts';
import { hostsForPhones, networkAddresses } from '../../scripts/addresses.ts';
import { createRelay, LIMITS } from '../../scripts/relay.ts';
import { siteServer } from '../../scripts/site-server.ts';

const cleanUps: (() => unknown)[] = [];
afterEach(() => cleanUps.splice(0).forEach((cleanUp) => cleanUp()));

const roomNamed = (digit) => String(digit).repeat(32);
const [HOST, GUEST] = [topicOf(roomNamed(1), 'host'), topicOf(roomNamed(1), roomNamed('a'))];
const eventually = (check) => vi.waitFor(check, { timeout: 20_000 });

async function start(limits = {}, withRelay = true) {
  const relay = await createRelay({ ...LIMITS, ...limits });
  const site = mkdtempSync(join(tmpdir(), 'tableside-'));
  const server = siteServer(site, '/base/', withRelay ? { relay } : {}).listen(0, '127.0.0.1');
  await once(server, 'listening');
  cleanUps.push(
    () => relay.close(),
    () => server.close(),
  );
  const host = `127.0.0.1:${server.address().port}`;
  const url = `ws://${host}/base/relay`;
  async function device(topic?: string, options = {}) {
    const client = await mqtt.connectAsync(url, { reconnectPeriod: 0, ...options }, false);
    const received: string[] = [];
    client.on('message', (_topic, bytes) => received.push(String(bytes))).on('error', () => {});
    cleanUps.push(() => client.end(true));
    if (topic) await client.subscribeAsync(topic);
    return Object.assign(client, {
      received,
      dropped: () => eventually(() => expect(client.connected).toBe(false)),
    });
  }
  /** The status with which a WebSocket is answered. */
  const status = (origin?: string) =>
    new Promise((resolve) => {
      const socket = new WebSocket(url, 'mqtt', { origin }).on('error', () => {});
      socket.on('open', () => (resolve(101), socket.close()));
      socket.on('unexpected-response', (_request, response) => resolve(response.statusCode));
    });
  return { relay, host, url, device, status };
}

describe('the embedded relay', () => {
  test('passes a message to the one device that it is for', async () => {
    const { device } = await start();
    const [host, guest] = [await device(HOST), await device(GUEST)];
    guest.publish(HOST, 'hello');
    await eventually(() => expect(host.received).toEqual(['hello']));
    expect(guest.received).toEqual([]);
  });

  test.each([
    '#',
    '+/+/+',
    'tableside/#',
    'tableside/+/host',
    `tableside/${roomNamed(1)}/#`,
    '$SYS/#',
    'chat',
  ])('refuses a subscription to %s', async (topic) => {
    const { device } = await start();
    await expect(device(topic)).rejects.toThrow(/Subscribe error/);
  });

  test('keeps a connection to one room', async () => {
    const { device } = await start();
    const elsewhere = topicOf(roomNamed(2), 'host');
    const [host, outsider] = [await device(HOST), await device(elsewhere)];
    await expect(outsider.subscribeAsync(HOST)).rejects.toThrow(/Subscribe error/);
    outsider.publish(HOST, 'in');
    await outsider.dropped();
    expect(host.received).toEqual([]);
  });

  test('refuses other sites’ pages, and takes its own', async () => {
    const { host, status } = await start();
    const origins = [`http://${host}`, 'https://elsewhere.example', 'http://127.0.0.1:1', 'null'];
    expect(await Promise.all(origins.map(status))).toEqual([101, 403, 403, 403]);
  });

  test('retains nothing, and keeps no session or last will', async () => {
    const { device } = await start();
    const guest = await device(GUEST);
    guest.publish(HOST, 'old', { retain: true });
    guest.publish(GUEST, 'sent');
    await eventually(() => expect(guest.received).toEqual(['sent']));
    const host = await device(HOST);
    guest.publish(HOST, 'new');
    await eventually(() => expect(host.received).toEqual(['new']));
    await expect(
      device(undefined, { clean: false, clientId: 'a', connectTimeout: 1000 }),
    ).rejects.toThrow();
    await expect(
      device(undefined, { will: { topic: HOST, payload: 'x' }, connectTimeout: 1000 }),
    ).rejects.toThrow();
  });

  test('drops a device whose message is too large, however it is split', async () => {
    const { device } = await start({ packet: 2000 });
    const [host, whole, split] = [await device(HOST), await device(GUEST), await device(GUEST)];
    whole.publish(HOST, Buffer.alloc(2500));
    // The start of a packet that claims to be 100 MB.
    split.stream.write(Buffer.from([0x30, 0x80, 0x80, 0x80, 0x30]));
    for (let frame = 0; frame < 3; frame++) {
      split.stream.write(Buffer.alloc(1000));
      await new Promise(setImmediate);
    }
    await Promise.all([whole.dropped(), split.dropped()]);
    expect([host.received, host.connected]).toEqual([[], true]);
  });

  test.each([
    ['messages', { packetsASecond: 20 }],
    ['bytes', { bytesASecond: 3000 }],
  ])('drops a device that sends too many %s', async (_what, limits) => {
    const { device } = await start(limits);
    const [host, guest] = [await device(HOST), await device(GUEST)];
    for (let count = 0; count < 500; count++) guest.publish(HOST, 'x'.repeat(100));
    await guest.dropped();
    expect(host.received.length).toBeLessThan(100);
  });

  test('limits rooms, and the devices in one, and forgets a room that is left', async () => {
    const { device, relay } = await start({ rooms: 1, devicesInARoom: 2 });
    const first = [await device(HOST), await device(GUEST)];
    const second = topicOf(roomNamed(2), 'host');
    await expect(device(GUEST)).rejects.toThrow(/Subscribe error/);
    await expect(device(second)).rejects.toThrow(/Subscribe error/);
    first.forEach((each) => each.end(true));
    await eventually(() => expect(relay.rooms).toBe(0));
    expect((await device(second)).connected).toBe(true);
  });

  test('limits connections', async () => {
    const { device, status } = await start({ connections: 1 });
    await device(HOST);
    expect(await status()).toBe(503);
  });

  test('closes an idle room, and a connection that joins none', async () => {
    const { device, relay } = await start({ idleRoom: 1, idleConnection: 1 });
    const devices = [await device(HOST), await device()];
    await Promise.all(devices.map((each) => each.dropped()));
    await eventually(() => expect(relay.rooms).toBe(0));
  });

  test.each([
    [true, 'relay', 101],
    [false, null, 404],
  ])('if it is on (%s), the site says %s', async (withRelay, url, answer) => {
    const { host, status } = await start({}, withRelay);
    expect(await (await fetch(`http://${host}/base/relay.json`)).json()).toEqual({ url });
    expect(await status()).toBe(answer);
  });
});

describe('RELAY_URL', () => {
  const policy = (setting) =>
    /content="(.*?)"/
      .exec(withSecurityPolicy('<meta charset="utf-8">', relayUrl(setting)))![1]!
      .split('; ');

  test('adds its origin to the security policy, and nothing else', () => {
    const added = policy('wss://relay.example.org:8084/mqtt').filter(
      (each) => !policy('').includes(each),
    );
    expect(added).toEqual(["connect-src 'self' wss://relay.example.org:8084"]);
  });

  test.each([
    'relay.example.org',
    'https://relay.example.org',
    'wss://a;script-src',
    'wss://*',
    'wss://me:pw@example.org',
  ])('refuses %s', (setting) => expect(() => relayUrl(setting)).toThrow(/^RELAY_URL must/));
});

describe('the address for phones', () => {
  const v4 = (address, internal = false) => [{ address, family: 'IPv4', internal }];

  test('is the home network’s, before a container’s or a tunnel’s', () => {
    const interfaces = {
      lo: v4('127.0.0.1', true),
      docker0: v4('172.17.0.1'),
      eth1: v4('169.254.3.4'),
      tailscale0: v4('100.64.0.9'),
      wlan0: v4('192.168.1.20'),
    };
    expect(networkAddresses(interfaces)).toEqual(['192.168.1.20', '172.17.0.1', '100.64.0.9']);
  });

  test.each([
    ['127.0.0.1', '127.0.0.1', []],
    ['localhost', '::1', []],
    ['0.0.0.0', '0.0.0.0', ['192.168.1.20']],
    ['::', '::', ['192.168.1.20']],
    ['table.local', '192.168.1.20', ['table.local']],
  ])('with --host %s', (host, bound, hosts) => {
    expect(hostsForPhones(host, bound, ['192.168.1.20'])).toEqual(hosts);
  });
});
