// The second step of `npm run build`: it bundles the practice page's script. Nothing imports it.
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { readText } from './files.js';
import { packagePath } from './package.js';

/** A minified bundle loses the notices that its libraries' licences ask us to pass on. */
function noticesFor(inputs: readonly string[]): string {
  const folders = new Map(
    inputs.flatMap((input) => {
      const [folder, name] = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input) ?? [];
      return folder && name ? [[name, packagePath(folder)] as const] : [];
    }),
  );
  const notices = [...folders].map(([name, folder]) => {
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    if (!file) throw new Error(`${name} has no licence file, so it cannot go into the page`);
    return `${name}\n\n${readText(join(folder, file)).trim()}`;
  });
  const text = notices.sort().join('\n\n----\n\n').replaceAll('*/', '* /').replaceAll('\r', '');
  return `/*! This page includes the following libraries.\n\n${text}\n*/\n`;
}

const { outputFiles, metafile } = await build({
  absWorkingDir: packagePath(),
  entryPoints: ['src/web/views/main.tsx'],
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
writeFileSync(packagePath('dist', 'practice.js'), script.replaceAll('<!--', '\\x3C!--'));
