import { defineConfig } from '@playwright/test';
import { CHROMIUM_ARGS } from './scripts/chromium.ts';
import { baseOf } from './scripts/site-server.ts';

// `npm run test:browser` sets the site, the port and the browser. Tests use relative addresses.
const site = (process.env.SITE ??= 'dist');
const baseURL = `http://localhost:${process.env.PORT ?? 4321}${baseOf(site) ?? '/'}`;

/** The slower checks, which take every game through one concern. `npm run test:sweeps` runs them. */
const SWEEPS =
  /(box|display|everyone|in-view|learning|offline|old-browsers|released|translation)\.spec/;

export default defineConfig({
  testDir: 'test/browser',
  projects: [
    { name: 'core', testIgnore: SWEEPS },
    { name: 'sweeps', testMatch: SWEEPS },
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
    launchOptions: { executablePath: process.env.CHROMIUM_PATH, args: CHROMIUM_ARGS },
  },
  webServer: { command: `npm run -s serve -- --dir ${site}`, url: baseURL },
});
