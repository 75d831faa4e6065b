import { mount, unmount } from 'svelte';
import { surviveTranslation } from '#src/site/translation.ts';
import ShareSheet from './ShareSheet.svelte';

export function showLink(title: string, url: string, copied?: boolean): void {
  const target = document.body.appendChild(document.createElement('div'));
  const onclose = (): void => void unmount(sheet).then(() => target.remove());
  const sheet = mount(ShareSheet, { target, props: { title, url, copied, onclose } });
  surviveTranslation(target);
}
