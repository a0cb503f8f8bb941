import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'esbuild';
import { packagePath } from '../node/package.js';
import { bundleScript } from './script.js';
import { STORED_FORMATS } from './stored-formats.js';

/** Leaves out each of our files that a page does not use, so that the homework page holds no metric's formula. */
const ONLY_WHAT_IS_USED: Plugin = {
  name: 'only what is used',
  setup(bundler) {
    bundler.onResolve({ filter: /^\..*\.js$/ }, ({ path, resolveDir }) => {
      const file = join(resolveDir, path).replace(/js$/, 'ts');
      return existsSync(file) && file.startsWith(packagePath('src'))
        ? { path: file, sideEffects: false }
        : undefined;
    });
  },
};

/** The scripts of the students' pages. */
export async function bundlePage(): Promise<void> {
  await Promise.all(
    ['practice', 'homework', 'returned'].map((page) =>
      bundleScript(page, { plugins: [ONLY_WHAT_IS_USED, STORED_FORMATS] }),
    ),
  );
}
