import * as v from 'valibot';
import { Groups, groupsInFile } from '#machines/core/box-format.ts';
import { same } from '#machines/core/canonical.ts';
import { goesOnFrom, positionsIn, readDiary } from '#machines/core/companion/diary.ts';
import type { Game, GameTypes } from '#machines/core/game.ts';
import { parseWith, parseJson, Unreadable } from '#machines/core/reading.ts';
import { readSave } from '#machines/core/save-format.ts';
import { lastStepIn } from '#machines/core/save.ts';
import { boxFrom } from '#src/box/box-file.ts';
import { keepDiary, listDiaries, Remembered } from '#src/companion/diaries.ts';
import { addToRecord } from '#src/home/keep-record.ts';
import { recordIn } from '#src/home/record.ts';
import { storeBox, storedBox } from '#src/play/storage/own-box.ts';
import { StoredPreferences } from '#src/play/storage/preferences.ts';
import { readProgress, recordPasses } from '#src/play/storage/progress.ts';
import { continues, listSaves, newId, Slot, type Listed } from '#src/play/storage/saves.ts';
import { GuestRecord, HostRecord } from '#src/room/protocol/records.ts';
import { store } from '#src/site/store.ts';
import { LONGEST_RULING } from '#src/verdict/rulings.ts';
import { asText, type Items } from './backup.ts';
import { loadCompanion } from './companions.ts';

export interface Report {
  /** How many of each kind were added or brought up to date. */
  readonly restored: {
    save: number;
    companion: number;
    box: number;
    lessons: number;
    record: number;
    ruling: number;
    setting: number;
  };
  /** How many items were here already. */
  present: number;
  /** Boxes that differ from the one here, which was kept. `use` says whether it could be stored. */
  readonly otherBoxes: { readonly game: string; use(): boolean }[];
  readonly failed: { readonly kind: string; readonly game?: string; readonly cause: unknown }[];
}

/** A game by its slug, or undefined if the site has no such game. */
export type FindGame = (slug: string) => Promise<Game<GameTypes> | undefined>;

const textUpTo = (length: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(length));

const SETTINGS: [key: RegExp, v.GenericSchema][] = [
  [/^preferences$/, StoredPreferences],
  [/^remembered:[a-z0-9-]{1,60}$/, Remembered],
  [/^owner:[a-z0-9-]{1,60}$/, v.literal(true)],
  [/^room:[a-z0-9-]{1,60}:\w{1,40}$/, HostRecord],
  [/^guest:[a-z0-9-]{1,60}:[\da-f]{32}$/, GuestRecord],
  [/^theme$/, v.picklist(['light', 'dark'])],
  [/^recent-searches$/, v.array(v.object({ text: v.string() }))],
  // The choices and ticks of a game's setup checklist.
  [/^table:[a-z0-9-]{1,60}$/, v.array(v.string())],
  // A box's form, as it was left. Its values are checked when they are saved.
  [/^box-draft:[a-z0-9-]{1,60}$/, Groups],
  [
    /^ruling:[a-z0-9-]{1,60}:[a-z0-9-]{1,80}$/,
    v.object({ title: textUpTo(200), text: textUpTo(LONGEST_RULING) }),
  ],
];

/** Gives true, as each `restore…` below does when it has changed something. */
function stored(succeeded: boolean): true {
  if (!succeeded) throw new Unreadable(`This browser’s storage is ${store.trouble()}.`);
  return true;
}

function restoreSave(game: Game<GameTypes>, id: string, item: unknown, here: Listed[]): boolean {
  const text = asText(item);
  if (here.some((each) => each.text === text)) return false;
  const save = readSave(text);
  lastStepIn(game, save);
  if (here.some((each) => each.save && continues(each.save, save))) return false;
  const earlier = here.findIndex((each) => each.save && continues(save, each.save));
  // It keeps its id if that is free, so that a bookmark still opens it.
  const isFree = /^\w{1,40}$/.test(id) && !here.some((each) => each.id === id);
  const slot = new Slot(here[earlier] ?? (isFree ? { id } : undefined));
  stored(slot.write(save) !== 'failed');
  if (earlier >= 0) here.splice(earlier, 1);
  here.push({ id: slot.id, text: slot.text ?? text, save });
  return true;
}

