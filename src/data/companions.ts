import type { Companion, CompanionTypes } from '#machines/core/companion/companion.ts';

const loaders = import.meta.glob<Companion<CompanionTypes>>('/machines/*/companion/index.ts', {
  import: 'companion',
});

/** Loads one game's companion, and no other. */
export async function loadCompanion(slug: string): Promise<Companion<CompanionTypes> | undefined> {
  return loaders[`/machines/${slug}/companion/index.ts`]?.();
}
