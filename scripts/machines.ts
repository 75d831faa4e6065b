import { existsSync, readdirSync } from 'node:fs';
import type { GameTypes } from '#machines/core/game.ts';
import type { Trial } from '#machines/core/review/proof.ts';
import type { Reviewer } from '#machines/core/review/review.ts';
import type { Playable } from '#machines/core/simulation.ts';

const MACHINES = new URL('../machines/', import.meta.url);
const entryOf = (slug: string): URL => new URL(`${slug}/index.ts`, MACHINES);

/** The games that can be played: each folder of `machines/` with an `index.ts`. */
export function playableSlugs(): string[] {
  return readdirSync(MACHINES).filter((slug) => existsSync(entryOf(slug)));
}

export function loadPlayable(slug: string): Promise<Playable<GameTypes>> {
  return import(entryOf(slug).href);
}

export function loadReviewer(
  slug: string,
): Promise<Reviewer<GameTypes> & { readonly trials: readonly Trial[] }> {
  return import(new URL(`${slug}/review/index.ts`, MACHINES).href);
}
