import { networkInterfaces } from 'node:os';

/** The names that containers, virtual machines and tunnels give their networks. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|utun|tun|tap|wg|zt|tailscale|vEthernet|bridge)/i;
const HOME = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./;

export const isLoopback = (address: string): boolean => /^(127\.|::1$)/.test(address);

/** This computer's IPv4 addresses, with the one that phones are likeliest to reach first. */
export function networkAddresses(interfaces = networkInterfaces()): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => addresses.map((each) => ({ name, ...each })))
    .filter(
      ({ family, internal, address }) =>
        family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .map(({ name, address }) => ({
      address,
      doubt: 2 * +VIRTUAL.test(name) + +!HOME.test(address),
    }))
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ address }) => address);
}

/** The hosts by which other devices can reach a server that was given `host`, and listens on `bound`. */
export function hostsForPhones(host: string, bound: string, own = networkAddresses()): string[] {
  if (isLoopback(bound)) return [];
  return bound === '0.0.0.0' || bound === '::' ? own : [host];
}

export const originOf = (host: string, port: number): string =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
