import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: '100%',
    // Many tests run the built command line, Typst or a browser, so the limit is only there to end a hang.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
