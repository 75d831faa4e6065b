/** The numbers behind the ranking. `npm run fit:search` works out `signals` and `evidence`. */
export const WEIGHTS = {
  /** What one use of a word is worth in each field. */
  fields: { title: 2, lead: 1.5, text: 0.8, asks: 1.3, notes: 0.4, headings: 0.5, defines: 1 },
  /** BM25's k1 and b. */
  saturation: 0.9,
  lengthPenalty: 0.8,

  /** What a match is worth when it is not the typed word itself. */
  glossary: 0.95,
  thesaurus: 0.6,
  root: 0.6,
  completion: 0.9,
  longerWord: 0.4,
  /** The power by which a synonym is discounted for being commoner than the typed word. */
  commonSynonym: 0.4,
  /** What two words of the query are worth if they are near each other, and not side by side. */
  nearby: 0.7,
  reversed: 0.45,

  /** A word weighs its rarity plus `anyWord`. These kinds of word get only a share of that. */
  anyWord: 0.25,
  functionWord: 0.4,
  ruleTalk: 0.3,
  chatter: 0.15,
  nameWord: 0.4,
  synonymOnly: 0.55,
  unknownWord: 0.4,
  /** The powers to which a word's worth in the lexicon, and the times that it is typed, are raised. */
  worth: 0.6,
  repeated: 0.5,
  /** What a word gains for being in the question of a story, which fades over about this many words. */
  inQuestion: 0.3,
  questionLength: 10,
  /** What it gains for coming last. */
  late: 0.3,
  /** A query of this many words after the first is half-way to being a story. */
  storyFrom: 6,

  /** An entry's score is the sum of its signals, each weighted as for one word or for a long story. */
  signals: {
    /** Pagefind's scores over the best entry's, and BM25F from its places. */
    pagefind: [2.28, 5.27],
    relevance: [5.19, 5.53],
    /** How much of the query is anywhere in the record, and side by side as it was typed. */
    coverage: [2.25, 5.03],
    wording: [2.64, 4.67],
    /** How much of the title is in the query, and the most telling word of it that is not. */
    titleShare: [2.62, -0.76],
    titleMissed: [-1.17, -0.72],
    /** Likeness to the closest ask, and to all of them. */
    ask: [3, 1.28],
    asks: [-0.15, 5.34],
    /** How much of the query is in one ask, and how much of one long ask is in the query. */
    inAsk: [-1.54, 3.1],
    situation: [3.05, 2.76],
    /** It has many asks, or it sits under another. */
    popular: [4.94, 2.16],
    subordinate: [-2.13, 1.39],
    /** The relevance of the entry that it sits under. */
    parent: [-0.58, 3.04],
  },
  /** With no game chosen, what an entry gains for each step in the log odds that its game is meant. */
  game: 0.3,

  /** A question is answered if these add up to more than nothing. See `confidence.ts`. */
  evidence: {
    always: -4.82,
    story: 0.19,
    /** The best entry's score, its lead over the next, and some of its signals. */
    score: 0.07,
    margin: 0.18,
    ask: 2.02,
    situation: 2.14,
    coverage: 0.77,
    /** How much of the query is in what a reader sees, and the weight of the words matched. */
    shown: 1.36,
    matched: 4.06,
    /** The weightiest word that other entries use and it does not, and those that none uses. */
    missed: -4.26,
    unknownWords: -4.25,
    unknownThing: -2.55,
    /** A phrase such as "by mistake", and whether the entry lacks it too. */
    uncovered: -5.65,
    uncoveredUnmet: -3.27,
  },
  /** What they must add up to among all the games, where more entries can match by chance. */
  noGame: 0.5,
} satisfies Record<string, unknown> & { signals: Record<string, [number, number]> };

export type Signal = keyof typeof WEIGHTS.signals;
