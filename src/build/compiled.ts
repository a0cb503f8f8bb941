import { readdirSync } from 'node:fs';
import standalone from 'ajv/dist/standalone/index.js';
import type { Plugin } from 'esbuild';
import Handlebars from 'handlebars';
import { memo } from '../core/memo.js';
import { readText } from '../node/files.js';
import { packagePath } from '../node/package.js';
import { ajv } from '../core/problem/validators.js';
import { layoutKey, layoutOptions } from '../paper/render/compile-layout.js';
import { STORED_FORMATS } from './stored-formats.js';

const schemas = memo(() =>
  standalone.default(ajv, {
    validateProblem: 'problem',
    validatePaper: 'paper',
    validateTerm: 'term',
    validateConventions: 'conventions',
  }),
);

const layouts = memo(() => {
  const entries = readdirSync(packagePath('templates'))
    .filter((name) => name.endsWith('.hbs'))
    .map((name) => {
      const text = readText(packagePath('templates', name));
      // Its declared type is that of the object whose source it gives.
      const source = Handlebars.precompile(text, layoutOptions(name)) as string;
      return `${JSON.stringify(layoutKey(name, text))}: ${source}`;
    });
  return `export const PRECOMPILED = {${entries.join(',\n')}};`;
});

/** The schemas and the layouts go into a bundle as code, so that it need not compile them each time it runs. */
const COMPILED_MODULES: readonly { readonly filter: RegExp; readonly code: () => string }[] = [
  { filter: /problem[\\/]validators\.ts$/, code: schemas },
  { filter: /render[\\/]precompiled\.ts$/, code: layouts },
];

export const COMPILED: Plugin = {
  name: 'compiled schemas and layouts',
  setup(bundler) {
    for (const { filter, code } of COMPILED_MODULES)
      bundler.onLoad({ filter }, () => ({ contents: code(), loader: 'js' }));
    return STORED_FORMATS.setup(bundler);
  },
};
