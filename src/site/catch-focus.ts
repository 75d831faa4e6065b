/**
 * Takes the focus if the control that had it has just left the page. Otherwise a keyboard or a
 * screen reader would lose its place. An element that is no control needs `tabindex="-1"`.
 */
export function catchFocus(element: HTMLElement): void {
  const isLost = document.activeElement === document.body;
  if (isLost && navigator.userActivation.hasBeenActive) element.focus({ preventScroll: true });
}
