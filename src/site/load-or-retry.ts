/** After this many seconds a load is said to be late. It is still used if it arrives. */
const PATIENCE = 10;

function button(label: string, onclick: () => void): HTMLElement {
  const properties = { type: 'button', className: 'button', textContent: label, onclick };
  return Object.assign(document.createElement('button'), properties);
}

/**
 * Loads a script. If that fails, a notice says so and offers to try again, and the promise waits
 * until it works. `place` puts the notice on the page. Without it, the notice floats.
 */
export function loadOrRetry<Loaded>(
  what: string,
  load: () => Promise<Loaded>,
  place?: (notice: HTMLElement) => void,
): Promise<Loaded> {
  const notice = document.createElement('div');
  notice.className = `notice bad row${place ? '' : ' floating'}`;
  notice.setAttribute('role', 'alert');
  notice.dataset.loadFailure = '';

  return new Promise((resolve) => {
    const attempt = (isRetry: boolean): void => {
      const report = (): void => {
        notice.replaceChildren(
          `${what} ${isRetry ? 'still ' : ''}could not be loaded. Check your connection.`,
          button('Try again', () => attempt(true)),
        );
        // Older browsers remember a failed script until the page is loaded again.
        if (isRetry && navigator.onLine) {
          notice.append(button('Reload the page', () => location.reload()));
        }
        if (place) return place(notice);
        notice.append(button('Not now', () => notice.remove()));
        document.body.append(notice);
      };
      const timer = setTimeout(report, PATIENCE * 1000);
      notice.replaceChildren('Loading…');
      load()
        .then((loaded) => {
          notice.remove();
          resolve(loaded);
        }, report)
        .finally(() => clearTimeout(timer));
    };
    attempt(false);
  });
}
