// The embedded relay in a process of its own. It tells its parent its port, and its use when asked.
import type { AddressInfo } from 'node:net';
import { createRelay } from '../relay.ts';
import { siteServer } from '../site-server.ts';

const server = siteServer('dist', '/', { relay: await createRelay() });
server.listen(0, '127.0.0.1', () => process.send?.((server.address() as AddressInfo).port));
process.on('message', () => process.send?.(process.resourceUsage()));
process.on('disconnect', () => process.exit());
