/**
 * Puts this element under each finger that comes down on a live control, so that even a slow phone
 * answers at once. It has a layer of its own, and showing it repaints nothing. Returns how to stop.
 */
export function touchRing({ style }: HTMLElement): () => void {
  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  const show = ({ target, x, y }: PointerEvent): void => {
    if (!(target instanceof Element && target.closest('[data-move]'))) return;
    style.cssText = `transform: translate(${x}px, ${y}px); opacity: 1`;
  };
  const hide = (): void => void (style.cssText = '');
  addEventListener('pointerdown', show, options);
  addEventListener('pointerup', hide, options);
  addEventListener('pointercancel', hide, options);
  return () => stop.abort();
}
