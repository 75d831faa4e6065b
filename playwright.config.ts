import { defineConfig } from '@playwright/test';
import { CHROMIUM_ARGS } from './scripts/chromium.ts';
import { baseOf } from './scripts/site-server.ts';

// `npm run test:browser` sets the site, the port and the browser. Tests use relative addresses.
const site = (process.env.SITE ??= 'dist');
const baseURL = `http://localhost:${process.env.PORT ?? 4321}${baseOf(site) ?? '/'}`;

const specs = (names: string): string[] => names.split(' ').map((name) => `${name}.spec.ts`);

/** What `npm test` has time for. */
const CORE = specs(
  'every-game guidance home late-loads patatrap-quest play reference review saves search share taps',
);
/** Sweeps of every game, too slow for CI, as is any test that is tagged `@long`. */
const LONG = specs('display in-view learning');

export default defineConfig({
  testDir: 'test/browser',
  projects: [
    { name: 'core', testMatch: CORE },
    { name: 'more', testIgnore: [...CORE, ...LONG], grepInvert: /@long/ },
    { name: 'long', testMatch: LONG },
    { name: 'long-games', testIgnore: [...CORE, ...LONG], grep: /@long/ },
  ],
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  use: {
    baseURL,
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    // Or every test would download the whole site. offline.spec.ts allows it.
    serviceWorkers: 'block',
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH,
      // Under this name the site is no secure context, as on a phone that opens a laptop's address.
      args: [...CHROMIUM_ARGS, '--host-resolver-rules=MAP table.test 127.0.0.1'],
    },
  },
  webServer: { command: `npm run -s serve -- --dir ${site}`, url: baseURL },
});
