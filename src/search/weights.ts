/** The numbers behind the ranking. `npm run fit:search` works out `signals` and `evidence`. */
export const WEIGHTS = {
  /** What one use of a word is worth in each field. */
  fields: { title: 2, lead: 1.5, text: 0.8, asks: 0.8, notes: 0.4, headings: 0.5, defines: 1 },
  /** BM25's k1 and b. */
  saturation: 0.9,
  lengthPenalty: 0.8,

  /** What a match is worth when it is not the typed word itself. */
  glossary: 0.95,
  thesaurus: 0.7,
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
  functionWord: 0.25,
  ruleTalk: 0.3,
  chatter: 0.15,
  nameWord: 0.4,
  synonymOnly: 0.55,
  unknownWord: 0.4,
  /** The powers to which a word's worth in the lexicon, and the times that it is typed, are raised. */
  worth: 1,
  repeated: 0.5,
  /** What a word gains for being in the question of a story, which fades over about this many words. */
  inQuestion: 0.5,
  questionLength: 10,
  /** What it gains for coming last. */
  late: 0.3,
  /** A query of this many words after the first is half-way to being a story. */
  storyFrom: 6,

  /** A record's score is the sum of its signals, each weighted as for one word or for a long story. */
  signals: {
    pagefind: [0.37, 4.15],
    relevance: [5.13, 4.76],
    coverage: [4.74, 5.44],
    shown: [-0.79, 0.04],
    title: [1.35, 1.36],
    titleShare: [2.19, 0.56],
    lead: [0.66, -0.13],
    sentence: [0.61, -0.9],
    ask: [2.33, 0.72],
    inAsk: [-0.77, 2.96],
    otherAsks: [0.32, 4.37],
    situation: [4.24, 4.41],
    term: [0.47, -1.51],
    wording: [2.31, 5.69],
    rulebook: [0.1, -1.03],
    standIn: [1.01, -1.65],
    central: [1.84, -1.16],
    subordinate: [-1.46, 0.06],
    size: [0.83, -1.97],
    topic: [1.49, 2.04],
    parent: [-1.19, 3.29],
  },
  /** With no game chosen, what an entry gains for each step in the log odds that its game is meant. */
  game: 0.3,

  /** A question is answered if these add up to more than nothing. See `confidence.ts`. */
  evidence: {
    always: -3.89,
    story: 3.17,
    score: 0.48,
    margin: 0.26,
    ask: 1.59,
    inAsk: -0.51,
    coverage: -0.98,
    shown: -0.14,
    wording: -0.6,
    matched: 2.93,
    missed: -6.07,
    unknown: -0.97,
    unknownThing: -1.77,
    uncovered: -3.45,
    uncoveredPhrase: -1.99,
    storyScore: -0.32,
  },
  /** What they must add up to among all the games, where more entries can match by chance. */
  noGame: 0.5,
} satisfies Record<string, unknown> & { signals: Record<string, [number, number]> };

export type Signal = keyof typeof WEIGHTS.signals;
