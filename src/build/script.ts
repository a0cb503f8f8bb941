import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { build, type BuildOptions } from 'esbuild';
import { packagePath } from '../node/package.js';
import { noticesFor } from './notices.js';

/** Writes a page's script as one file, dist/PAGE.js, and beside it the hash that its security policy names. */
export async function bundleScript(
  page: string,
  options: Pick<BuildOptions, 'plugins' | 'define'>,
  licences: readonly string[] = [],
): Promise<void> {
  const { outputFiles, metafile } = await build({
    ...options,
    absWorkingDir: packagePath(),
    entryPoints: [`./src/web/${page}/main`],
    loader: { '.wasm': 'binary' },
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    legalComments: 'none',
    metafile: true,
    write: false,
  });
  const script =
    noticesFor(Object.keys(metafile.inputs), licences) + outputFiles.map((file) => file.text).join('');
  // Inside a script element, "<!--" can make a browser read past the closing tag.
  const inert = script.replaceAll('<!--', '\\x3C!--');
  writeFileSync(packagePath('dist', `${page}.js`), inert);
  writeFileSync(
    packagePath('dist', `${page}.js.sha256`),
    createHash('sha256').update(inert).digest('base64'),
  );
}
