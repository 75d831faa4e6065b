import {
  boxFile,
  changedGroups,
  groupsInFile,
  ownBox,
  type OwnBox,
} from '#machines/core/box-format.ts';
import type { Game, GameTypes, Rules } from '#machines/core/game.ts';
import { parseJson, Unreadable } from '#machines/core/reading.ts';
import { loadOrRetry } from '#src/site/load-or-retry.ts';
import { store } from '#src/site/store.ts';
import type { Look } from '../look.ts';

const keyOf = (game: string): string => `box:${game}`;

export function ourBox<T extends GameTypes>({ components }: Rules<T>): OwnBox<T> {
  return { components, fromBox: [] };
}

export interface StoredBox<T extends GameTypes> {
  /** Ours, if there is none or it cannot be read. */
  readonly box: OwnBox<T>;
  readonly text?: string;
  readonly problem?: string;
}

export function storedBox<T extends GameTypes>(game: Game<T>): StoredBox<T> {
  const text = store.read(keyOf(game.slug));
  if (text === undefined) return { box: ourBox(game) };
  try {
    return { box: ownBox(game, groupsInFile(game.slug, parseJson(text))), text };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const problem = `Your own box cannot be read, so our values are used. ${error.message}`;
    return { box: ourBox(game), text, problem };
  }
}

/** As `storedBox`, for a page that fetches the game's checks only if it has a box to read. */
export async function loadStoredBox<T extends GameTypes>(look: Look<T>): Promise<StoredBox<T>> {
  if (store.read(keyOf(look.game.slug)) === undefined) return { box: ourBox(look.game) };
  return storedBox(await loadOrRetry('Your own box', look.loadGame));
}

/** Stores only the groups that differ, so that the rest follow our corrections. False if it failed. */
export function storeBox<T extends GameTypes>({ slug }: Game<T>, box: OwnBox<T>): boolean {
  if (box.fromBox.length > 0) {
    return store.write(keyOf(slug), JSON.stringify(boxFile(slug, changedGroups(box))));
  }
  store.remove(keyOf(slug));
  return true;
}
