import { wordsSinceAsking } from './focus.ts';
import type { GameIndex } from './game-index.ts';
import { namedGame, otherGame } from './game-names.ts';
import { CHATTER, RULE_TALK } from './language/function-words.ts';
import { rootsOf } from './language/roots.ts';
import { indexed, keyOf, makeWord, termOf, withoutDeterminers, wordsOf } from './language/words.ts';
import type { Word } from './language/words.ts';
import type { Occurrences } from './pagefind.ts';
import { readingOf, type Reading } from './synonyms.ts';
import type { Vocabulary } from './vocabulary.ts';
import { WEIGHTS } from './weights.ts';

/** A word of the query, with everything that counts as a match for it. */
export interface Concept {
  word: Word;
  /** Those that some record holds. */
  readings: (Reading & { found: Occurrences })[];
  /** How much of the question rests on it. */
  weight: number;
  /** Whether it can find an entry. A function word only refines the order. */
  finds: boolean;
  /** Whether it is one of the glossary's own words. */
  isThing: boolean;
}

export interface Correction {
  typed: string;
  meant: string;
}

/** A question, as one game reads it. */
export interface Query {
  /** Every word, after spelling. */
  words: Word[];
  concepts: Concept[];
  corrections: Correction[];
  /** The words that are the game's name. */
  name: Word[];
  namesOtherGame: boolean;
}

export function spell(text: string, vocabulary: Vocabulary): Pick<Query, 'words' | 'corrections'> {
  const corrections: Correction[] = [];
  const isSentence = wordsOf(text).length > 10;
  const words = wordsOf(text).flatMap((word) => {
    if (vocabulary.knows(word.text)) return [word];
    const unfinished = word.end === text.length && vocabulary.complete(word.text).length > 0;
    const meant = unfinished ? undefined : vocabulary.correct(word.text);
    // A short word with a capital is likelier to be a child's name than a slip.
    const isName =
      /^\p{Lu}\p{Ll}/u.test(text.slice(word.start)) && word.text.length < 7 && isSentence;
    if (!meant || isName) return [word];
    corrections.push({ typed: text.slice(word.start, word.end), meant: meant.join(' ') });
    return meant.map((each) => makeWord(each, word.start, word.end));
  });
  return { words, corrections };
}

/** For each word, the ways to read it: alone, in a phrase, joined to a neighbour, or unfinished. */
function readingsOf(words: Word[], text: string, { synonyms, vocabulary }: GameIndex): Reading[][] {
  const widen = (phrase: Word[], weight: number): Reading[] => [
    readingOf(phrase, weight),
    ...synonyms.of(keyOf(phrase)).map((each) => ({ ...each, weight: each.weight * weight })),
  ];
  const phrases = synonyms
    .phrasesIn(words)
    .map(({ from, to }) => ({ from, to, phrase: words.slice(from, to) }));
  for (const [from, word] of words.entries()) {
    const joined = word.text + (words[from + 1]?.text ?? '');
    const isWord = joined.length > Math.max(4, word.text.length + 1) && vocabulary.knows(joined);
    if (isWord && termOf(joined) !== word.term)
      phrases.push({ from, to: from + 2, phrase: wordsOf(joined) });
  }

  return words.map((word, index) => {
    const readings = widen([word], 1);
    for (const { from, to, phrase } of phrases) {
      if (index < from || index >= to) continue;
      const carries = word.content || !words.slice(from, to).some(({ content }) => content);
      if (carries) readings.push(...widen(phrase, 1));
    }
    if (vocabulary.use(word.term) > 0 || !word.content) return readings;
    readings.push(...rootsOf(word.text).flatMap((root) => widen(wordsOf(root), WEIGHTS.root)));
    if (word.end === text.length && !/^\d+$/.test(word.text)) {
      const weight = vocabulary.isWord(word.text) ? WEIGHTS.longerWord : WEIGHTS.completion;
      readings.push(
        ...vocabulary.complete(word.text).flatMap((each) => widen(wordsOf(each), weight)),
      );
    }
    return readings;
  });
}

/** How much a word says about the subject, whatever its rarity. */
function worthOf({ text, term, content }: Word, vocabulary: Vocabulary): number {
  if (!content) return WEIGHTS.functionWord;
  if (RULE_TALK.has(text)) return WEIGHTS.ruleTalk;
  if (CHATTER.has(text)) return WEIGHTS.chatter;
  const worth = vocabulary.worth(term);
  if (worth !== undefined) return worth ** WEIGHTS.worth;
  return vocabulary.knows(text) ? WEIGHTS.synonymOnly : WEIGHTS.unknownWord;
}

/** Reads what was typed, and has Pagefind find each reading of each word. */
export async function readQuery(text: string, index: GameIndex): Promise<Query> {
  const { vocabulary, game, lexicon } = index;
  const spelled = spell(text, vocabulary);
  const name = namedGame(withoutDeterminers(spelled.words), [game])?.words ?? [];
  // In "how do I get the Key to the Kingdom", part of the name is also the subject.
  const isSubject = (word: Word): boolean =>
    !name.includes(word) ||
    lexicon.terms.some(([term = '']) => termOf(term.toLowerCase()) === word.term);
  const words = withoutDeterminers(spelled.words).filter(isSubject);
  const readings = readingsOf(words, text, index);
  const since = wordsSinceAsking(spelled.words);
  const telling = (found?: Occurrences): number => index.rarity(found?.size ?? 0) + WEIGHTS.anyWord;

  const conceptOf = async (word: Word, at: number): Promise<Concept> => {
    const all = await Promise.all(
      (readings[at] ?? []).map(async (each) => ({ ...each, found: await index.find(each.terms) })),
    );
    const own = telling(all[0]?.found);
    // A synonym that is far commoner than the typed word says less than that word would.
    const discount = (found: Occurrences): number =>
      Math.min(1, telling(found) / own) ** WEIGHTS.commonSynonym;
    const place = spelled.words.indexOf(word);
    const asked = Math.exp(-(since[place] ?? Infinity) / WEIGHTS.questionLength);
    const repeats = words.filter(({ term }) => term === word.term).length;
    return {
      word,
      readings: all
        .filter(({ found }) => found.size > 0)
        .map((each) => ({ ...each, weight: each.weight * discount(each.found) })),
      weight:
        (own *
          worthOf(word, vocabulary) *
          (name.includes(word) ? WEIGHTS.nameWord : 1) *
          (1 + WEIGHTS.inQuestion * asked + (WEIGHTS.late * place) / (spelled.words.length + 20))) /
        repeats ** WEIGHTS.repeated,
      finds: word.content,
      isThing: word.content && index.things.has(word.term),
    };
  };
  const concepts = (await Promise.all(words.map(conceptOf))).filter(
    ({ word }) => indexed([word]).length > 0,
  );

  const other = otherGame(withoutDeterminers(spelled.words));
  const namesOtherGame = name.length === 0 && !!other?.some(({ term }) => !vocabulary.use(term));
  return { ...spelled, concepts, name, namesOtherGame };
}
