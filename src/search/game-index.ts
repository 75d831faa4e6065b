import type { Entry } from '#src/catalogue/entry.ts';
import type { Lexicon, Outline, SearchGame } from './index-format.ts';
import { wordsOf } from './language/words.ts';
import { layOut, parseOutlines, type Passage } from './layout.ts';
import type { Occurrences, Retriever } from './pagefind.ts';
import { Synonyms } from './synonyms.ts';
import { Vocabulary } from './vocabulary.ts';

/** All that is needed to search one game. */
export class GameIndex {
  readonly synonyms: Synonyms;
  readonly vocabulary: Vocabulary;
  /** The stems of the glossary's own words. */
  readonly things: Set<string>;
  readonly outlines: Outline[];
  readonly passages: Passage[][];

  constructor(
    readonly game: SearchGame,
    readonly lexicon: Lexicon,
    readonly entries: Entry[],
    private readonly retriever: Retriever,
    games: SearchGame[],
  ) {
    this.synonyms = new Synonyms(lexicon.terms);
    this.vocabulary = new Vocabulary(lexicon, this.synonyms, games);
    this.things = new Set(
      lexicon.terms.flatMap(([name = '']) => wordsOf(name).map(({ term }) => term)),
    );
    this.outlines = parseOutlines(lexicon.outlines);
    this.passages = layOut(this.outlines);
  }

  async find(terms: string[]): Promise<Occurrences> {
    // Pagefind answers a word that it lacks with the nearest that it has.
    const isUsed = terms.length > 0 && terms.every((term) => this.vocabulary.use(term) > 0);
    return isUsed ? this.retriever.find(this.game.slug, terms) : new Map();
  }

  /** Inverse document frequency: near 0 for what is in every record, and 1 for what is in none. */
  rarity(records: number): number {
    const total = this.passages.length + 1;
    return Math.log(total / (records + 0.5)) / Math.log(total / 0.5);
  }
}
