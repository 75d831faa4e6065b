import { keep } from '#src/site/history.ts';
import { loadOrRetry } from '#src/site/load-or-retry.ts';

async function share(link: HTMLAnchorElement): Promise<void> {
  keep({}, link.hash);
  // Copied first: a browser allows it only just after the tap.
  const copied = await navigator.clipboard?.writeText(link.href).then(
    () => true,
    () => false,
  );
  const { showLink } = await loadOrRetry('Sharing', () => import('#src/share/show-link.ts'));
  showLink(link.dataset.copyLink ?? '', link.href, copied ?? false);
}

export function copyLinks(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>('[data-copy-link]')) {
    link.addEventListener('click', (event) => {
      event.preventDefault();
      void share(link);
    });
  }
}
