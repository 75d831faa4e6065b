#!/usr/bin/env node
// `npm run serve`, and once bundled into bin/, the `tableside` command.
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { renderANSI } from 'uqr';
import { hostsForPhones, isLoopback, originOf } from './addresses.ts';
import { fail, orFail, wholeNumber } from './command-line.ts';
import { createRelay } from './relay.ts';
import { baseOf, outsideRelayOf, siteServer } from './site-server.ts';

const LOOPBACK = '127.0.0.1';
const USAGE = `Usage: tableside [--port N] [--host H] [--dir D] [--no-relay]

Serves the Tableside site, with a relay for games on several phones.
  --port N    The port: 4321, or PORT if it is set. 0 picks a free one.
  --host H    The address to listen on: ${LOOPBACK}, which only this computer can reach.
              With 0.0.0.0, phones on the same network can too.
  --dir D     The folder of another build.
  --no-relay  Serve the site alone.`;

const { values } = orFail(() =>
  parseArgs({
    options: {
      port: { type: 'string', default: process.env.PORT ?? '4321' },
      host: { type: 'string', default: LOOPBACK },
      dir: { type: 'string', default: fileURLToPath(new URL('../dist', import.meta.url)) },
      'no-relay': { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  }),
);
if (values.help) {
  console.log(USAGE);
  process.exit();
}

const { host, dir } = values;
const port = wholeNumber('--port', values.port, 0, 65535);
// To Node, an empty host means every address.
if (!host.trim()) fail('--host must be an address or a host name, and it is empty.');
const base = baseOf(dir) ?? fail(`There is no site in ${dir}. Run "npm run build" first.`);

const outside = outsideRelayOf(dir);
const relay = values['no-relay'] || outside ? undefined : await createRelay();
const server = siteServer(dir, base, { relay, origin: () => originsForPhones()[0] });

/** Asked afresh each time, since a laptop may change networks. */
function originsForPhones(): string[] {
  const { address, port } = server.address() as AddressInfo;
  return hostsForPhones(host, address).map((each) => originOf(each, port));
}

function announce(): void {
  const { address, port } = server.address() as AddressInfo;
  const [best, ...others] = originsForPhones().map((origin) => origin + base);
  const isLocal = host === LOOPBACK || address === '0.0.0.0' || address === '::';
  console.log(`Tableside is at ${originOf(isLocal ? 'localhost' : host, port)}${base}`);
  if (best) {
    console.log(`Phones on the same network can open ${best}`);
    console.log(renderANSI(best, { border: 2 }));
    if (others.length > 0) console.log(`If that fails, try ${others.join(' or ')}`);
  } else if (!isLoopback(address))
    console.log('This computer is on no network that phones can reach.');
  else if (relay) console.log('Only this computer can open it. For phones, add --host 0.0.0.0.');
  if (outside) console.log(`Rooms use the relay at ${outside}.`);
}

server.on('error', (error: NodeJS.ErrnoException) => {
  const inUse = `Port ${port} is in use. Choose another with --port.`;
  fail(error.code === 'EADDRINUSE' ? inUse : `Cannot listen on ${host}: ${error.message}`);
});
server.listen(port, host, announce);
