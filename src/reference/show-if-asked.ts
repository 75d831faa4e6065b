import { loadOrRetry } from '#src/site/load-or-retry.ts';

/** `?show#<id>` opens the page with that entry on the whole screen. */
export async function showIfAsked(): Promise<void> {
  if (!new URLSearchParams(location.search).has('show')) return;
  const game = document.querySelector<HTMLElement>('[data-entries]')?.dataset.entries;
  const { openSheet } = await loadOrRetry('The verdict', () => import('#src/verdict/sheets.ts'));
  await openSheet(`arrive ${game} ${location.hash.slice(1)}`);
}
