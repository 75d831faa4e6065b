import { routes } from '#src/site/site.ts';
import { store } from '#src/site/store.ts';
import { playersIn } from './record.ts';
import { fieldsOf, isText, isWhole, listOf } from './shapes.ts';

export interface Unfinished {
  readonly slug: string;
  readonly href: string;
  /** Whether it is a real game, led by the companion. */
  readonly withBox: boolean;
  readonly variant: string;
  readonly names: readonly string[];
  readonly savedAt: number;
}

const KINDS = [
  { key: 'save', format: 'tableside-save', page: 'play' },
  { key: 'guest', format: 'tableside-guest', page: 'play' },
  { key: 'companion', format: 'tableside-companion', page: 'companion' },
] as const;

/** Reads only what a link needs. The page that it opens checks the rest, and explains any damage. */
export function unfinishedGames(slug: string): Unfinished[] {
  return KINDS.flatMap(({ key, format, page }) =>
    store.keysAfter(`${key}:${slug}:`).flatMap((id) => {
      const stored = fieldsOf(store.readJson(`${key}:${slug}:${id}`));
      const { over, variant, savedAt } = stored;
      const withBox = page === 'companion';
      const names =
        key === 'save'
          ? playersIn(stored.seats)?.map(({ name }) => name)
          : listOf(stored.names).filter(isText);
      if (stored.format !== format || over !== false) return [];
      if (!names || !isText(variant) || !isWhole(savedAt)) return [];
      const room = `#room=${encodeURIComponent(String(stored.invite))}`;
      const href =
        routes.game(slug, page) +
        (key === 'guest' ? room : `?${new URLSearchParams({ save: id })}`);
      return { slug, href, withBox, variant, names, savedAt };
    }),
  );
}

const DAY = 24 * 60 * 60 * 1000;

/** "today", "yesterday", "5 days ago", and then a date. */
export function dayOf(time: number, now: number): string {
  const midnight = (at: number): number => new Date(at).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(now) - midnight(time)) / DAY);
  if (days >= 14) return new Date(time).toLocaleDateString('en-GB', { dateStyle: 'medium' });
  if (days > 1) return `${days} days ago`;
  return days === 1 ? 'yesterday' : 'today';
}
