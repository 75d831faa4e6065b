import type { Attachment } from 'svelte/attachments';

/** For a box that may scroll: brings the suggested control into it, and never moves the page. */
export const scrolledTo =
  (suggested: unknown): Attachment =>
  (box) => {
    if (!suggested) return undefined;
    const scroll = (): void => {
      const control = box.querySelector('[data-suggested]')?.getBoundingClientRect();
      if (!control) return;
      const { top, bottom } = box.getBoundingClientRect();
      box.scrollTop += Math.min(control.top - top - 6, Math.max(0, control.bottom - bottom + 6));
    };
    const frame = requestAnimationFrame(scroll);
    // Buttons that are fetched late may come after the advice.
    const arrivals = new MutationObserver(scroll);
    arrivals.observe(box, { childList: true });
    return () => (cancelAnimationFrame(frame), arrivals.disconnect());
  };
