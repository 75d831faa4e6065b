import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/engines/*.engines.ts'],
    // Each file opens browsers of its own.
    fileParallelism: false,
    // Only guards against hangs: a busy machine can take long to start a browser.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 40_000, interval: 100 } },
  },
});
