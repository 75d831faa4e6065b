import { BOX_FORMAT, groupsInFile, groupsOf, ownBox } from '#machines/core/box-format.ts';
import type { OwnBox } from '#machines/core/box-format.ts';
import type { Game, GameTypes } from '#machines/core/game.ts';
import { fieldsOfFormat, Unreadable } from '#machines/core/reading.ts';
import { fileText } from '#src/share/file-text.ts';
import { tidyGroups } from './box-file.ts';
import { parseLooseJson, type LooseJson } from './loose-json.ts';
import { plainKey, type Path } from './paths.ts';
import { problemsIn } from './problems.ts';
import { isRecord } from './shape.ts';
import { StrayKey } from './tidy.ts';

const HEAD = ['format', 'version', 'game', 'components'];

/** The outermost keys, and the words that they hold, in lower case. */
function withPlainHead(data: unknown): unknown {
  if (!isRecord(data)) return data;
  return Object.fromEntries(
    Object.entries(data).map(([key, value]) => [
      plainKey(key),
      typeof value === 'string' ? plainKey(value) : value,
    ]),
  );
}

/** Text beside the head is a note, such as `$schema`. Anything else there was meant as a value. */
function refuseMisplaced({ data, lineOf }: LooseJson, groups: string[]): void {
  for (const [key, value] of Object.entries(groupsOf(data))) {
    const isGroup = groups.some((group) => plainKey(group) === plainKey(key));
    if (HEAD.includes(plainKey(key)) || (typeof value === 'string' && !isGroup)) continue;
    throw new Unreadable(
      `Line ${lineOf([key])}: Its "${key}" is misplaced. A game’s values go inside "components".`,
    );
  }
}

/** The box in a file that a person may have edited. A refusal gives the line at fault. */
export async function boxInFile<T extends GameTypes>(
  game: Game<T>,
  file: Blob,
): Promise<OwnBox<T>> {
  const json = parseLooseJson(await fileText(file));
  const head = fieldsOfFormat(withPlainHead(json.data), BOX_FORMAT);
  if (head.game === game.slug) refuseMisplaced(json, Object.keys(groupsOf(game.components)));
  const typed = groupsInFile(game.slug, head);

  let groups = typed;
  try {
    groups = tidyGroups(game, typed);
    return ownBox(game, groups);
  } catch (cause) {
    if (!(cause instanceof Unreadable)) throw cause;
    const path: Path | undefined =
      cause instanceof StrayKey ? cause.path : problemsIn(game, groups)[0]?.path;
    if (!path?.length) throw cause;
    const line = json.lineOf(['components', ...path]);
    throw new Unreadable(`Line ${line}: ${cause.message}`, { cause });
  }
}
