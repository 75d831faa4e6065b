import * as v from 'valibot';
import { listed } from './words.ts';

/** What a file or a link may hold. Real ones use a small part of each limit. */
export const LIMITS = { characters: 4_000_000, nesting: 40, moves: 50_000 };

/** Its message says, to a player, why a save, a link or a file cannot be opened. */
export class Unreadable extends Error {}

/** A file or link that is sound, but belongs to another game. A screen can name it by its title. */
export class OtherGame extends Unreadable {
  constructor(readonly slug: string) {
    super(`It is for another game: "${slug}".`);
  }
}

/** A whole number, as "20,000". */
export const formatNumber = (n: number): string => String(n).replace(/\B(?=(\d{3})+$)/g, ',');

export function tooLarge(limit = LIMITS.characters): Unreadable {
  return new Unreadable(`It is too large: the limit is ${formatNumber(limit)} characters.`);
}

/** Counted in the text, because code that walks deep data overflows the stack. */
function nestsTooDeep(text: string): boolean {
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '"') quoted = !quoted;
    else if (quoted) at += Number(mark === '\\');
    else if (mark === ']' || mark === '}') depth--;
    else if ((mark === '[' || mark === '{') && ++depth > LIMITS.nesting) return true;
  }
  return false;
}

/** Each browser words a parser's error in its own way, and only the place in it helps a person. */
function whyNotJson(json: string, error: unknown): string {
  if (!/^\s*[[{]/.test(json)) return 'It is not a Tableside file.';
  const [, line, offset] = /line (\d+)|position (\d+)/.exec(String(error)) ?? [];
  const number = offset ? json.slice(0, Number(offset)).split('\n').length : line;
  const where = number && json.includes('\n') ? ` near line ${number}` : '';
  return `It is cut short, or has a typing mistake${where}.`;
}

export function parseJson(text: string, limit = LIMITS.characters): unknown {
  if (text.length > limit) throw tooLarge(limit);
  const json = text.trimEnd().replace(/^\uFEFF/, '');
  if (!json) throw new Unreadable('It is empty.');
  if (nestsTooDeep(json)) throw new Unreadable(`It nests more than ${LIMITS.nesting} levels deep.`);
  try {
    // Odd spaces at the start become plain ones, which keeps the lines' numbers.
    return JSON.parse(json.replace(/^\s+/, (spaces) => spaces.replace(/[^\n]/g, ' ')));
  } catch (cause) {
    throw new Unreadable(whyNotJson(json, cause), { cause });
  }
}

const BOUNDS: Partial<Record<string, string>> = {
  min_value: 'at least',
  max_value: 'at most',
  min_length: 'at least',
  max_length: 'at most',
  length: 'exactly',
};

const KINDS: Partial<Record<string, string>> = {
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  Array: 'a list',
  Object: 'a group of fields',
};

/** Valibot's `(number | "wake")` becomes `a number or "wake"`. */
function inWords(expected: string): string {
  const choices = expected.replace(/^\((.*)\)$/, '$1').split(' | ');
  return listed(
    choices.map((choice) => KINDS[choice] ?? choice),
    'or',
  );
}

/** What is wrong, to follow the name of the field: "must be at most 8, not 9". */
export function fault(issue: v.BaseIssue<unknown>): string {
  const { type, expected, requirement, message, input } = issue;
  const received = issue.received.length > 40 ? `${issue.received.slice(0, 40)}…` : issue.received;
  // Valibot's own messages all begin this way. Any other was written for players.
  if (!message.startsWith('Invalid ')) return `is refused: ${message.replace(/\.$/, '')}`;
  if (input === undefined) return 'is missing';
  if (type === 'non_empty') return 'cannot be empty';
  const bound = BOUNDS[type];
  if (bound && type.endsWith('length')) {
    const units = typeof input === 'string' ? 'characters' : 'entries';
    return `has the wrong number of ${units}: it needs ${bound} ${String(requirement)}, not ${received}`;
  }
  if (bound) return `must be ${bound} ${String(requirement)}, not ${received}`;
  if (type === 'integer') return `must be a whole number, not ${received}`;
  return expected ? `must be ${inWords(expected)}, not ${received}` : `cannot be ${received}`;
}

/** The data, if it fits the schema. If not, the error names the field and the cause. */
export function parseWith<Output>(schema: v.GenericSchema<unknown, Output>, data: unknown): Output {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const field = v.getDotPath(issue);
  throw new Unreadable(`${field ? `Its "${field}"` : 'It'} ${fault(issue)}.`);
}

const Envelope = v.looseObject({ format: v.string() });
const Version = v.object({ version: v.pipe(v.unknown(), v.transform(Number), v.number()) });

export interface Format {
  readonly id: string;
  readonly version: number;
  /** What a player calls it. */
  readonly name: string;
}

export function isFormat(data: unknown, { id }: Format): data is Record<string, unknown> {
  return v.is(Envelope, data) && data.format.trim() === id;
}

/** For a file of ours that was opened in the wrong place. */
const RIGHT_PLACE = new Map([
  ['tableside-save', 'It is a saved game, which opens on its game’s Play page.'],
  ['tableside-box', 'It is a box file, which opens on its game’s “Your own box” page.'],
  ['tableside-backup', 'It is a backup, which opens on the “Your data” page.'],
]);

/** The fields of a file of ours, of this version or an older one. */
export function fieldsOfFormat(data: unknown, format: Format): Record<string, unknown> {
  if (!isFormat(data, format)) {
    const place = v.is(Envelope, data) ? RIGHT_PLACE.get(data.format.trim()) : undefined;
    throw new Unreadable(place ?? `It is not a Tableside ${format.name}.`);
  }
  const { version } = parseWith(Version, data);
  if (version > format.version) {
    throw new Unreadable(`It was made by a newer Tableside (format ${version}).`);
  }
  return data;
}
