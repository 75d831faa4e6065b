import * as v from 'valibot';
import { same } from '../canonical.ts';
import type { Choosable } from '../game.ts';
import { fieldsOfFormat, parseJson, parseWith, Unreadable } from '../reading.ts';
import { moveList } from '../save-format.ts';
import { Count, text } from '../schemas.ts';
import type { Position } from '../statechart.ts';
import { setupProblem } from '../variant.ts';
import type { Companion, CompanionTypes } from './companion.ts';

const FORMAT = { id: 'tableside-companion', version: 1, name: 'companion’s game' };

export const LONGEST_NAME = 20;

const Diary = v.object({
  variant: text(200),
  names: v.pipe(v.array(text(LONGEST_NAME)), v.maxLength(12)),
  /** Whether the table asked not to be taught. */
  terse: v.boolean(),
  reports: moveList(v.looseObject({ type: v.string() })),
  /** How far through a checklist the table is, and what it has entered in a form. */
  page: Count,
  draft: v.record(v.string(), v.number()),
  over: v.boolean(),
  savedAt: v.number(),
});

/** All that a table has told its companion. */
export type Diary = v.InferOutput<typeof Diary>;

export function writeDiary(diary: Diary): string {
  return JSON.stringify({ format: FORMAT.id, version: FORMAT.version, ...diary });
}

export function readDiary(stored: string): Diary {
  return parseWith(Diary, fieldsOfFormat(parseJson(stored), FORMAT));
}

/** Whether `later` is the same game as `earlier`, at the same step or led on from it. */
export function goesOnFrom(later: Diary, earlier: Diary): boolean {
  const story = ({ variant, names, reports }: Diary): unknown => [
    variant,
    names,
    reports.slice(0, earlier.reports.length),
  ];
  return same(story(later), story(earlier));
}

/** The position at the start, and after each report. */
export function positionsIn<C extends CompanionTypes>(
  companion: Companion<C>,
  choosable: Choosable,
  { variant, names, reports }: Diary,
): Position<C['state']>[] {
  const problem = setupProblem(choosable, variant, names.length);
  if (problem) throw new Unreadable(problem);
  let position = companion.start({ variant, seats: names.length });
  const positions = [position];
  for (const report of reports) {
    const refusal = companion.whyNot(position, report);
    if (refusal) throw new Unreadable(`Its step ${positions.length} is wrong. ${refusal}`);
    position = companion.after(position, report);
    positions.push(position);
  }
  return positions;
}
