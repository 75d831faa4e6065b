// What a page keeps in its entry of the browser's history, and how Back closes what is open over it.
//
// Opening a sheet adds one entry, the "layer", above the page's own, the "base". Closing it by hand
// leaves the layer in place for the next sheet, since going back by script could cancel a link that
// is followed a moment later. Back from a layer with nothing open then goes back once more.

export interface KeptSearch {
  text: string;
  game: string | undefined;
  scroll: number;
}

interface Kept {
  /** On a layer, and on its base: a number that pairs them. */
  layer?: number;
  base?: number;
  /** A game that storage would not take, as the text of a save. */
  unsaved?: { id: string; text: string };
  /** What a device needs to rejoin its room, if storage would not take it. */
  room?: { key: string; text: string };
  /** The search from which a hit was followed. */
  search?: KeptSearch;
  /** What has been entered in each widget's fields, by the widget's name. */
  widgets?: Record<string, Readonly<Record<string, string>>>;
}

/** How to close each thing that is open, the topmost last. */
const open: (() => void)[] = [];
/** The current entry, as it was before Back was pressed. */
let entry: { state: Kept; address: string } | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;

export const kept = (): Kept => history.state ?? {};

function noteEntry(): void {
  entry = { state: kept(), address: location.href };
}

/** Changes the current entry, and its address if one is given. It lasts through a reload. */
export function keep(change: Kept, address = location.href): void {
  clearTimeout(retry);
  try {
    history.replaceState({ ...kept(), ...change }, '', address);
    noteEntry();
  } catch {
    // Safari refuses more than 100 changes in a few seconds, which a held key can reach.
    retry = setTimeout(() => keep(change, address), 1000);
  }
}

function addLayer(): void {
  if (kept().layer) return;
  const id = Date.now();
  keep({ base: id });
  // Or Back would scroll the page to where it was when the first sheet opened.
  history.scrollRestoration = 'manual';
  history.pushState({ ...kept(), base: undefined, layer: id }, '');
  history.scrollRestoration = 'auto';
  noteEntry();
}

function onpopstate(): void {
  const left = entry;
  noteEntry();
  if (!left?.state.layer || left.state.layer !== kept().base) return;
  keep({ ...left.state, base: left.state.layer, layer: undefined }, left.address);
  setTimeout(() => (history.scrollRestoration = 'auto'));
  const close = open.pop();
  if (close) close();
  else history.back();
  if (open.length > 0) addLayer();
}

/** Call once on each page. */
export function followHistory(): void {
  noteEntry();
  addEventListener('popstate', onpopstate);
}

/** Has Back call `close` in place of leaving the page. Returns what to call once it is closed. */
export function closeOnBack(close: () => void): () => void {
  open.push(close);
  addLayer();
  return () => {
    if (open.includes(close)) open.splice(open.indexOf(close), 1);
  };
}
