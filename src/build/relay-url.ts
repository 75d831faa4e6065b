/** `RELAY_URL`, checked. Undefined if it is not set. */
export function relayUrl(setting: string | undefined): URL | undefined {
  if (!setting?.trim()) return undefined;
  const url = URL.canParse(setting) ? new URL(setting) : undefined;
  // The host goes into the security policy, so it may hold nothing that would end a directive.
  if (!url || !/^wss?:$/.test(url.protocol) || !/^[\w.-]+$/.test(url.hostname) || url.hash) {
    throw new Error(
      `RELAY_URL must be a WebSocket address with a host name or an IPv4 address, such as wss://relay.example.org/mqtt, not "${setting}".`,
    );
  }
  if (url.username || url.password) {
    throw new Error('RELAY_URL must hold no name or password: every visitor can read it.');
  }
  return url;
}
