import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { packagePath } from '../node/package.js';
import { noticesFor } from './notices.js';

/** The practice page's script, as one file. */
export async function bundlePage(): Promise<void> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: packagePath(),
    entryPoints: ['src/web/practice/main.tsx'],
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    legalComments: 'none',
    metafile: true,
    write: false,
  });
  const script = noticesFor(Object.keys(metafile.inputs)) + outputFiles.map((file) => file.text).join('');
  // Inside a script element, "<!--" can make a browser read past the closing tag.
  const inert = script.replaceAll('<!--', '\\x3C!--');
  writeFileSync(packagePath('dist', 'practice.js'), inert);
  writeFileSync(
    packagePath('dist', 'practice.js.sha256'),
    createHash('sha256').update(inert).digest('base64'),
  );
}
