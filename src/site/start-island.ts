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

/** A hidden tab paints nothing, so this waits for a moment at most. */
function whenPainted(): Promise<unknown> {
  return new Promise((resolve) => {
    new PerformanceObserver(resolve).observe({ type: 'paint', buffered: true });
    setTimeout(resolve, 300);
  });
}

/** Like `client:load` and `client:visible`, but it survives a failed load and a translated page. */
const startIsland: ClientDirective = async (load, { value }, island) => {
  const untranslate = surviveTranslation(island);
  await (value === 'visible' ? whenVisible(island) : whenPainted());
  const hydrate = await loadOrRetry('This part of the page', load, (notice) =>
    island.before(notice),
  );
  // Svelte takes over the nodes that it drew at build time, so they must be as it left them.
  untranslate();
  await hydrate();
};

export default startIsland;
