// What the layouts do on any page, in one script, so that it costs one request.
import { goOffline } from '#src/offline/register.ts';
import { offerWayBack } from '#src/reference/way-back.ts';
import { launchSearch } from '#src/search/ui/launcher.ts';
import { followHistory } from '#src/site/history.ts';
import { offerTable } from '#src/site/table-left.ts';
import { launchVerdicts } from '#src/verdict/launcher.ts';
import { toggleThemeOn } from './theme-toggle.ts';

followHistory();
launchSearch();
launchVerdicts();
offerWayBack();

const toggle = document.querySelector('[data-theme-toggle]');
if (toggle) toggleThemeOn(toggle);

const toTable = document.querySelector<HTMLAnchorElement>('[data-to-table]');
if (toTable) offerTable(toTable);

const status = document.querySelector<HTMLElement>('[data-offline]');
const offer = document.querySelector<HTMLElement>('[data-update]');
if (import.meta.env.PROD && 'serviceWorker' in navigator && status && offer) {
  addEventListener('load', () => void goOffline(status, offer));
}

// A tap anywhere else closes a reference page's menus.
document.addEventListener('click', ({ target }) => {
  if (target instanceof Element && target.closest('summary')) return;
  for (const menu of document.querySelectorAll('.menus [open]')) menu.removeAttribute('open');
});
