import type { Plugin } from 'esbuild';
import { readText } from '../node/files.js';
import { COMPILED } from './compiled.js';
import { packLargeFiles } from './pack.js';
import { bundleScript } from './script.js';

/**
 * Typst makes functions from text, which the page's security policy forbids. They only stand in for a file system,
 * and every file that it needs is handed to it, so each may as well refuse.
 */
const TYPST_WITHOUT_EVAL: Plugin = {
  name: 'Typst without eval',
  setup(bundler) {
    bundler.onLoad({ filter: /typst_ts_web_compiler\.mjs$/ }, ({ path }) => ({
      contents: readText(path).replace(
        /new Function\(.*\);/g,
        "() => { throw new Error('there is no such file'); };",
      ),
    }));
  },
};

/** Of the engines and fonts that `templates/studio.html` lists. */
const LICENCES = ['BSD-3-Clause', 'LPPL-1.3c', 'OFL-1.1'];

export async function bundleStudio(): Promise<void> {
  const options = { plugins: [COMPILED, TYPST_WITHOUT_EVAL], define: { 'import.meta.url': '""' } };
  await Promise.all([bundleScript('studio', options, LICENCES), packLargeFiles()]);
}
