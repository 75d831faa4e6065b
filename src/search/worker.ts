// Searches off the main thread, so that typing and a game in progress never stutter.
import { expose } from 'comlink';
import { Engine } from './engine.ts';
import { Library } from './library.ts';
import type { Outcome } from './outcome.ts';
import { loadPagefind } from './pagefind.ts';

let engine: Engine | undefined;

const api = {
  async load(folder: string, game: string | undefined): Promise<void> {
    engine = new Engine(await Library.open(folder, loadPagefind(`${folder}pagefind.js`, folder)));
    // The first search loads the game's index, which is better done before the first keystroke.
    await engine.search('how do you start to play', game);
  },
  search(text: string, game: string | undefined, owned: string[]): Promise<Outcome> {
    if (!engine) throw new Error('the index has not been loaded');
    return engine.search(text, game, owned);
  },
};

export type SearchWorker = typeof api;
expose(api);
