import type { Assets } from './assets.ts';

const EAGER_ISLAND = /<astro-island [^>]*&quot;now&quot;[^>]*>/g;
const SCRIPT = /(?<=(?:component|renderer)-url="[^"]*\/)[\w.-]+(?=")/g;

/** Asks at once for all that a page's first islands import, which a browser would find step by step. */
export function withPreloads(html: string, assets: Assets): string {
  const entries = (html.match(EAGER_ISLAND) ?? []).join().match(SCRIPT) ?? [];
  const links = [...new Set(entries.flatMap((name) => assets.importedWith(name)))].map(
    (name) => `<link rel="modulepreload" fetchpriority="low" href="${assets.addressOf(name)}">`,
  );
  return html.replace('</head>', `${links.join('')}</head>`);
}
