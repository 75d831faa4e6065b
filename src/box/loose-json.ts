import { parse, type ValueNode } from '@humanwhocodes/momoa';
import { LIMITS, tooLarge, Unreadable } from '#machines/core/reading.ts';
import { plainKey, type Path } from './paths.ts';

export interface LooseJson {
  readonly data: unknown;
  /** The line of the value at this path or, if there is none, of the nearest one that holds it. */
  lineOf(path: Path): number;
}

/** The code block of a chat message, on the lines that it had. */
function unfenced(text: string): string {
  const [before = '', ...rest] = text.split(/```\w*/);
  const blocks = rest.filter((_, index) => index % 2 === 0).filter((block) => block.trim());
  if (blocks.length > 1) throw new Unreadable('It has more than one block of code. Keep just one.');
  return blocks[0] ? before.replace(/[^\r\n]/g, '') + blocks[0] : before;
}

/** Only the curly quotes at the ends of a key or a value, so that "Giant’s Bridge" keeps its own. */
function withStraightQuotes(text: string): string {
  return text
    .replace(/(^|[{[,:])([^\S\r\n]*)[“”„‘’«]/gm, '$1$2"')
    .replace(/[“”‘’»](?=[^\S\r\n]*(?:[:,\]}/]|$))/gm, '"');
}

const parseJson5 = (text: string): ValueNode => parse(text, { mode: 'json5' }).body;
const tooDeep = (): Unreadable =>
  new Unreadable(`It nests more than ${LIMITS.nesting} levels deep.`);

function treeOf(text: string): ValueNode {
  try {
    return parseJson5(text);
  } catch {
    // A file is mended only if it cannot be read as it is, so a sound one is never altered.
  }
  const mended = withStraightQuotes(unfenced(text).replace(/[\u200B\u2060]/g, ''));
  try {
    return parseJson5(mended);
  } catch (cause) {
    if (cause instanceof RangeError) throw tooDeep();
    if (!/^\s*[[{/]/.test(mended)) throw new Unreadable('It is not a Tableside file.', { cause });
    const where = cause instanceof Error && 'line' in cause ? ` near line ${cause.line}` : '';
    throw new Unreadable(`It is cut short, or has a typing mistake${where}.`, { cause });
  }
}

function dataOf(node: ValueNode, path: Path, lines: Map<string, number>): unknown {
  if (path.length > LIMITS.nesting) throw tooDeep();
  const inner = (key: string | number, value: ValueNode, line: number): unknown => {
    const place = [...path, plainKey(key)];
    const first = lines.get(JSON.stringify(place));
    if (first !== undefined) {
      const where = first === line ? `line ${line}` : `lines ${first} and ${line}`;
      throw new Unreadable(`Its "${String(key).trim()}" is given twice, on ${where}.`);
    }
    lines.set(JSON.stringify(place), line);
    return dataOf(value, place, lines);
  };
  switch (node.type) {
    case 'Array':
      return node.elements.map(({ value, loc }, index) => inner(index, value, loc.start.line));
    case 'Object':
      return Object.fromEntries(
        node.members.map(({ name, value, loc }) => {
          const key = name.type === 'String' ? name.value : name.name;
          return [key, inner(key, value, loc.start.line)];
        }),
      );
    case 'Null':
      return null;
    case 'NaN':
    case 'Infinity':
      return Number(node.sign + node.type);
    default:
      return node.value;
  }
}

/** JSON as people edit it: JSON5, with curly quotes or in a chat's code fence. No key may repeat. */
export function parseLooseJson(text: string): LooseJson {
  if (text.length > LIMITS.characters) throw tooLarge();
  if (!text.trim()) throw new Unreadable('It is empty.');
  const lines = new Map<string, number>();
  const tree = treeOf(text);
  const lineOf = (path: Path): number =>
    path.length === 0
      ? tree.loc.start.line
      : (lines.get(JSON.stringify(path.map(plainKey))) ?? lineOf(path.slice(0, -1)));
  return { data: dataOf(tree, [], lines), lineOf };
}
