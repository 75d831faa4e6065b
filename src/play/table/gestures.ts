import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import type { Point } from './camera.ts';

/** A mouse that moves fewer pixels than this has clicked, not dragged. */
const SLOP = 6;

/**
 * What a scrolling element lacks: a pinch, Ctrl with the wheel, and a drag by mouse. One finger
 * and the plain wheel are left to the browser, which hands them on to the page at an edge.
 * `onpan` is called whenever the reader moves the view, in any of these ways.
 */
export function gestures(
  zoomBy: (factor: number, at: Point) => void,
  onpan: () => void,
): Attachment<HTMLElement> {
  return (element) => {
    let spread = 0;
    let dragged = 0;
    let mouse: Point | undefined;

    function pinch(event: TouchEvent): void {
      const [one, other] = event.touches;
      const before = spread;
      spread = 0;
      if (!one || !other) return;
      if (event.cancelable) event.preventDefault();
      spread = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
      const at = { x: (one.clientX + other.clientX) / 2, y: (one.clientY + other.clientY) / 2 };
      if (before > 0 && event.type === 'touchmove') zoomBy(spread / before, at);
    }

    function wheel(event: WheelEvent): void {
      if (!event.ctrlKey) return onpan();
      event.preventDefault();
      zoomBy(2 ** (-event.deltaY / 200), { x: event.clientX, y: event.clientY });
    }

    function press({ pointerType, button, x, y }: PointerEvent): void {
      dragged = 0;
      mouse = pointerType === 'mouse' && button === 0 ? { x, y } : undefined;
    }

    function drag({ x, y, buttons }: PointerEvent): void {
      if (buttons === 0) mouse = undefined;
      if (!mouse) return;
      dragged += Math.hypot(mouse.x - x, mouse.y - y);
      if (dragged > SLOP) onpan();
      element.scrollBy(mouse.x - x, mouse.y - y);
      mouse = { x, y };
    }

    function click(event: MouseEvent): void {
      const byKeyboard = event.detail === 0;
      if (dragged > SLOP && !byKeyboard) event.stopPropagation();
    }

    const listeners = [
      on(element, 'touchstart', pinch, { passive: false }),
      on(element, 'touchmove', pinch, { passive: false }),
      on(element, 'wheel', wheel, { passive: false }),
      on(element, 'pointerdown', press),
      // A browser cancels a finger's pointer as it starts to scroll with it.
      on(element, 'pointercancel', onpan),
      on(window, 'pointermove', drag),
      on(element, 'click', click, { capture: true }),
    ];
    return () => listeners.forEach((stop) => stop());
  };
}
