// This is all that a page loads until search is opened.
import { kept } from '#src/site/history.ts';
import { loadOrRetry } from '#src/site/load-or-retry.ts';
import { isSearchShortcut } from './shortcut.ts';

function isTyping(event: Event): boolean {
  const [target] = event.composedPath();
  if (!(target instanceof HTMLElement)) return false;
  const field = 'textarea, select, input:not([type=radio], [type=checkbox], [type=button])';
  return target.isContentEditable || target.matches(field);
}

/** Safari raises its keyboard only for a focus inside the tap, so this holds it until search loads. */
function holdKeyboard(link: HTMLElement): HTMLInputElement {
  const field = document.createElement('input');
  field.className = 'visually-hidden';
  field.setAttribute('aria-label', 'Ask a rules question');
  link.after(field);
  field.focus({ preventScroll: true });
  field.addEventListener('blur', () => setTimeout(() => field.remove()));
  return field;
}

/** Opens search in place from the header's link, the page's search fields, `/` and Ctrl+K. */
export function launchSearch(): void {
  const link = document.querySelector<HTMLAnchorElement>('a[data-search-games]');
  if (!link) return;
  const pageField = (): HTMLElement | null => document.querySelector('main [data-search-input]');
  let loading: Promise<typeof import('./dialog.ts')> | undefined;

  const open = async (field?: HTMLInputElement): Promise<void> => {
    const own = pageField();
    if (own) return own.focus();
    // Each letter typed while the script is missing must not bring a notice of its own.
    if (!document.querySelector('.floating[data-load-failure]')) loading = undefined;
    loading ??= loadOrRetry('Search', () => import('./dialog.ts'));
    (await loading).openSearch(link, field);
  };

  link.addEventListener('click', (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    void open(pageField() ? undefined : holdKeyboard(link));
  });
  addEventListener('keydown', (event) => {
    if (!isSearchShortcut(event) || isTyping(event)) return;
    event.preventDefault();
    void open();
  });
  for (const field of document.querySelectorAll<HTMLInputElement>('[data-search-field]')) {
    field.addEventListener('click', () => void open(field));
    field.addEventListener('input', (event) => {
      if (!(event as InputEvent).isComposing) void open(field);
    });
  }

  // Back from a hit returns to the question.
  const reopen = (): void => void (kept().search && !pageField() && open());
  addEventListener('pageshow', reopen);
  addEventListener('popstate', () => setTimeout(reopen));
}
