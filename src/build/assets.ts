import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

export const ASSETS = '_astro';

/** A built site's scripts, styles, fonts and pictures, and which of them each one can load. */
export class Assets {
  private constructor(readonly texts: ReadonlyMap<string, string>) {}

  static async of(site: string): Promise<Assets> {
    const texts = new Map<string, string>();
    for (const name of await readdir(join(site, ASSETS))) {
      const isCode = /\.(js|css)$/.test(name);
      texts.set(name, isCode ? await readFile(join(site, ASSETS, name), 'utf8') : '');
    }
    return new Assets(texts);
  }

  /** Every asset that this text names, and all that those name in turn. Each name holds a hash. */
  reachedFrom(text: string): string[] {
    return this.#follow(text, /(?<=["'`/])[\w.-]+\.\w+(?=["'`)#])/g);
  }

  /** A script, and those that must arrive before it can run. */
  importedWith(name: string): string[] {
    return this.#follow(`import"./${name}"`, /(?<=(?:from|import)"\.\/)[\w.-]+/g);
  }

  #follow(text: string, names: RegExp): string[] {
    const namedIn = (each: string): string[] =>
      (each.match(names) ?? []).filter((name) => this.texts.has(name));
    const found = new Set(namedIn(text));
    for (const name of found) {
      for (const next of namedIn(this.texts.get(name) ?? '')) found.add(next);
    }
    return [...found];
  }
}
