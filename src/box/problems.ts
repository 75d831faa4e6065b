import * as v from 'valibot';
import { groupsOf, type Groups } from '#machines/core/box-format.ts';
import { same } from '#machines/core/canonical.ts';
import type { Game, GameTypes } from '#machines/core/game.ts';
import { unique } from '#machines/core/lists.ts';
import { fault } from '#machines/core/reading.ts';
import { capitalised } from '#machines/core/words.ts';
import type { Path } from './paths.ts';

/** Why a value is refused. Its path is empty if no one field can be blamed. */
export interface Problem {
  readonly path: Path;
  readonly text: string;
}

/** Each try checks the whole box again, which takes a while for one with a map. */
const MOST_TRIES = 12;

function sentenceFor(issue: v.BaseIssue<unknown>): string {
  if (issue.input === undefined || issue.input === null) return 'This needs a value.';
  const text = fault(issue);
  const reason = text.replace(/^is refused: /, '');
  return reason === text ? `This ${text}.` : `${capitalised(reason)}.`;
}

const fieldsOf = (value: unknown): Groups =>
  typeof value === 'object' && value !== null ? { ...value } : {};

/** The deepest change without which `isRefused` would not hold. It is empty if no one change is. */
function changeToBlame(
  value: unknown,
  sound: unknown,
  isRefused: (value: unknown) => boolean,
): Path {
  const [now, before] = [fieldsOf(value), fieldsOf(sound)];
  if (Array.isArray(value) && Object.keys(before).length !== value.length) return [];
  const withField = (key: string, inner: unknown): unknown => {
    const fields = Object.entries({ ...now, [key]: inner }).filter(([, it]) => it !== undefined);
    return Array.isArray(value) ? fields.map(([, it]) => it) : Object.fromEntries(fields);
  };
  const key = unique([...Object.keys(now), ...Object.keys(before)])
    .filter((each) => !same(now[each], before[each]))
    .slice(0, MOST_TRIES)
    .find((each) => !isRefused(withField(each, before[each])));
  if (key === undefined) return [];
  const deeper = Object.keys(fieldsOf(now[key])).length > 0;
  const inner = (changed: unknown): boolean => isRefused(withField(key, changed));
  return [key, ...(deeper ? changeToBlame(now[key], before[key], inner) : [])];
}

/**
 * All that the game's schema refuses. A check of the whole box names no field, so it is laid on the
 * change from `sound`, a box that passes, that set it off.
 */
export function problemsIn<T extends GameTypes>(
  game: Game<T>,
  groups: Groups,
  sound: unknown = game.components,
): Problem[] {
  const issuesIn = (box: unknown): v.BaseIssue<unknown>[] =>
    v.safeParse(game.componentsSchema, box, { abortPipeEarly: true }).issues ?? [];
  const box = { ...groupsOf(game.components), ...groups };
  return issuesIn(box).map((issue) => ({
    text: sentenceFor(issue),
    path:
      issue.path?.map(({ key }) => String(key)) ??
      changeToBlame(box, sound, (other) =>
        issuesIn(other).some(({ message }) => message === issue.message),
      ),
  }));
}
