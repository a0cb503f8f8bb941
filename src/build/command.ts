import { rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { packagePath } from '../node/package.js';
import { COMPILED } from './compiled.js';
import { noticesFor } from './notices.js';

/** Libraries that only a long job needs stay in node_modules. */
const LEFT_OUT = ['@myriaddreamin/*', 'read-excel-file', 'write-excel-file', 'fflate', 'uqr'];

/**
 * Replaces dist/cli with a bundle. Loading a few hundred modules and compiling the schemas would otherwise
 * take twice as long as all the rest of `check`.
 */
export async function bundleCommand(): Promise<void> {
  rmSync(packagePath('dist', 'cli'), { recursive: true, force: true });
  const { metafile } = await build({
    absWorkingDir: packagePath(),
    entryPoints: ['src/cli/main.ts', 'src/cli/demo.ts'],
    outdir: 'dist/cli',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    minifyWhitespace: true,
    legalComments: 'none',
    external: LEFT_OUT,
    // Its main module also registers itself with require(), which a bundle does not have.
    alias: { handlebars: 'handlebars/dist/cjs/handlebars.js' },
    banner: {
      js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);",
    },
    plugins: [COMPILED],
    metafile: true,
  });
  writeFileSync(packagePath('dist', 'cli', 'NOTICES.txt'), noticesFor(Object.keys(metafile.inputs)));
}
