const KEY = 'tableside:table-left';

/** Notes the address of the game in play, or that there is none, for the tab's other pages. */
export function noteTable(address: string | undefined): void {
  try {
    if (address) sessionStorage.setItem(KEY, address);
    else sessionStorage.removeItem(KEY);
  } catch {
    // Storage is blocked: the browser's own Back still works.
  }
}

/** Shows this link, on any page but a table, while the tab has a game to go back to. */
export function offerTable(link: HTMLAnchorElement): void {
  addEventListener('pageshow', () => {
    try {
      const address = sessionStorage.getItem(KEY);
      link.hidden = !address || /\/(play|companion)\/$/.test(location.pathname);
      if (address && !link.hidden) link.href = address;
    } catch {
      // As above.
    }
  });
}
