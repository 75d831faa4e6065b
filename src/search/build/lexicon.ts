import type { Routes } from '../../site/routes.ts';
import { FIELDS, type Lexicon, type SearchGame } from '../index-format.ts';
import { termOf, wordsOf, type Word } from '../language/words.ts';
import { makeOutlines } from '../layout.ts';
import { Synonyms } from '../synonyms.ts';
import { TOP, Vocabulary } from '../vocabulary.ts';
import { makeWordList } from '../word-list.ts';
import { commonness, englishCounts } from './english.ts';
import { passagesOf, type GameRecords } from './records.ts';

/** A word that no ask uses is taken to have been in this many, and in half of their entries. */
const PRIOR_ASKS = 4;
/** The share of its worth that the commonest word of speech loses. */
const COMMON_WORD = 0.5;
/** An English word counted less often than this, such as "steeling", is likelier to be a slip for one of ours. */
const RARE = 80;

interface Tally {
  records: number;
  asked: number;
  /** The asks whose entry also uses the term elsewhere. */
  held: number;
}

/** Whoever types "Oberon" nearly always wants an entry with that word in it. "Need" promises far less. */
function tallies({ records }: GameRecords): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  for (const passages of records.map(passagesOf)) {
    const termsIn = (words: Word[]): Set<string> => new Set(words.map(({ term }) => term));
    const all = Object.values(passages).flat().map(termsIn);
    const asks = passages.asks.map(termsIn);
    for (const term of new Set(all.flatMap((terms) => [...terms]))) {
      const { records = 0, asked = 0, held = 0 } = tallies.get(term) ?? {};
      const here = asks.filter((terms) => terms.has(term)).length;
      const isHeld = all.filter((terms) => terms.has(term)).length > 1;
      tallies.set(term, {
        records: records + 1,
        asked: asked + here,
        held: held + (isHeld ? here : 0),
      });
    }
  }
  return tallies;
}

function wordsIn({ records }: GameRecords): Map<string, string> {
  const words = records.flatMap((record) => Object.values(passagesOf(record)).flat(2));
  return new Map(words.map(({ text, term }) => [text, term]));
}

/** The real words, other games' among them, that the speller must be told to leave alone. */
function englishFor(own: Omit<Lexicon, 'english'>, games: GameRecords[]): Lexicon['english'] {
  const synonyms = new Synonyms(own.terms);
  const bare = new Vocabulary({ ...own, english: '' }, synonyms, games);
  const counts = new Map(englishCounts());
  for (const game of games) for (const text of wordsIn(game).keys()) counts.set(text, Infinity);
  const atRisk = [...counts].filter(([text, count]) => count >= RARE && bare.correct(text));
  return makeWordList([...new Set(atRisk.map(([text]) => termOf(text)))].sort());
}

export function lexiconOf(game: GameRecords, games: GameRecords[]): Lexicon {
  const { records, pages, terms } = game;
  const counts = tallies(game);
  const words = [...wordsIn(game)].sort(([a], [b]) => (a < b ? -1 : 1));
  const digits = (share: (tally: Tally, term: string) => number): string =>
    words
      .map(([, term]) => share(counts.get(term) ?? { records: 0, asked: 0, held: 0 }, term))
      .map((each) => Math.max(1, Math.round(each * TOP)))
      .join('');
  const lexicon = {
    outlines: makeOutlines(
      records.map((record, at) => ({
        lengths: FIELDS.map((field) => passagesOf(record)[field].map(({ length }) => length)),
        under: record.under === undefined ? undefined : at - record.under,
      })),
    ),
    pages,
    terms,
    words: makeWordList(words.map(([text]) => text)),
    uses: digits((tally) => Math.log(2 * tally.records + 1) / Math.log(2 * records.length + 1)),
    worths: digits(
      ({ asked, held }, term) =>
        Math.sqrt((held + PRIOR_ASKS / 2) / (asked + PRIOR_ASKS)) *
        (1 - COMMON_WORD * commonness(term)),
    ),
  };
  return { ...lexicon, english: englishFor(lexicon, games) };
}

export function gamesFile(games: GameRecords[], routes: Routes): SearchGame[] {
  const used = games.map((game) => new Set(wordsIn(game).values()));
  return games.map(({ slug, names, inTheBox, terms }, at) => ({
    slug,
    names,
    inTheBox,
    entries: routes.entries(slug),
    ownTerms: [
      ...new Set(terms.flatMap(([term = '']) => wordsOf(term).map(({ term }) => term))),
    ].filter((term) => used.every((each, other) => other === at || !each.has(term))),
  }));
}
