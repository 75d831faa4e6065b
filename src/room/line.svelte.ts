import mqtt, { type MqttClient } from 'mqtt';
import { findRelay, type NO_RELAY, type Relay } from './relay-address.ts';

/** The milliseconds between tries, and between the calls that keep a room's clocks going. */
const RETRY = 1000;
const TICK = 250;
/** A page that has not run for this many milliseconds was asleep, and its socket may be dead. */
const SLEPT = 5000;
/** A socket can die unnoticed. One that falls silent for this long is opened again, to find out. */
const SILENT = 4500;

export interface Listener {
  readonly topic: string;
  onmessage(bytes: Uint8Array): void;
  onconnect(): void;
  ontick(): void;
}

/** A device's connection to the relay. It comes back by itself, and drops what cannot be sent. */
export class Line {
  relay = $state.raw<Relay | keyof typeof NO_RELAY>();
  isUp = $state(false);
  #client: MqttClient | undefined;
  #tickedAt = Date.now();
  /** When this socket last brought a message, if it has. */
  #heardAt: number | undefined;
  readonly #closed = new AbortController();
  readonly #ticker = setInterval(() => this.#tick(), TICK);

  constructor(readonly listener: Listener) {
    addEventListener('online', () => this.#connect(), { signal: this.#closed.signal });
    void this.#find();
  }

  send(topic: string, bytes: Uint8Array): void {
    // Its types ask for Node's Buffer, but it takes any bytes.
    if (this.isUp) this.#client?.publish(topic, bytes as Buffer);
  }

  close(): void {
    this.#closed.abort();
    clearInterval(this.#ticker);
    this.isUp = false;
    this.#client?.end();
  }

  async #find(): Promise<void> {
    while (!this.#closed.signal.aborted) {
      this.relay = await findRelay();
      if (typeof this.relay === 'object') return this.#connect();
      await new Promise((done) => setTimeout(done, 2 * RETRY));
    }
  }

  #tick(): void {
    const slept = Date.now() - this.#tickedAt > SLEPT && !document.hidden;
    this.#tickedAt = Date.now();
    if (slept || Date.now() - (this.#heardAt ?? Infinity) > SILENT) this.#connect();
    this.listener.ontick();
  }

  #connect(): void {
    if (typeof this.relay !== 'object' || this.#closed.signal.aborted) return;
    this.#client?.end(true);
    this.isUp = false;
    this.#heardAt = undefined;
    const client = mqtt.connect(this.relay.url, {
      // The default timer starts a worker from a blob, which the security policy forbids.
      timerVariant: 'native',
      keepalive: 10,
      reconnectPeriod: RETRY,
      reconnectOnConnackError: true,
      connectTimeout: 5000,
      resubscribe: false,
      queueQoSZero: false,
    });
    this.#client = client;
    const isCurrent = (): boolean => client === this.#client && !this.#closed.signal.aborted;
    client.on('connect', () =>
      client.subscribe(this.listener.topic, (error) => {
        if (!isCurrent()) return;
        // A relay that is full refuses the subscription.
        if (error) return void setTimeout(() => isCurrent() && this.#connect(), 5 * RETRY);
        this.isUp = true;
        this.listener.onconnect();
      }),
    );
    client.on('message', (_topic, bytes) => {
      if (!isCurrent()) return;
      this.#heardAt = Date.now();
      this.listener.onmessage(bytes);
    });
    client.on('close', () => isCurrent() && (this.isUp = false));
    // Every error ends in `close`, and another try.
    client.on('error', () => undefined);
  }
}
