import { relayUrl } from '#src/build/relay-url.ts';
import type { RelayFile } from '#src/room/relay-file.ts';

export function GET(): Response {
  return Response.json({ url: relayUrl(process.env.RELAY_URL)?.href ?? null } satisfies RelayFile);
}
