import { OtherGame } from '#machines/core/reading.ts';
import { gamesOnSite } from '#src/search/ui/games-on-site.ts';

/** Why a file, a link or a save cannot be opened, in words for a player. */
export function explain(error: unknown): string {
  if (!(error instanceof OtherGame)) return error instanceof Error ? error.message : String(error);
  const title = gamesOnSite().find(({ slug }) => slug === error.slug)?.title;
  return title
    ? `It is for ${title}, so open it on that game’s pages.`
    : 'It is for a game that Tableside does not have.';
}
