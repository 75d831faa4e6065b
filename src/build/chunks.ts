/** Code that loads together goes in one file: small files compress badly, and each is a request. */
export function chunkOf(id: string): string | undefined {
  if (/node_modules\/(svelte|clsx)\//.test(id)) return 'svelte';
  if (/node_modules\/(xstate|valibot|pure-rand)\//.test(id)) return 'engine';
  // The core, but for the parts that a game's table does not load.
  if (/\/machines\/core\/(?!brief|simulation|guided|scene|trial)/.test(id)) return 'engine';
  return id.includes('~icons/lucide/') ? 'icons' : undefined;
}
