import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../core/message/input-error.js';
import { listed } from '../core/message/phrase.js';
import { suggest } from '../core/message/suggest.js';
import type { Templates } from '../paper/render/layout.js';
import { readText } from './files.js';
import { bundledTemplates, packagePath } from './package.js';

const TEMPLATE = /^[^.].*\.(hbs|typ|css)$/i;

/** The bundled templates, each replaced by the file of its name in `folder`, if there is one. */
export function openTemplates(folder: string | undefined): { templates: Templates; warnings: string[] } {
  if (folder === undefined) return { templates: bundledTemplates, warnings: [] };
  const bundled = readdirSync(packagePath('templates')).filter((name) => TEMPLATE.test(name));
  const own = readdirSync(folder).sort();
  const headers = bundled.filter((name) => name.startsWith('header.')).sort();
  const mend = `name it as in ${packagePath('templates')}, such as ${listed(headers, 'or')}`;
  // A Typst layout may import others of any name.
  const strays = own
    .filter((name) => TEMPLATE.test(name) && !bundled.includes(name) && !name.endsWith('.typ'))
    .map((name) => `${join(folder, name)} replaces no template; ${suggest(name, bundled, mend)}`);
  if (!own.some((name) => bundled.includes(name)))
    throw new InputError(strays[0] ?? `${folder}: there is no template here; add one, and ${mend}`);
  return {
    templates: (name, only) =>
      own.includes(name) && !only ? readText(join(folder, name)) : bundledTemplates(name),
    warnings: strays,
  };
}
