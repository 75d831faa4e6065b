import { memoize } from 'es-toolkit';

/** Code that loads together goes in one file: small files compress badly, and each is a request. */
const CHUNKS: Record<string, RegExp> = {
  /** What every page loads. */
  site: /vite\/preload-helper|\/src\/site\/(history|load-or-retry|table-left|site|routes|store)\.ts/,
  svelte: /node_modules\/(svelte|clsx|esm-env|@astrojs\/svelte\/dist\/client)\b/,
  /** The core, but for the parts that a game's table does not load. */
  engine:
    /node_modules\/(xstate|valibot|pure-rand|es-toolkit)\/|\/machines\/core\/(?!brief|companion|foresee|guided|idle|line|review|save\.ts|scene|simulation|stored-position|trial)/,
  /** What a table shares with search and with a rule page's own sheets. */
  shared:
    /~icons\/lucide\/(x|lightbulb|play|share-2)\b|\/(Sheet|StandingBadge)\.svelte$|\/(catalogue\/standing|catch-focus|deadline|games-on-site)\.ts/,
  'entry-text': /\/(EntryText|Provenance)\.svelte$/,
  'pan-zoom': /~icons\/lucide\/(zoom-|scan\b)|\/src\/play\/table\/(PanZoom|camera|gestures)[^?]*$/,
  /** What a game shares with widgets, lessons and the data page. */
  table:
    /~icons\/lucide\/(plus|pause|undo-2)\b|\/src\/play\/(storage\/(?!progress)|table\/(?!RuleText)|game\/(pace|titles)\.ts)[^?]*$/,
};

interface Modules {
  getModuleIds(): Iterable<string>;
  getModuleInfo(
    id: string,
  ): { importedIds: readonly string[]; importers: readonly string[] } | null;
}

const namedChunk = (id: string): string | undefined =>
  Object.entries(CHUNKS).find(([, pattern]) => pattern.test(id))?.[0];

/** Three files for each game: the rules and the drawing that its table starts with, and its bots. */
const gameChunks = memoize((modules: Modules): Map<string, string> => {
  const chunks = new Map<string, string>();
  const importedBy = (entry: string): string[] => {
    const found = new Set([entry]);
    for (const id of found)
      modules.getModuleInfo(id)?.importedIds.forEach((each) => found.add(each));
    return [...found].filter((id) => !id.includes('type=style') && !namedChunk(id));
  };
  for (const worker of modules.getModuleIds()) {
    const [, root, game] = /^(.*)\/src\/games\/([^/]+)\/worker\.ts$/.exec(worker) ?? [];
    if (!game) continue;
    const isIn = (id: string, ...folders: string[]): boolean =>
      folders.some((folder) => id.startsWith(`${root}/${folder}/${game}/`));
    for (const id of importedBy(worker)) if (isIn(id, 'machines')) chunks.set(id, `${game}-bots`);
    for (const id of importedBy(`${root}/src/games/${game}/look.ts`)) {
      const users = modules.getModuleInfo(id)?.importers ?? [];
      if (isIn(id, 'machines')) chunks.set(id, `${game}-rules`);
      else if (isIn(id, 'src/games') || users.every((user) => isIn(user, 'src/games', 'content'))) {
        chunks.set(id, `${game}-look`);
        // Left to itself, a part that others use too would follow the game's drawing into its file.
      } else chunks.set(id, 'common-parts');
    }
  }
  return chunks;
});

export function chunkOf(id: string, modules: Modules): string | undefined {
  return namedChunk(id) ?? gameChunks(modules).get(id);
}
