const KEY = 'tableside:way-back:';

/** After a cross-link is followed, names the place that it came from and offers to return. */
export function offerWayBack(): void {
  const button = document.querySelector<HTMLElement>('[data-way-back]');
  if (!button) return;

  const update = (): void => {
    let from: string | null = null;
    try {
      from = sessionStorage.getItem(KEY + location.href);
      sessionStorage.removeItem(KEY + location.href);
    } catch {
      // Storage is blocked: the browser's own Back still works.
    }
    button.hidden = from === null;
    button.lastElementChild?.replaceChildren(`Back to ${from ?? ''}`);
  };

  for (const link of document.querySelectorAll<HTMLAnchorElement>('[data-cross-link]')) {
    link.addEventListener('click', () => {
      const from =
        link.closest('[data-rule]')?.querySelector('.title, th') ?? document.querySelector('h1');
      try {
        sessionStorage.setItem(KEY + link.href, from?.textContent.trim() ?? '');
      } catch {
        // As above.
      }
    });
  }
  button.addEventListener('click', () => history.back());
  addEventListener('hashchange', update);
  addEventListener('pageshow', update);
}
