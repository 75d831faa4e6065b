import { same } from '#machines/core/canonical.ts';
import { Unreadable } from '#machines/core/reading.ts';
import { readSave, writeSave, type Save } from '#machines/core/save-format.ts';
import { store } from '#src/site/store.ts';

export type Listed = { readonly id: string; readonly text: string } & (
  | { readonly save: Save; readonly problem?: undefined }
  | { readonly save?: undefined; readonly problem: string }
);

/** The key names the game, so that even an unreadable save is listed under its own. */
const keyOf = (game: string, id: string): string => `save:${game}:${id}`;

/** The key of the room that a saved game is played in. */
export const roomKey = (game: string, id: string): string => `room:${game}:${id}`;

export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join('');
}

export function findSave(game: string, id: string): Listed | undefined {
  const text = store.read(keyOf(game, id));
  if (text === undefined) return undefined;
  try {
    return { id, text, save: readSave(text) };
  } catch (error) {
    if (error instanceof Unreadable) return { id, text, problem: error.message };
    throw error;
  }
}

/** The latest first, and the unreadable last. */
export function listSaves(game: string): Listed[] {
  return store
    .keysAfter(keyOf(game, ''))
    .flatMap((id) => findSave(game, id) ?? [])
    .sort((a, b) => (b.save?.savedAt ?? 0) - (a.save?.savedAt ?? 0));
}

export const hasSaves = (game: string): boolean => store.keysAfter(keyOf(game, '')).length > 0;

export function deleteSave(game: string, id: string): void {
  store.remove(keyOf(game, id));
  store.remove(roomKey(game, id));
}

/** Whether `later` is the same game as `earlier`, at the same move or played on from it. */
export function continues(later: Save, earlier: Save): boolean {
  // A link may leave out when each move of a race was made.
  const story = ({ game, variant, seats, seed, salt, components, start, moves }: Save): unknown => [
    [game, variant, seats, seed, salt, components, start],
    moves.slice(0, earlier.moves.length).map(({ seat, move }) => [seat, move]),
  ];
  return later.seed === earlier.seed && same(story(later), story(earlier));
}

/** A stored save of the same game that has all of this one's moves, and perhaps more. */
export function saveHolding(save: Save): Listed | undefined {
  return listSaves(save.game).find((each) => each.save && continues(each.save, save));
}

/** Where one game in one tab is saved. It writes over nothing but what it last read or wrote. */
export class Slot {
  id: string;
  text: string | undefined;

  constructor(opened?: { readonly id: string; readonly text?: string }) {
    this.id = opened?.id ?? newId();
    this.text = opened?.text;
  }

  /** The slot of a stored save that this one can replace with no move lost, or else a new one. */
  static for(save: Save): Slot {
    return new Slot(listSaves(save.game).find((each) => each.save && continues(save, each.save)));
  }

  /** `forked`: another tab had played on, so this game is now a save of its own. */
  write(save: Save): 'saved' | 'forked' | 'failed' {
    const stored = store.read(keyOf(save.game, this.id));
    const forked = stored !== undefined && stored !== this.text;
    const id = forked ? newId() : this.id;
    const text = writeSave(save);
    if (!store.write(keyOf(save.game, id), text)) return 'failed';
    this.id = id;
    this.text = text;
    return forked ? 'forked' : 'saved';
  }
}
