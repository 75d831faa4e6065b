import type { Entry } from '#src/catalogue/entry.ts';
import { GameIndex } from './game-index.ts';
import { GAMES_FILE, LEXICON_FILE, type Lexicon, type SearchGame } from './index-format.ts';
import { Retriever, type Pagefind } from './pagefind.ts';

async function fetchJson<Data>(address: string | URL): Promise<Data> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return (await response.json()) as Data;
}

/** The games on the site. Each one's index is fetched when it is first searched. */
export class Library {
  private readonly indexes = new Map<SearchGame, Promise<GameIndex>>();

  private constructor(
    readonly games: SearchGame[],
    private readonly folder: string,
    private readonly retriever: Retriever,
  ) {}

  /** `folder` is the whole address of the index folder. */
  static async open(folder: string, pagefind: Promise<Pagefind>): Promise<Library> {
    const [games, loaded] = await Promise.all([
      fetchJson<SearchGame[]>(folder + GAMES_FILE),
      pagefind,
    ]);
    return new Library(games, folder, new Retriever(loaded, folder));
  }

  index(game: SearchGame): Promise<GameIndex> {
    const index = this.indexes.get(game) ?? this.load(game);
    this.indexes.set(game, index);
    return index;
  }

  private async load(game: SearchGame): Promise<GameIndex> {
    const [lexicon, entries] = await Promise.all([
      fetchJson<Lexicon>(`${this.folder}${game.slug}/${LEXICON_FILE}`),
      fetchJson<Entry[]>(new URL(game.entries, this.folder)),
      this.retriever.add(game.slug),
    ]);
    return new GameIndex(game, lexicon, entries, this.retriever, this.games);
  }
}
