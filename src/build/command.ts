import { chmodSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { packagePath } from '../node/package.js';
import { COMPILED } from './compiled.js';
import { noticesFor } from './notices.js';

/**
 * Replaces the compiler's `dist/cli/main.js` with a bundle, without which `check` takes over twice the processor time.
 * What is reached through `import()` has files of its own in `dist/bundle/`, read only when it is asked for.
 */
export async function bundleCommand(): Promise<void> {
  const { metafile } = await build({
    absWorkingDir: packagePath(),
    // The scanner's libraries are installed only as part of this bundle, so its threads need one too.
    entryPoints: { 'cli/main': './src/cli/main.ts', 'node/scan-worker': './src/node/scan-worker.ts' },
    outdir: 'dist',
    chunkNames: 'bundle/[name]-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    // Libraries that only a long job needs stay in node_modules.
    external: ['@myriaddreamin/*', 'read-excel-file', 'write-excel-file', 'fflate'],
    // Libraries written as CommonJS ask for Node's own modules through `require`, which an ES module lacks.
    banner: {
      js: "import nodeModule from 'node:module';\nconst require = nodeModule.createRequire(import.meta.url);",
    },
    plugins: [COMPILED],
    legalComments: 'none',
    metafile: true,
  });
  writeFileSync(packagePath('dist', 'bundle', 'NOTICES.txt'), noticesFor(Object.keys(metafile.inputs)));
  chmodSync(packagePath('dist', 'cli', 'main.js'), 0o755);
}
