import { createHash } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export const ASSETS = '_astro';

/** A built site's scripts, styles, fonts and pictures, and which of them each one can load. */
export class Assets {
  private constructor(
    private readonly site: string,
    private readonly base: string,
    readonly texts: Map<string, string>,
  ) {}

  static async of(site: string, base = '/'): Promise<Assets> {
    const texts = new Map<string, string>();
    for (const name of await readdir(join(site, ASSETS))) {
      const isCode = /\.(js|css)$/.test(name);
      texts.set(name, isCode ? await readFile(join(site, ASSETS, name), 'utf8') : '');
    }
    return new Assets(site, base, texts);
  }

  addressOf(name: string): string {
    return `${this.base}${ASSETS}/${name}`;
  }

  /** Writes a file, with a hash of its text in its name, and returns its address. */
  async add(plainName: string, text: string): Promise<string> {
    const hash = createHash('sha256').update(text).digest('hex').slice(0, 8);
    const name = plainName.replace('.', `.${hash}.`);
    if (!this.texts.has(name)) await writeFile(join(this.site, ASSETS, name), text);
    this.texts.set(name, text);
    return this.addressOf(name);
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
