import { relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import standalone from 'ajv/dist/standalone/index.js';
import type { Plugin } from 'esbuild';
import { ajv, compile } from '../core/stored/compile.js';
import { StoredFormat } from '../core/stored/format.js';
import { readText } from '../node/files.js';
import { packagePath } from '../node/package.js';

const SOURCE = packagePath('src');

/** The formats that a source file exports, by name, read from what the compiler made of it. */
async function formatsIn(path: string): Promise<[string, StoredFormat<unknown>][]> {
  const built = packagePath('dist', relative(SOURCE, path).replace(/\.tsx?$/, '.js'));
  const exported = (await import(pathToFileURL(built).href)) as Record<string, unknown>;
  return Object.entries(exported).flatMap(([name, value]) =>
    value instanceof StoredFormat ? [[name, value]] : [],
  );
}

/** Each file that declares stored formats brings their validators as code, and Ajv's compiler is left out. */
export const STORED_FORMATS: Plugin = {
  name: 'compiled stored formats',
  setup(bundler) {
    bundler.onLoad({ filter: /stored[\\/]compile\.ts$/ }, () => ({
      contents: 'export function compile() { throw new Error("the build did not compile this format"); }',
    }));
    bundler.onResolve({ filter: /^validator:/ }, ({ path, importer }) => ({
      namespace: 'validator',
      path: `${relative(SOURCE, importer)}#${path}`,
      pluginData: { importer, name: path.slice('validator:'.length) },
    }));
    bundler.onLoad({ filter: /^/, namespace: 'validator' }, async ({ pluginData }) => {
      const { importer, name } = pluginData as { importer: string; name: string };
      const format = new Map(await formatsIn(importer)).get(name);
      return format && { contents: standalone.default(ajv, compile(format.schema.json)), resolveDir: SOURCE };
    });
    bundler.onLoad({ filter: /\.tsx?$/, namespace: 'file' }, async ({ path }) => {
      const source = path.startsWith(SOURCE) ? readText(path) : '';
      const declared = source.match(/\bnew StoredFormat\b/g)?.length;
      if (!declared) return undefined;
      const names = (await formatsIn(path)).map(([name]) => name);
      if (names.length < declared)
        throw new Error(`${path}: export each stored format, so that it is compiled`);
      const added = names.map(
        (name) => `import ${name}$ from 'validator:${name}'; ${name}.validate = ${name}$;`,
      );
      return { contents: [source, ...added].join('\n'), loader: 'default' };
    });
  },
};
