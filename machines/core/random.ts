import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { nth } from './lists.ts';

export const MAX_SEED = 0xffffffff;

function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** The numbers in a salt, each as large as a seed. */
export const SALT_WORDS = 4;

/** A program can try every seed until one fits the cards that it has seen, but not every salt. */
export interface SaltedSeed {
  readonly seed: number;
  readonly salt?: number[];
}

export type Seed = number | SaltedSeed;

/**
 * A generator's state. It is hashed, as neighbouring seeds would otherwise start alike. With a salt
 * it has a fifth word, the mask.
 */
export function seedState(from: Seed, stream: number): number[] {
  const { seed, salt }: SaltedSeed = typeof from === 'number' ? { seed: from } : from;
  return (salt ? [...salt, 0] : [0, 0, 0, 0]).map((added, index) =>
    mix(mix(seed + added + Math.imul(index + 1, 0x9e3779b9)) + Math.imul(stream, 0x632be5ab)),
  );
}

/** A seeded source that changes as it is used. Bots get one; rules use `Chance`. */
export class Random {
  readonly #generator: ReturnType<typeof xoroshiro128plusFromState>;
  readonly #mask: number | undefined;

  constructor(state: readonly number[]) {
    this.#generator = xoroshiro128plusFromState(state.slice(0, 4));
    this.#mask = state[4];
  }

  get state(): readonly number[] {
    const state = this.#generator.getState();
    return this.#mask === undefined ? state : [...state, this.#mask];
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    if (this.#mask === undefined) return uniformInt(this.#generator, 0, limit - 1);
    // The generator's lowest bit is linear, so 128 rolls, odd or even, would give away its state.
    return (mix(this.#generator.next() ^ this.#mask) >>> 0) % limit;
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return this.below(2 ** 30) / 2 ** 30;
  }

  pick<T>(options: readonly T[]): T {
    return nth(options, this.below(options.length));
  }

  shuffle<T>(list: readonly T[]): T[] {
    const rest = [...list];
    return list.flatMap(() => rest.splice(this.below(rest.length), 1));
  }
}
