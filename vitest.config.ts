import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/shared-folder.ts',
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: '100%',
    // The source keeps no state, and loading it afresh for each file is a tenth of the run.
    isolate: false,
    // Many tests run the built command line, Typst or a browser, so the limit is only there to end a hang.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
