/** Code that loads together goes in one file: small files compress badly, and each is a request. */
const CHUNKS: Record<string, RegExp> = {
  /** What every page loads. */
  site: /vite\/preload-helper|\/src\/site\/(history|load-or-retry|table-left|site|routes)\.ts/,
  svelte: /node_modules\/(svelte|clsx|@astrojs\/svelte\/dist\/client)\b/,
  /** The core, but for the parts that a game's table does not load. */
  engine:
    /node_modules\/(xstate|valibot|pure-rand)\/|\/machines\/core\/(?!brief|companion|foresee|guided|idle|line|review|save\.ts|scene|simulation|stored-position|trial)/,
  /** What a table shares with search and with a rule page's own sheets. */
  shared:
    /~icons\/lucide\/(x|lightbulb|play|share-2)\b|\/(Sheet|EntryText|Provenance|StandingBadge)\.svelte$|\/(standing|deadline|games-on-site)\.ts/,
  /** What a game shares with widgets, lessons and the data page. */
  table:
    /~icons\/lucide\/(plus|pause)\b|\/src\/play\/(storage\/(?!progress)|table\/(?!PanZoom|camera|gestures)|game\/(pace|titles)\.ts)[^?]*$/,
};

export function chunkOf(id: string): string | undefined {
  return Object.entries(CHUNKS).find(([, pattern]) => pattern.test(id))?.[0];
}
