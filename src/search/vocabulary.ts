import type { Lexicon, SearchGame } from './index-format.ts';
import { BASE_FORMS } from './language/base-forms.ts';
import { CHATTER, FUNCTION_WORDS } from './language/function-words.ts';
import { OTHER_GAMES } from './language/other-games.ts';
import { termOf, wordsOf } from './language/words.ts';
import { Speller } from './speller.ts';
import type { Synonyms } from './synonyms.ts';
import { parseWordList } from './word-list.ts';

const COMPLETIONS = 8;
/** The highest digit of a lexicon's `uses` and `worths`. */
export const TOP = 9;

const wordsIn = (names: string[]): string[] => wordsOf(names.join(' ')).map(({ text }) => text);

/** The words that one game knows, and what to make of one that it does not. */
export class Vocabulary {
  private readonly speller: Speller;
  private readonly words: Set<string>;
  private readonly terms: Set<string>;
  private readonly nameWords: Set<string>;
  private readonly used = new Map<string, { use: number; worth: number }>();
  private readonly english: Set<string>;

  constructor(
    { words, uses, worths, english }: Pick<Lexicon, 'words' | 'uses' | 'worths' | 'english'>,
    synonyms: Synonyms,
    games: Pick<SearchGame, 'names'>[],
  ) {
    const own = parseWordList(words);
    for (const [at, text] of own.entries()) {
      this.used.set(termOf(text), { use: Number(uses[at]) / TOP, worth: Number(worths[at]) / TOP });
    }
    this.nameWords = new Set(wordsIn(games.flatMap(({ names }) => names)));
    this.words = new Set([
      ...own,
      ...synonyms.words,
      ...this.nameWords,
      ...FUNCTION_WORDS,
      ...BASE_FORMS.keys(),
    ]);
    this.terms = new Set([...this.words].map(termOf));
    this.speller = new Speller(this.words);
    const others = [...wordsIn(OTHER_GAMES), ...CHATTER].map(termOf);
    this.english = new Set([...parseWordList(english), ...others]);
  }

  knows(text: string): boolean {
    return this.terms.has(termOf(text));
  }

  /** From 0, for a term that no record uses, to 1 for the commonest. */
  use(term: string): number {
    return this.used.get(term)?.use ?? 0;
  }

  /** How far a term can be trusted to be about a rule, from 0 to 1. Undefined if no record uses it. */
  worth(term: string): number | undefined {
    return this.used.get(term)?.worth;
  }

  isWord(text: string): boolean {
    return this.knows(text) || this.english.has(termOf(text));
  }

  /** The word most likely meant, or the two words that were run together. */
  correct(typed: string): string[] | undefined {
    if (this.isWord(typed)) return undefined;
    const use = (text: string): number =>
      FUNCTION_WORDS.has(text) || this.nameWords.has(text) ? 0.7 : this.use(termOf(text));
    const options = [...this.speller.near(typed)].map(({ text, cost }) => ({
      words: [text],
      cost: cost - use(text) + (use(text) > 0 ? 0 : 0.3),
    }));
    for (const words of this.splits(typed)) {
      if (words.every((text) => use(text) > 0)) {
        options.push({ words, cost: 1.5 - Math.min(...words.map(use)) });
      }
    }
    return options.sort((a, b) => a.cost - b.cost)[0]?.words;
  }

  /** The pairs of known words that make up `typed`. */
  private splits(typed: string): string[][] {
    const isPart = (text: string): boolean =>
      this.words.has(text) && (text.length > 2 || FUNCTION_WORDS.has(text) || /^\d+$/.test(text));
    return Array.from(typed, (_, cut) => [typed.slice(0, cut), typed.slice(cut)]).filter(
      (parts) => parts.every(isPart) && typed.length > 4 && /[a-z]/.test(typed),
    );
  }

  /** The most used words that begin with `start`, one for each term. */
  complete(start: string): string[] {
    const words = [...this.words].filter(
      (text) => text.startsWith(start) && !FUNCTION_WORDS.has(text),
    );
    return [...new Map(words.map((text) => [termOf(text), text]))]
      .sort(([a], [b]) => this.use(b) - this.use(a))
      .slice(0, COMPLETIONS)
      .map(([, text]) => text);
  }
}
