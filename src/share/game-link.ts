import { BRIEF, fromBrief, toBrief } from '#machines/core/brief.ts';
import type { Game, GameTypes } from '#machines/core/game.ts';
import type { Match } from '#machines/core/match.ts';
import { isFormat, parseJson } from '#machines/core/reading.ts';
import { readSave, saveIn, writeSave, type Save } from '#machines/core/save-format.ts';
import { fromSave, toSave, type Loaded } from '#machines/core/save.ts';
import { fileText } from './file-text.ts';
import { pack, unpack } from './pack.ts';

export interface PackedGame {
  /** The whole save, position and all. */
  readonly whole: string;
  /** The short form. It is the whole save too, for a game that has no brief. */
  readonly brief: string;
}

export async function packGame<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
): Promise<PackedGame> {
  const whole = await pack(writeSave(toSave(game, match, Date.now())));
  const brief = toBrief(game, match);
  return { whole, brief: brief ? await pack(JSON.stringify(brief)) : whole };
}

export interface GameLink {
  readonly packed: string;
  /** False for a game that went on from a stored position, whose link holds the whole save. */
  readonly isBrief: boolean;
}

/** What Copy, Send and the QR code give. */
export async function linkToSave<T extends GameTypes>(
  game: Game<T>,
  save: Save,
): Promise<GameLink> {
  const brief = toBrief(game, fromSave(game, save).match);
  return { packed: await pack(brief ? JSON.stringify(brief) : writeSave(save)), isBrief: !!brief };
}

export async function gameInLink<T extends GameTypes>(
  game: Game<T>,
  packed: string,
): Promise<Loaded<T>> {
  const data = parseJson(await unpack(packed));
  if (isFormat(data, BRIEF)) return { match: fromBrief(game, data), replayed: true };
  return fromSave(game, saveIn(data));
}

export async function gameInFile<T extends GameTypes>(
  game: Game<T>,
  file: Blob,
): Promise<Loaded<T>> {
  return fromSave(game, readSave(await fileText(file)));
}
