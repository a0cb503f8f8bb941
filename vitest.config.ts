import { defineConfig } from 'vitest/config';

// Many tests run the built command line, Typst or a browser, so the limit is only there to end a hang.
export default defineConfig({
  test: { include: ['test/**/*.test.ts'], testTimeout: 180_000, hookTimeout: 180_000 },
});
