import type { Entry } from '#src/catalogue/entry.ts';
import { ownsBox } from '#src/site/owner.ts';

const idIn = (address = ''): string => address.replace(/^[^#]*#/, '');

/** Puts an entry's widget or figure in `holder`, if it has one. Returns how to put things back. */
export function illustrate({ game, widgetUrl, figureUrl }: Entry, holder: HTMLElement): () => void {
  const widget = document.getElementById(idIn(widgetUrl))?.closest('astro-island');
  if (widget) {
    const place = document.createComment('');
    widget.replaceWith(place);
    holder.append(widget);
    return () => place.replaceWith(widget);
  }
  if (figureUrl && !ownsBox(game))
    void figureAt(figureUrl).then((figure) => figure && holder.append(figure));
  return () => undefined;
}

/** A figure is drawn at build time, so it is taken from its page. The verdict stands without it. */
async function figureAt(address: string): Promise<Node | undefined> {
  const html = await fetch(address).then(
    (response) => response.text(),
    () => '',
  );
  const page = new DOMParser().parseFromString(html, 'text/html');
  const figure = page.querySelector(`[data-figure="${idIn(address)}"]`);
  return figure ? document.adoptNode(figure) : undefined;
}
