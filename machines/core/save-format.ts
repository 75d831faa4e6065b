import * as v from 'valibot';
import { BOT_LEVELS } from './bot.ts';
import { checksum } from './canonical.ts';
import { MAX_SEED, SALT_WORDS } from './random.ts';
import {
  parseWith,
  formatNumber,
  LIMITS,
  fieldsOfFormat,
  parseJson,
  Unreadable,
} from './reading.ts';

export const SAVE_FORMAT = 'tableside-save';
export const SAVE_VERSION = 1;
const SAVE = { id: SAVE_FORMAT, version: SAVE_VERSION, name: 'save' };

const Whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const Seed = v.pipe(Whole, v.maxValue(MAX_SEED));

/** The state leaves out its components, which the save holds once. */
const StoredPosition = v.object({
  at: v.array(v.string()),
  state: v.record(v.string(), v.unknown()),
});

export const ActionSchema = v.object({
  seat: Whole,
  move: v.looseObject({ type: v.string() }),
  time: v.optional(Whole),
});

/** The length is checked first, so that an overlong list is refused before its moves are read. */
export function moveList<Move>(
  move: v.GenericSchema<unknown, Move>,
): v.GenericSchema<unknown, Move[]> {
  const limit = `the limit is ${formatNumber(LIMITS.moves)} moves`;
  return v.pipe(v.array(v.unknown()), v.maxLength(LIMITS.moves, limit), v.array(move));
}

export const SETUP_FIELDS = {
  game: v.string(),
  variant: v.string(),
  seats: v.array(v.object({ name: v.string(), kind: v.picklist(['human', ...BOT_LEVELS]) })),
  components: v.unknown(),
  fromBox: v.optional(v.array(v.string())),
  seed: Seed,
  salt: v.optional(v.pipe(v.array(Seed), v.length(SALT_WORDS))),
  practice: v.boolean(),
};

const Save = v.object({
  format: v.literal(SAVE_FORMAT),
  version: v.literal(SAVE_VERSION),
  ...SETUP_FIELDS,
  savedAt: Whole,
  over: v.boolean(),
  /** Where `moves` begin, for a game that went on from a stored position. */
  start: v.optional(v.object({ moves: Whole, position: StoredPosition })),
  moves: moveList(ActionSchema),
  position: StoredPosition,
});

export type Save = v.InferOutput<typeof Save>;
export type StoredPosition = v.InferOutput<typeof StoredPosition>;

export const movesIn = ({ start, moves }: Save): number => (start?.moves ?? 0) + moves.length;

export function writeSave(save: Save): string {
  return JSON.stringify({ ...save, checksum: checksum(save) });
}

/** Undoes stray spaces, and quotes round numbers. The checksum then shows whether that was right. */
function tidied(data: Record<string, unknown>): Record<string, unknown> {
  return JSON.parse(JSON.stringify(data), (key, value: unknown) => {
    if (typeof value !== 'string') return value;
    const text = value.trim();
    const literal = /^(-?(0|[1-9]\d*)(\.\d+)?|true|false)$/.test(text);
    return literal && key !== 'name' && key !== 'checksum' ? JSON.parse(text) : text;
  });
}

const intact = ({ checksum: stored, ...contents }: Record<string, unknown>): boolean =>
  stored === checksum(contents);

export function saveIn(data: unknown): Save {
  const fields = fieldsOfFormat(data, SAVE);
  if (intact(fields)) return parseWith(Save, fields);
  const tidy = tidied(fields);
  const save = parseWith(Save, tidy);
  if (intact(tidy)) return save;
  throw new Unreadable('It was damaged or edited after it was saved.');
}

export function readSave(text: string): Save {
  return saveIn(parseJson(text));
}
