// A room's keys. They use no `crypto.subtle`, which a phone on a plain HTTP address lacks.
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { managedNonce } from '@noble/ciphers/utils.js';
import { x25519 } from '@noble/curves/ed25519.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes } from '@noble/hashes/utils.js';
import { randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { topicOf } from './topics.ts';

const PASS_BYTES = 16;
const KEY_BYTES = 32;
const CHECK_BYTES = 3;
const SMALLEST_MESSAGE = 1024;

/** What the link holds: a secret that lets a phone in, and the host's public key. */
export interface Invite {
  readonly pass: Uint8Array;
  readonly hostKey: Uint8Array;
}

/** A device's private key, in hexadecimal. It never leaves the device. */
export const newSecret = (): string => bytesToHex(randomBytes(KEY_BYTES));

const publicKeyOf = (secret: string): Uint8Array => x25519.getPublicKey(hexToBytes(secret));

const derive = (from: Uint8Array, use: string, bytes: number): Uint8Array =>
  hkdf(sha256, from, undefined, utf8ToBytes(`tableside ${use}`), bytes);

export function inviteOf(hostSecret: string): Invite {
  const pass = derive(hexToBytes(hostSecret), 'pass', PASS_BYTES);
  return { pass, hostKey: publicKeyOf(hostSecret) };
}

/** The room's name at the relay. It tells the relay nothing of the keys. */
export const roomIdOf = ({ pass }: Invite): string => bytesToHex(derive(pass, 'room', 16));

export function makeInvite({ pass, hostKey }: Invite): string {
  const keys = concatBytes(pass, hostKey);
  const bytes = concatBytes(keys, sha256(keys).slice(0, CHECK_BYTES));
  return btoa(String.fromCharCode(...bytes))
    .replace(/\+/g, '-')
    .replace(/\//g, '_');
}

/** Undefined if the link was cut short or changed. Whatever follows it is ignored. */
export function parseInvite(text: string): Invite | undefined {
  const [code] = /^[\w-]{68}/.exec(text.replace(/%(20|0A|0D)/gi, '')) ?? [];
  if (!code) return undefined;
  const binary = atob(code.replace(/-/g, '+').replace(/_/g, '/'));
  const bytes = Uint8Array.from(binary, (each) => each.charCodeAt(0));
  const hostKey = bytes.slice(PASS_BYTES, PASS_BYTES + KEY_BYTES);
  const invite = { pass: bytes.slice(0, PASS_BYTES), hostKey };
  return makeInvite(invite) === code ? invite : undefined;
}

/** JSON with spaces up to a power of two, so that a message's length does not tell what it says. */
function padded(data: unknown): Uint8Array {
  const bytes = utf8ToBytes(JSON.stringify(data));
  const length = Math.max(SMALLEST_MESSAGE, 2 ** Math.ceil(Math.log2(bytes.length)));
  const block = new Uint8Array(length).fill(0x20);
  block.set(bytes);
  return block;
}

const cipher = managedNonce(xchacha20poly1305);

/** The private line between the host and one guest. Each direction has a key of its own. */
export class Channel {
  /** The guest's public key, in hexadecimal. */
  readonly guest: string;
  readonly toHostTopic: string;
  readonly toGuestTopic: string;
  readonly #guestKey: Uint8Array;
  readonly #toHost: Uint8Array;
  readonly #toGuest: Uint8Array;

  private constructor(invite: Invite, guestKey: Uint8Array, shared: Uint8Array) {
    const root = concatBytes(shared, invite.pass, invite.hostKey, guestKey);
    const room = roomIdOf(invite);
    this.guest = bytesToHex(guestKey);
    this.toHostTopic = topicOf(room, 'host');
    this.toGuestTopic = topicOf(room, bytesToHex(derive(root, 'inbox', 16)));
    this.#guestKey = guestKey;
    this.#toHost = derive(root, 'to host', KEY_BYTES);
    this.#toGuest = derive(root, 'to guest', KEY_BYTES);
  }

  static forGuest(invite: Invite, secret: string): Channel {
    const shared = x25519.getSharedSecret(hexToBytes(secret), invite.hostKey);
    return new Channel(invite, publicKeyOf(secret), shared);
  }

  /** Undefined if `guest` is not a public key. */
  static forHost(invite: Invite, secret: string, guest: string): Channel | undefined {
    try {
      const guestKey = hexToBytes(guest);
      return new Channel(invite, guestKey, x25519.getSharedSecret(hexToBytes(secret), guestKey));
    } catch {
      return undefined;
    }
  }

  /** Who a message to the host says that it is from. */
  static senderOf(bytes: Uint8Array): string {
    return bytesToHex(bytes.subarray(0, KEY_BYTES));
  }

  sealForHost(data: unknown): Uint8Array {
    return concatBytes(this.#guestKey, cipher(this.#toHost).encrypt(padded(data)));
  }

  sealForGuest(data: unknown): Uint8Array {
    return cipher(this.#toGuest).encrypt(padded(data));
  }

  openFromGuest(bytes: Uint8Array): unknown {
    return opened(this.#toHost, bytes.subarray(KEY_BYTES));
  }

  openFromHost(bytes: Uint8Array): unknown {
    return opened(this.#toGuest, bytes);
  }
}

/** Undefined unless it was sealed with this key, and is whole. */
function opened(key: Uint8Array, bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(cipher(key).decrypt(bytes)));
  } catch {
    return undefined;
  }
}
