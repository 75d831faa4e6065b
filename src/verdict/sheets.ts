import { mount, unmount } from 'svelte';
import type { Entry } from '#src/catalogue/entry.ts';
import { loadOrRetry } from '#src/site/load-or-retry.ts';
import { routes } from '#src/site/site.ts';
import { surviveTranslation } from '#src/site/translation.ts';
import ChooseRuling from './ChooseRuling.svelte';
import './ruling-element.ts';
import Verdict from './Verdict.svelte';

const open = new Set<string>();

/** `request` is "choose", "show" or "arrive", then a game and one of its entries, spaced. */
export async function openSheet(request: string): Promise<void> {
  const [kind, game = '', id] = request.split(' ');
  if (open.has(request)) return;
  open.add(request);
  const entries = await loadOrRetry('The rule', async (): Promise<Entry[]> =>
    (await fetch(routes.entries(game))).json(),
  );
  const entry = entries.find((each) => each.id === id);
  if (!entry) return;

  const target = document.body.appendChild(document.createElement('div'));
  const onclose = (): void => {
    open.delete(request);
    void unmount(sheet).then(() => target.remove());
  };
  const sheet =
    kind === 'choose'
      ? mount(ChooseRuling, { target, props: { entry, onclose } })
      : mount(Verdict, { target, props: { entry, onclose, arrived: kind === 'arrive' } });
  surviveTranslation(target);
}
