import type { Assets } from './assets.ts';

/** Our own inline scripts are shorter than this, and must run where they stand. */
const LONG = 1000;
const CLASSIC_SCRIPT = /<script>(.*?)<\/script>/gs;

/** Moves the scripts that start islands, which Astro writes into each page, to a file that all share. */
export async function withSharedScripts(html: string, assets: Assets): Promise<string> {
  const long = [...html.matchAll(CLASSIC_SCRIPT)].filter(([tag]) => tag.length > LONG);
  if (long.length === 0) return html;
  const src = await assets.add('islands.js', long.map(([, code]) => code).join(';\n'));
  return long.reduce(
    (page, [tag], at) => page.replace(tag, at === 0 ? `<script defer src="${src}"></script>` : ''),
    html,
  );
}
