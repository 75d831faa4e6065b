import { ORDER, tokenOf } from './index-format.ts';

interface Result {
  id: string;
  score: number;
  /** The places of the matching words in the record. */
  words: number[];
}

/** The part of Pagefind's browser module that we use. It ships no types. */
export interface Pagefind {
  search(query: string | null, options?: object): Promise<{ results: Result[] }>;
  mergeIndex(folder: string, options?: object): Promise<void>;
}

interface PagefindModule {
  createInstance(options: { basePath: string; noWorker: boolean }): Pagefind;
}

/** Loads Pagefind's script, to search the index that is served at `folder`. */
export async function loadPagefind(script: string, folder: string): Promise<Pagefind> {
  const module = (await import(/* @vite-ignore */ script)) as PagefindModule;
  return module.createInstance({ basePath: folder, noWorker: true });
}

/** Where a word or phrase is in one record, and Pagefind's score for it there. */
export interface Occurrence {
  score: number;
  places: number[];
}

/** By the record's place in its game's lexicon. */
export type Occurrences = Map<number, Occurrence>;

/** The places at which `first` is followed, `gap` words on, by `next`. */
function followedBy(first: Occurrences, next: Occurrences, gap: number): Occurrences {
  const both: Occurrences = new Map();
  for (const [record, { score, places }] of first) {
    const other = next.get(record);
    const joined = places.filter((place) => other?.places.includes(place + gap));
    if (other && joined.length > 0)
      both.set(record, { score: Math.max(score, other.score), places: joined });
  }
  return both;
}

/** Asks Pagefind for one word at a time, since it would demand all the words of a question. */
export class Retriever {
  private readonly records = new Map<string, { game: string; record: number }>();
  private readonly found = new Map<string, Promise<Map<string, Occurrences>>>();
  private merging: Promise<void>;

  constructor(
    private readonly pagefind: Pagefind,
    private readonly folder: string,
  ) {
    this.merging = this.claimRecords('');
  }

  /** Adds a game's index to those searched. One at a time, so that the new records are its own. */
  add(game: string): Promise<void> {
    return (this.merging = this.merging.then(async () => {
      await this.pagefind.mergeIndex(`${this.folder}${game}/`);
      await this.claimRecords(game);
    }));
  }

  private async claimRecords(game: string): Promise<void> {
    const { results } = await this.pagefind.search(null, { sort: { [ORDER]: 'asc' } });
    results
      .filter(({ id }) => !this.records.has(id))
      .forEach(({ id }, record) => this.records.set(id, { game, record }));
    this.found.clear();
  }

  /** Where these terms occur in a game, side by side and in order. */
  async find(game: string, terms: string[]): Promise<Occurrences> {
    const each = await Promise.all(
      terms.map(async (term): Promise<Occurrences> => {
        const found = this.found.get(term) ?? this.search(term);
        this.found.set(term, found);
        return (await found).get(game) ?? new Map();
      }),
    );
    return each.reduce(followedBy);
  }

  private async search(term: string): Promise<Map<string, Occurrences>> {
    const games = new Map<string, Occurrences>();
    for (const { id, score, words } of (await this.pagefind.search(tokenOf(term))).results) {
      const { game, record } = this.records.get(id) ?? {};
      if (game === undefined || record === undefined) continue;
      games.set(game, (games.get(game) ?? new Map()).set(record, { score, places: words }));
    }
    return games;
  }
}
