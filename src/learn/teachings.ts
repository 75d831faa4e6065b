import type { GameTypes } from '#machines/core/game.ts';
import type { Teaching } from './teaching.ts';

const all = import.meta.glob<Teaching<GameTypes>>('/content/*/teaching.ts', {
  eager: true,
  import: 'teaching',
});

/** For pages as they are built. No browser loads this. */
export function teachingOf(slug: string | undefined): Teaching<GameTypes> {
  const teaching = all[`/content/${slug}/teaching.ts`];
  if (!teaching) throw new Error(`A picture needs content/${slug}/teaching.ts`);
  return teaching;
}
