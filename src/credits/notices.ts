// The text files that hold each licence's notice in full.
import type { Metafile } from 'esbuild';
import { packagesOf, sourcesIn, type PackageCredit } from './packages.ts';
import type { ArtistCredit } from './used-icons.ts';

const RULE = '='.repeat(72);

const section = (title: string, text: string): string => `${RULE}\n${title}\n${RULE}\n\n${text}`;

const packageSection = ({ name, version, licence, notice }: PackageCredit): string =>
  section(`${name} ${version} (${licence})`, notice);

/** The byte order mark tells a browser the encoding, which some hosts do not. */
const textFile = (parts: string[]): string => `\uFEFF${parts.join('\n\n')}\n`;

export function siteNotices(artists: ArtistCredit[], packages: PackageCredit[]): string {
  const icons = [
    'From https://game-icons.net, under Creative Commons Attribution 3.0:\nhttps://creativecommons.org/licenses/by/3.0/\nWe have recoloured them, and simplified some outlines.',
    ...artists.map(({ artist, icons }) => `Icons made by ${artist}: ${icons.join(', ')}.`),
  ];
  return textFile([
    'The Tableside site includes this work by others.',
    section('Game icons (CC-BY-3.0)', icons.join('\n\n')),
    ...packages.map(packageSection),
  ]);
}

export function commandNotices(bundle: Metafile, workingFolder: string): string {
  return textFile([
    'The tableside command includes this work by others. For the site, see dist/notices.txt.',
    ...packagesOf(sourcesIn(bundle, workingFolder)).map(packageSection),
  ]);
}
