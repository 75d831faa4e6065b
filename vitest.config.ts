import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/coverage/record.ts'],
    reporters: ['default', './test/coverage/reporter.ts'],
    // Machines are pure, so test files can share them and import each once.
    isolate: false,
    // Only a guard against hangs: the property tests play whole games on slow machines.
    testTimeout: 120_000,
  },
});
