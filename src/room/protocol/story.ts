// A sight as it travels. What does not change is sent once, as entries of the viewer's story.
import type { GameTypes, Viewer } from '#machines/core/game.ts';
import type { MatchHost } from '#machines/core/host/match-host.ts';
import type { Sight } from '#machines/core/host/sight.ts';
import { range } from '#machines/core/lists.ts';
import { writeSave } from '#machines/core/save-format.ts';
import { toSave } from '#machines/core/to-save.ts';
import type { Entry, Table } from './messages.ts';

/** The characters of a save in one entry, and about the most characters of entries in one update. */
const PIECE = 16_000;
const BATCH = 40_000;

const savePieces = new WeakMap<object, Entry[]>();

/** A finished game has no secrets left, and each guest needs the whole of it for a review. */
function endOf<T extends GameTypes>(host: MatchHost<T>): Entry[] {
  const known = savePieces.get(host.step);
  if (known) return known;
  const text = writeSave(toSave(host.game, host.match, 0));
  const pieces = range(Math.ceil(text.length / PIECE)).map((index) => ({
    save: text.slice(index * PIECE, (index + 1) * PIECE),
  }));
  savePieces.set(host.step, pieces);
  return pieces;
}

/** A viewer's sight, for a guest that holds this many entries of its story. */
export function packSight<T extends GameTypes>(
  host: MatchHost<T>,
  viewer: Viewer,
  from: number,
): Pick<Table, 'from' | 'entries' | 'length' | 'sight'> {
  const { log, view, at, latest, awaited, ...rest } = host.sight(viewer);
  const { components, fromBox } = host.setup;
  const story: Entry[] = [
    { components, fromBox },
    ...log.map((line) => ({ line: { ...line } })),
    ...(rest.result ? endOf(host) : []),
  ];
  let size = 0;
  const entries: Entry[] = [];
  for (const entry of story.slice(from)) {
    if (size > BATCH) break;
    size += JSON.stringify(entry).length;
    entries.push(entry);
  }
  const lists = { at: [...at], latest: [...latest], awaited: [...awaited] };
  const sight = { ...rest, ...lists, view: { ...(view as object), components: undefined } };
  return { from, entries, length: story.length, sight };
}

/** A table whose story has all arrived. */
export interface Unpacked<T extends GameTypes> {
  readonly sight: Sight<T>;
  readonly fromBox: string[] | undefined;
  /** The text of the game's save, once it is over. */
  readonly save: string | undefined;
}

/** The game's own data is taken on trust: it is from the host, who runs the same release. */
export function unpackSight<T extends GameTypes>(
  { sight }: Table,
  story: readonly Entry[],
): Unpacked<T> {
  const deal = story.find((entry) => 'components' in entry);
  const log = story.flatMap((entry) => ('line' in entry ? [entry.line] : []));
  const save = story.flatMap((entry) => ('save' in entry ? entry.save : [])).join('');
  const view = { ...sight.view, components: deal?.components };
  return {
    sight: { ...sight, view, log } as unknown as Sight<T>,
    fromBox: deal?.fromBox,
    save: save || undefined,
  };
}
