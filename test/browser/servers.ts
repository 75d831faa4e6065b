import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect, type AddressInfo } from 'node:net';
import { expect } from '@playwright/test';
import which from 'which';
import { freePort } from '../../scripts/free-port.ts';
import { createRelay } from '../../scripts/relay.ts';
import { baseOf, siteServer } from '../../scripts/site-server.ts';

/** Serves a site for one test, which may stop it. */
export async function host(site: string, { port = 0, hasRelay = false } = {}) {
  const base = baseOf(site)!;
  const relay = hasRelay ? await createRelay() : undefined;
  const server = siteServer(site, base, { relay }).listen(port, '127.0.0.1');
  await once(server, 'listening');
  ({ port } = server.address() as AddressInfo);
  return {
    server,
    port,
    home: `http://localhost:${port}${base}`,
    stop() {
      relay?.close();
      server.close().closeAllConnections();
    },
  };
}

/** Starts Mosquitto on loopback, with the settings that docs/rooms.md gives. */
export async function mosquitto(settingsFile: string) {
  const program = which.sync('mosquitto', {
    path: `${process.env.PATH}:/usr/sbin:/usr/local/sbin`,
    nothrow: true,
  });
  if (!program) throw new Error('This test needs Mosquitto. On Debian: apt-get install mosquitto');
  const [port, plainPort] = [await freePort('127.0.0.1'), await freePort('127.0.0.1')];
  const [, documented = ''] = /```conf\n(.*?)```/s.exec(readFileSync('docs/rooms.md', 'utf8'))!;
  writeFileSync(
    settingsFile,
    documented.replace('9001', `${port}`).replace('1883', `${plainPort}`),
  );
  const broker = spawn(program, ['-c', settingsFile], { stdio: 'ignore' });
  const isListening = () =>
    new Promise((done) => {
      const probe = connect(port, '127.0.0.1', () => done(!!probe.end()));
      probe.on('error', () => done(false));
    });
  await expect.poll(isListening).toBe(true);
  return { url: `ws://127.0.0.1:${port}`, stop: () => broker.kill() };
}
