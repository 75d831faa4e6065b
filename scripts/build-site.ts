import { spawnSync } from 'node:child_process';
import { fail } from './command-line.ts';

/** Builds the site apart from dist/, which may be being served or about to be uploaded. */
export function buildSite(name: string, base: string, flags = ''): string {
  const folder = `.astro/${name}`;
  const { status } = spawnSync(`npm run -s build -- --outDir ${folder} --silent ${flags}`, {
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, BASE_PATH: base },
  });
  return status === 0 ? folder : fail('The site did not build. Run "npm run build" to see why.');
}

export const TESTED_SITE = '.astro/tested';

/** The site that browser tests use. It is under a base path, where more can go wrong. */
export const buildTestedSite = (): string => buildSite('tested', '/board/games/');
