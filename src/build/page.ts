import { createHash } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { packagePath } from '../node/package.js';
import { noticesFor } from './notices.js';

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

/** A page's script, as one file. */
async function bundle(page: string): Promise<void> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: packagePath(),
    entryPoints: [`src/web/${page}/main.tsx`],
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    legalComments: 'none',
    plugins: [ONLY_WHAT_IS_USED],
    metafile: true,
    write: false,
  });
  const script = noticesFor(Object.keys(metafile.inputs)) + outputFiles.map((file) => file.text).join('');
  // Inside a script element, "<!--" can make a browser read past the closing tag.
  const inert = script.replaceAll('<!--', '\\x3C!--');
  writeFileSync(packagePath('dist', `${page}.js`), inert);
  writeFileSync(
    packagePath('dist', `${page}.js.sha256`),
    createHash('sha256').update(inert).digest('base64'),
  );
}

export async function bundlePage(): Promise<void> {
  await Promise.all(['practice', 'homework'].map(bundle));
}
