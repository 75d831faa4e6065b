import { CHATTER } from './language/function-words.ts';
import type { Word } from './language/words.ts';
import type { Query } from './query.ts';

const PIECES =
  /^(card|token|tile|dice|die|face|space|squar|trapdoor|door|item|spell|spirit|monster|deck|symbol)$/;
/** "What does the … do", and its like. Whatever follows is the name of a thing. */
const ASKS_ABOUT =
  /\b(what (does|do|is|are)|what'?s|(use|beat|get|find|buy|draw|play)) (the|a|an|my) $/i;

/** The name, as it was typed, of a piece that the game does not have: "Skeleton Pirate card". */
export function unknownThing(text: string, { words, concepts }: Query): string | undefined {
  const isUnknown = (word: Word): boolean =>
    !CHATTER.has(word.text) &&
    !/\d|['’]s$/.test(text.slice(word.start, word.end)) &&
    concepts.some((each) => each.word === word && each.finds && each.readings.length === 0);

  for (const [at, word] of words.entries()) {
    if (!isUnknown(word)) continue;
    let [from, to] = [at, at];
    while (from > at - 2 && words[from - 1]?.content && !CHATTER.has(words[from - 1]?.text ?? ''))
      from--;
    const piece = words
      .slice(at, at + 3)
      .findIndex(({ term }, step) => step > 0 && PIECES.test(term));
    const isPiece = piece > 0 && words.slice(at, at + piece).every(({ content }) => content);
    if (isPiece) to += piece;
    const start = words[from]?.start ?? 0;
    if (isPiece || ASKS_ABOUT.test(text.slice(0, start))) return text.slice(start, words[to]?.end);
  }
  return undefined;
}
