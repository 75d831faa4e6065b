// An entropy coder (rANS): a run of choices as bytes, in which a likely choice takes less than a bit.
import { nth, sum } from './lists.ts';

/** The shares of a choice's options add up to this, or a little less. */
export const SHARES = 2 ** 16;
/** Between choices the coder's state is at least this, and less than 256 times this. */
const FLOOR = 2 ** 24;

export interface Choice {
  /** How likely each option was. Each is a whole number, and at least 1. */
  readonly shares: readonly number[];
  readonly chosen: number;
}

export function encodeChoices(choices: readonly Choice[]): Uint8Array {
  const bytes: number[] = [];
  let state = FLOOR;
  const shiftOut = (): void => {
    bytes.push(state % 256);
    state = Math.floor(state / 256);
  };
  // The decoder meets the last choice encoded first.
  for (const { shares, chosen } of [...choices].reverse()) {
    const share = nth(shares, chosen);
    while (state >= (FLOOR / SHARES) * 256 * share) shiftOut();
    state = Math.floor(state / share) * SHARES + sum(shares.slice(0, chosen)) + (state % share);
  }
  while (state > 0) shiftOut();
  return Uint8Array.from(bytes.reverse());
}

/** Gives the choices back in order, if it is asked with the shares that they were encoded with. */
export function choiceDecoder(bytes: Uint8Array): (shares: readonly number[]) => number {
  let state = 0;
  let read = 0;
  return (shares) => {
    while (state < FLOOR) {
      const byte = bytes[read++];
      if (byte === undefined) throw new RangeError('The choices end too soon');
      state = state * 256 + byte;
    }
    let slot = state % SHARES;
    let chosen = 0;
    while (slot >= nth(shares, chosen)) slot -= nth(shares, chosen++);
    state = Math.floor(state / SHARES) * nth(shares, chosen) + slot;
    return chosen;
  };
}
