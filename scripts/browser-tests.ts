// Finds a browser and a free port once, then runs Playwright against the build in dist/.
// With --build it tests a fresh build instead, and with --reuse the last such build.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { buildTestedSite, TESTED_SITE } from './build-site.ts';
import { findChromium, HEADLESS_SHELL } from './chromium.ts';
import { freePort } from './free-port.ts';

const given = process.argv.slice(2);
const FLAGS = ['--build', '--reuse'];

function siteToTest(): string {
  if (given.includes('--reuse')) return TESTED_SITE;
  return given.includes('--build') ? buildTestedSite() : 'dist';
}

const SITE = siteToTest();
const port = await freePort('localhost');

const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
const { status } = spawnSync(
  process.execPath,
  [playwright, 'test', ...given.filter((each) => !FLAGS.includes(each))],
  {
    stdio: 'inherit',
    env: { ...process.env, CHROMIUM_PATH: findChromium(HEADLESS_SHELL), PORT: String(port), SITE },
  },
);
process.exit(status ?? 1);
