import * as v from 'valibot';

/** Tells a page where the relay is. A build writes it, and a server with its own relay answers in its place. */
export const RELAY_FILE = 'relay.json';

export const RelayFile = v.object({
  /** Absolute, or relative to this file. `null` if there is no relay. */
  url: v.nullable(v.string()),
  /** The server's origin on the local network, for an invitation that is made at `localhost`. */
  origin: v.optional(v.string()),
});

export type RelayFile = v.InferOutput<typeof RelayFile>;
