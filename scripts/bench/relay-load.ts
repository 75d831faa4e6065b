import { fork } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import mqtt, { type MqttClient } from 'mqtt';
import { range } from '#machines/core/lists.ts';
import { topicOf } from '#src/room/protocol/topics.ts';
import { ms, percentile, printRow, printTitle } from './report.ts';

const SECONDS = 30;
/** The bytes in a guest's report and in the host's update. */
const REPORT = 1100;
const UPDATE = 16_400;

const newName = (): string => randomBytes(16).toString('hex');

/** A host and three guests. Each call makes a move: a report goes in, and three updates come out. */
async function openRoom(url: string, times: number[], clients: MqttClient[]): Promise<() => void> {
  const room = newName();
  const listen = async (topic: string, onmessage: () => void): Promise<MqttClient> => {
    const client = await mqtt.connectAsync(url);
    clients.push(client.on('message', onmessage));
    await client.subscribeAsync(topic);
    return client;
  };
  let movedAt = 0;
  const inboxes = range(3).map(() => topicOf(room, newName()));
  const [guest] = await Promise.all(
    inboxes.map((inbox) => listen(inbox, () => times.push(performance.now() - movedAt))),
  );
  const host = await listen(topicOf(room, 'host'), () =>
    inboxes.forEach((inbox) => host.publish(inbox, Buffer.alloc(UPDATE))),
  );
  return () => {
    movedAt = performance.now();
    guest?.publish(topicOf(room, 'host'), Buffer.alloc(REPORT));
  };
}

async function measure(rooms: number): Promise<void> {
  const relay = fork(new URL('relay-alone.ts', import.meta.url));
  const [port] = (await once(relay, 'message')) as [number];
  const usage = async (): Promise<{ memory: number; work: number }> => {
    relay.send('');
    const [use] = (await once(relay, 'message')) as [NodeJS.ResourceUsage];
    return { memory: use.maxRSS / 1000, work: (use.userCPUTime + use.systemCPUTime) / 1000 };
  };
  const times: number[] = [];
  const clients: MqttClient[] = [];
  const movers: (() => void)[] = [];
  while (movers.length < rooms) {
    movers.push(await openRoom(`ws://127.0.0.1:${port}/relay`, times, clients));
  }
  const before = await usage();
  await Promise.all(
    movers.map(async (move, index) => {
      await sleep((1000 * index) / rooms);
      for (let second = 0; second < SECONDS; second++) {
        move();
        await sleep(1000);
      }
    }),
  );
  const { memory, work } = await usage();
  printRow(
    `${rooms} rooms of four`,
    `${memory.toFixed(0)} MB`,
    ms((work - before.work) / SECONDS),
    ms(percentile(times, 0.95)),
    String(3 * rooms * SECONDS - times.length),
  );
  clients.forEach((client) => client.end(true));
  relay.disconnect();
}

export async function relayLoad(): Promise<void> {
  printTitle(
    'The relay, a move a second in each room',
    'Peak memory',
    'CPU a second',
    '95th',
    'Lost',
  );
  for (const rooms of [1, 50, 100, 200, 400]) await measure(rooms);
  printRow('Target, at 200', '200 MB');
}
