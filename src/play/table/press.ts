// A finger is answered before its move is worked out, however slow the phone.
import { AfterPaint } from './after-paint.ts';
import { isProgram, REPEATS } from './taps.ts';

const pressing = new AfterPaint();
/** Whether the mark of the latest touch is yet to be painted. */
let isDue = false;

/**
 * Moves this element under each finger that comes down on a live control. It has a layer of its own,
 * so showing it repaints nothing. Returns how to stop.
 */
export function markTouches({ style }: HTMLElement): () => void {
  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  const show = ({ target, x, y }: PointerEvent): void => {
    if (!(target instanceof Element && target.closest('[data-move]'))) return;
    style.transform = `translate(${x}px, ${y}px)`;
    style.opacity = '1';
    pressing.flush();
    // A race and a program cannot wait for a frame.
    isDue = !target.closest(REPEATS) && !isProgram();
    requestAnimationFrame(() => (isDue = false));
  };
  const hide = (): void => void requestAnimationFrame(() => setTimeout(() => (style.opacity = '')));
  addEventListener('pointerdown', show, options);
  addEventListener('pointerup', hide, options);
  addEventListener('pointercancel', hide, options);
  return () => stop.abort();
}

/** Does a control's work. If the finger was quicker than the screen, its mark is painted first. */
export function press(work: () => void): void {
  if (isDue) pressing.do(work);
  else work();
}
