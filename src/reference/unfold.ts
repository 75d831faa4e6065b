/** Opens a folded entry when a link leads to it, and all of them for printing. */
export function unfoldWhenWanted(): void {
  const openTarget = (): void => {
    const fold = document.querySelector<HTMLDetailsElement>('[data-rule]:target details');
    if (fold) fold.open = true;
  };
  addEventListener('pageshow', openTarget);
  addEventListener('hashchange', openTarget);

  addEventListener('beforeprint', () => {
    const closed = document.querySelectorAll<HTMLDetailsElement>('[data-rule] details:not([open])');
    closed.forEach((fold) => (fold.open = true));
    addEventListener('afterprint', () => closed.forEach((fold) => (fold.open = false)), {
      once: true,
    });
  });
}
