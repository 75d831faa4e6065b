import type { Attachment } from 'svelte/attachments';

/** For a box that may scroll: brings the suggested control into it, and never moves the page. */
export const scrolledTo =
  (suggested: unknown): Attachment =>
  (box) => {
    if (!suggested) return undefined;
    const frame = requestAnimationFrame(() => {
      const control = box.querySelector('[data-suggested]')?.getBoundingClientRect();
      if (!control) return;
      const { top, bottom } = box.getBoundingClientRect();
      box.scrollTop += Math.min(control.top - top - 6, Math.max(0, control.bottom - bottom + 6));
    });
    return () => cancelAnimationFrame(frame);
  };