async function restoreDiary(
  game: Game<GameTypes>,
  item: unknown,
  findCompanion: typeof loadCompanion,
): Promise<boolean> {
  const diary = readDiary(asText(item));
  const companion = await findCompanion(game.slug);
  if (!companion) throw new Unreadable('That game has no companion.');
  positionsIn(companion, game, diary);
  const here = listDiaries(game.slug);
  if (here.some((each) => each.diary && goesOnFrom(each.diary, diary))) return false;
  const earlier = here.find((each) => each.diary && goesOnFrom(diary, each.diary));
  return stored(keepDiary(game.slug, earlier?.id ?? newId(), diary));
}

function restoreBox(game: Game<GameTypes>, item: unknown, report: Report): boolean | undefined {
  const box = boxFrom(game, groupsInFile(game.slug, parseJson(asText(item))));
  const here = storedBox(game);
  if (same(here.box, box)) return false;
  if (here.text === undefined) return stored(storeBox(game, box));
  report.otherBoxes.push({ game: game.slug, use: () => storeBox(game, box) });
  return undefined;
}

function restoreLessons(game: string, item: unknown): boolean {
  const passed = parseWith(v.array(v.string()), item);
  const here = readProgress(game);
  return passed.some((id) => !here.includes(id)) && stored(recordPasses(game, passed));
}

const StoredRecord = v.object({ played: v.array(v.unknown()), seen: v.array(v.string()) });

function restoreRecord(game: string, item: unknown): boolean {
  const { played } = parseWith(StoredRecord, item);
  const record = recordIn(item);
  if (record.played.length < played.length) throw new Unreadable('One of its games is damaged.');
  const outcome = addToRecord(game, record);
  return outcome !== 'present' && stored(outcome === 'added');
}

function restoreSetting(key: string, item: unknown): boolean {
  const [, schema] = SETTINGS.find(([pattern]) => pattern.test(key)) ?? [];
  if (!schema) throw new Unreadable('This version of Tableside does not know it.');
  parseWith(schema, item);
  return store.read(key) === undefined && stored(store.write(key, asText(item)));
}

/** Adds a backup's items to what is stored here. Each is checked, and nothing here is lost. */
export async function restore(
  items: Items,
  findGame: FindGame,
  findCompanion = loadCompanion,
): Promise<Report> {
  const restored = { save: 0, companion: 0, box: 0, lessons: 0, record: 0, ruling: 0, setting: 0 };
  const report: Report = { restored, present: 0, otherBoxes: [], failed: [] };
  const saves = new Map<string, Listed[]>();

  for (const [key, item] of Object.entries(items)) {
    const [first, slug = '', id = ''] = key.split(':');
    const kind =
      (['save', 'companion', 'box', 'lessons', 'record', 'ruling'] as const).find(
        (each) => each === first,
      ) ?? 'setting';
    try {
      let changed: boolean | undefined;
      if (kind === 'setting' || kind === 'ruling') changed = restoreSetting(key, item);
      else {
        const game = await findGame(slug);
        if (!game) throw new Unreadable('It is for a game that Tableside does not have.');
        const here = saves.get(slug) ?? listSaves(slug);
        saves.set(slug, here);
        if (kind === 'save') changed = restoreSave(game, id, item, here);
        else if (kind === 'companion') changed = await restoreDiary(game, item, findCompanion);
        else if (kind === 'box') changed = restoreBox(game, item, report);
        else if (kind === 'record') changed = restoreRecord(slug, item);
        else changed = restoreLessons(slug, item);
      }
      if (changed) restored[kind]++;
      else if (changed === false) report.present++;
    } catch (cause) {
      if (!(cause instanceof Unreadable)) throw cause;
      report.failed.push({ kind, game: slug, cause });
    }
  }
  return report;
}
