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
    pagefind: [0, 0],
    relevance: [9, 9],
    coverage: [3.6, 3.6],
    shown: [1, 1],
    title: [1.5, 1.5],
    titleShare: [1, 1],
    lead: [0, 0],
    sentence: [0, 0],
    ask: [3, 3],
    inAsk: [0, 0],
    otherAsks: [0, 0],
    situation: [0, 0],
    term: [2.6, 2.6],
    wording: [3, 3],
    rulebook: [0.8, 0.2],
    standIn: [0, 0],
    central: [2, 0],
    subordinate: [-2, 0],
    size: [0, 0],
    topic: [1.9, 1.9],
    parent: [0, 0],
  },
  /** With no game chosen, what an entry gains for each step in the log odds that its game is meant. */
  game: 0.3,

  /** A question is answered if these add up to more than nothing. See `confidence.ts`. */
  evidence: {
    always: 0,
    story: 0,
    score: 0,
    margin: 0,
    ask: 0,
    inAsk: 0,
    coverage: 0,
    shown: 0,
    wording: 0,
    matched: 0,
    missed: 0,
    unknown: 0,
    unknownThing: 0,
    uncovered: 0,
    uncoveredPhrase: 0,
    storyScore: 0,
  },
  /** What they must add up to among all the games, where more entries can match by chance. */
  noGame: 0.5,
} satisfies Record<string, unknown> & { signals: Record<string, [number, number]> };

export type Signal = keyof typeof WEIGHTS.signals;
