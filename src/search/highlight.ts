import type { Entry } from '#src/catalogue/entry.ts';
import type { GameIndex } from './game-index.ts';
import { withoutDeterminers, wordsOf } from './language/words.ts';
import { SHOWN } from './layout.ts';
import type { Hit } from './outcome.ts';
import type { Query } from './query.ts';
import type { Synonyms } from './synonyms.ts';

/** A stretch of text. Results are built from these, so that nothing is ever read as HTML. */
export interface Piece {
  text: string;
  marked: boolean;
}

/** Cuts text into pieces, marking the words and phrases whose keys are given. */
function highlight(text: string, keys: Set<string>, synonyms: Synonyms): Piece[] {
  const words = withoutDeterminers(wordsOf(text));
  const phrases = synonyms.phrasesIn(words).filter(({ key }) => keys.has(key));
  const pieces: Piece[] = [];
  let done = 0;
  for (const [index, { term, content, start, end }] of words.entries()) {
    const inPhrase = phrases.some(({ from, to }) => index >= from && index < to);
    if (!inPhrase && !(content && keys.has(term))) continue;
    const gap = text.slice(done, start);
    const last = pieces.at(-1);
    if (last && /^[ -]$/.test(gap)) last.text += text.slice(done, end);
    else pieces.push({ text: gap, marked: false }, { text: text.slice(start, end), marked: true });
    done = end;
  }
  return [...pieces, { text: text.slice(done), marked: false }].filter((piece) => piece.text);
}

/** Only the closest reading of each word is marked, or a hit would be mostly yellow. */
export function hitOf(entry: Entry, { concepts }: Query, index: GameIndex): Hit {
  const record = index.entries.indexOf(entry);
  const isShown = (place: number): boolean =>
    SHOWN.some((field) => field === index.passages[record]?.[place]?.field);
  const keys = concepts
    .filter(({ finds }) => finds)
    .flatMap(({ readings }) =>
      readings
        .filter(({ found }) => found.get(record)?.places.some(isShown))
        .sort((a, b) => b.weight - a.weight)
        .slice(0, 1),
    );
  const marks = (text: string): Piece[] =>
    highlight(text, new Set(keys.map(({ key }) => key)), index.synonyms);
  return { entry, title: marks(entry.title), paragraphs: entry.text.split(/(?<=\n)/).map(marks) };
}
