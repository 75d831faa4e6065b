import type { Assets } from './assets.ts';

const CLASSIC_SCRIPT = /<script>(.*?)<\/script>/gs;
/** Our own inline scripts are shorter than this, and must run where they stand. */
const LONG = 1000;

/** Moves the scripts that start islands, which Astro writes into each page, to files that all share. */
export async function withSharedScripts(html: string, assets: Assets): Promise<string> {
  let shared = html;
  for (const [tag, code = ''] of html.matchAll(CLASSIC_SCRIPT)) {
    if (code.length < LONG) continue;
    const src = await assets.add('islands.js', code);
    shared = shared.replace(tag, `<script defer src="${src}"></script>`);
  }
  return shared;
}
