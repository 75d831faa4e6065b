import { flushSync, mount } from 'svelte';
import { surviveTranslation } from '#src/site/translation.ts';
import { gamesOnSite } from './games-on-site.ts';
import SearchDialog from './SearchDialog.svelte';

let dialog: { open(text?: string): void } | undefined;

/** Opens search over the page, taking over whatever has been typed into `field`. */
export function openSearch(link: HTMLAnchorElement, field?: HTMLInputElement): void {
  if (!dialog) {
    const game = new URL(link.href).searchParams.get('game') ?? undefined;
    const target = document.body.appendChild(document.createElement('div'));
    dialog = mount(SearchDialog, { target, props: { games: gamesOnSite(), game, opener: link } });
    flushSync();
    surviveTranslation(target);
  }
  dialog?.open(field?.value || undefined);
  if (field) field.value = '';
}
