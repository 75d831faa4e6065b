// What a page and the service worker say to each other.

export type Request =
  | { readonly type: 'SKIP_WAITING' }
  /** Both are answered with `Progress`. `STORE` also starts or resumes storing, this game first. */
  | { readonly type: 'LOOK' | 'STORE'; readonly game: string | undefined };

export interface Progress {
  /** The share of the site's files that are stored, from 0 to 1. */
  readonly share: number;
  /** Whether the game that was asked about, and search, are stored. */
  readonly hasGame: boolean;
  readonly isStoring: boolean;
  readonly megabytes: number;
}

/** What `write-worker.ts` tells the worker of its build. */
export interface Build {
  readonly files: { url: string; revision: string | null }[];
  /** The places in `files` of all that each game needs. Under `''` are those of search and the home page. */
  readonly needs: Readonly<Record<string, readonly number[]>>;
  /** About how much it is to download. */
  readonly megabytes: number;
}
