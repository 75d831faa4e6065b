import type { Assets } from './assets.ts';

const EAGER_ISLAND = /<astro-island [^>]*&quot;now&quot;[^>]*>/g;
const SCRIPT = /(?<=(?:component|renderer)-url="[^"]*\/)[\w.-]+(?=")/g;

const PRELOAD = `new PerformanceObserver((_, paints) => {
  paints.disconnect();
  for (const href of document.querySelector('[data-preloads]').dataset.preloads.split(' '))
    document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
}).observe({ type: 'paint', buffered: true });`;

/**
 * Asks at once for all that a page's first islands import, which a browser would find step by step.
 * It waits for the first paint, so that on a slow link the styles and the words come first.
 */
export function withPreloads(html: string, assets: Assets): string {
  const entries = (html.match(EAGER_ISLAND) ?? []).join().match(SCRIPT) ?? [];
  const names = [...new Set(entries.flatMap((name) => assets.importedWith(name)))];
  if (names.length === 0) return html;
  const addresses = names.map((name) => assets.addressOf(name)).join(' ');
  return html.replace('</head>', `<script data-preloads="${addresses}">${PRELOAD}</script></head>`);
}
