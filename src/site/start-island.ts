import type { ClientDirective } from 'astro';
import { loadOrRetry } from './load-or-retry.ts';
import { surviveTranslation } from './translation.ts';

declare module 'astro' {
  interface AstroClientDirectives {
    'client:start'?: 'now' | 'visible';
  }
}

function whenVisible(island: Element): Promise<void> {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      resolve();
    });
    // The island itself has no box.
    for (const child of island.children) observer.observe(child);
  });
}

/** The styles of what an island may draw later. `build/split-styles.ts` names them. */
function loadStyles(href: string | undefined): Promise<unknown> | undefined {
  if (!href || [...document.styleSheets].some((sheet) => sheet.href?.endsWith(href))) return;
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => reject(link.remove());
    document.head.append(link);
  });
}

/** Like `client:load` and `client:visible`, but it survives a failed load and a translated page. */
const startIsland: ClientDirective = async (load, { value }, island) => {
  const untranslate = surviveTranslation(island);
  if (value === 'visible') await whenVisible(island);
  const [hydrate] = await loadOrRetry(
    'This part of the page',
    () => Promise.all([load(), loadStyles(island.dataset.styles)]),
    (notice) => island.before(notice),
  );
  // Svelte takes over the nodes that it drew at build time, so they must be as it left them.
  untranslate();
  await hydrate();
};

export default startIsland;
