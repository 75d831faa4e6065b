import type { Attachment } from 'svelte/attachments';
import type { BoxEditor } from './editor.svelte.ts';
import type { Labeller } from './labels.ts';
import { samePath, type Path } from './paths.ts';

/** What every field of one group's form shares. */
export interface Form {
  readonly editor: BoxEditor;
  readonly labeller: Labeller;
}

export const problemAt = ({ problems }: BoxEditor, path: Path): string | undefined =>
  problems.find((problem) => samePath(problem.path, path))?.text;

/** Takes the focus if this is the field that a refused save points to. */
export function focusIfSought(editor: BoxEditor, path: Path): Attachment<HTMLElement> {
  return (element) => {
    if (!editor.sought || !samePath(editor.sought, path)) return;
    // The sections round it may still be opening.
    const frame = requestAnimationFrame(() => {
      element.focus({ preventScroll: true });
      element.scrollIntoView({ block: 'center' });
      editor.sought = undefined;
    });
    return () => cancelAnimationFrame(frame);
  };
}
