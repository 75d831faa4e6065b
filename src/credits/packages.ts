import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Metafile } from 'esbuild';

export interface PackageCredit {
  readonly name: string;
  readonly version: string;
  /** As its package names it, such as `MIT`. */
  readonly licence: string;
  readonly notice: string;
}

/** Notices that their packages leave out, each named `<scope>-<package>.txt`. */
const KEPT_NOTICES = fileURLToPath(new URL('notices/', import.meta.url));

/** The files that put code into an esbuild bundle. */
export function sourcesIn({ outputs }: Metafile, workingFolder: string): string[] {
  return Object.values(outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .map(([path]) => resolve(workingFolder, path));
}

export function installedFolder(name: string, usedBy = import.meta.url): string {
  const folder = (createRequire(usedBy).resolve.paths(`${name}/`) ?? [])
    .map((modules) => join(modules, name))
    .find((each) => existsSync(each));
  if (!folder) throw new Error(`The credits name ${name}, which is not installed.`);
  return folder;
}

/** The folder of the package that a file belongs to. Undefined for our own files. */
function folderOf(source: string): string | undefined {
  // Rollup marks a module that a plugin has made or wrapped with a leading zero byte.
  const path = source.replace('\0', '').replace(/\\/g, '/');
  return /^.*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0];
}

function noticesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => /^(licen[cs]e|copying|notice)/i.test(name))
    .sort()
    .map((name) => join(folder, name))
    .flatMap((path) =>
      statSync(path).isDirectory() ? noticesIn(path) : readFileSync(path, 'utf8'),
    );
}

function creditFor(folder: string): PackageCredit {
  const { name, version, license } = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  ) as { name: string; version: string; license?: string };
  const keptName = `${name.replace('@', '').replace('/', '-')}.txt`;
  const kept = join(KEPT_NOTICES, keptName);
  const notices = existsSync(kept) ? [readFileSync(kept, 'utf8')] : noticesIn(folder);
  if (notices.length === 0) {
    throw new Error(
      `${name} has no licence file. Put its notice in src/credits/notices/${keptName}.`,
    );
  }
  const notice = notices
    // Vite goes on to list what its own command bundles, which no browser gets.
    .map((text) => text.replace(/^# Licenses of bundled dependencies.*/ms, ''))
    .map((text) => text.replace(/\r/g, '').trim())
    .join('\n\n');
  return { name, version, licence: license ?? 'see its notice', notice };
}

/** The packages that these files belong to, by name. Throws if one has no notice. */
export function packagesOf(sources: readonly string[]): PackageCredit[] {
  const folders = new Set(sources.flatMap((source) => folderOf(source) ?? []));
  const credits = [...folders].map(creditFor);
  return [...new Map(credits.map((each) => [`${each.name} ${each.version}`, each])).values()].sort(
    (a, b) => a.name.localeCompare(b.name, 'en'),
  );
}
