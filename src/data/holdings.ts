import { readDraft } from '#src/box/draft.ts';
import { listDiaries, type Kept } from '#src/companion/diaries.ts';
import { readRecord, type Played } from '#src/home/record.ts';
import { readProgress } from '#src/play/storage/progress.ts';
import { listSaves, type Listed } from '#src/play/storage/saves.ts';
import { roomsJoined } from '#src/room/stored-seats.ts';
import { store } from '#src/site/store.ts';
import { rulingsOf } from '#src/verdict/rulings.ts';

/** What this browser holds for one game. */
export interface Holding {
  readonly slug: string;
  readonly title: string;
  readonly style: string;
  readonly saves: readonly Listed[];
  /** The real games that its companion has led. */
  readonly diaries: readonly Kept[];
  readonly lessons: number;
  /** The finished games in its record. */
  readonly played: readonly Played[];
  readonly hasBox: boolean;
  readonly hasBoxDraft: boolean;
  readonly rulings: number;
  /** The rooms that this device has joined as a guest. */
  readonly rooms: number;
}

/** For each game that has anything stored. */
export function holdings(games: Pick<Holding, 'slug' | 'title' | 'style'>[]): Holding[] {
  return games
    .map((game) => ({
      ...game,
      saves: listSaves(game.slug),
      diaries: listDiaries(game.slug),
      lessons: readProgress(game.slug).length,
      played: readRecord(game.slug).played,
      hasBox: store.read(`box:${game.slug}`) !== undefined,
      hasBoxDraft: Object.keys(readDraft(game.slug)).length > 0,
      rulings: rulingsOf(game.slug).size,
      rooms: roomsJoined(game.slug).length,
    }))
    .filter(
      ({ saves, diaries, lessons, played, hasBox, hasBoxDraft, rulings, rooms }) =>
        saves.length + diaries.length + lessons + played.length + rulings + rooms > 0 ||
        hasBox ||
        hasBoxDraft,
    );
}
