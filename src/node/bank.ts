import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { InputError } from '../core/message/input-error.js';
import { LIMITS } from '../core/message/limits.js';
import { quoted } from '../core/message/phrase.js';
import { suggest } from '../core/message/suggest.js';
import type { Bank } from '../core/problem/bank.js';
import { loadDefinition } from '../core/problem/load.js';
import type { Paper } from '../core/problem/paper.js';
import type { Problem } from '../core/problem/problem.js';
import { asBundled } from '../core/problem/revisions.js';
import { readText } from './files.js';
import { packagePath } from './package.js';
import { picturesInFolder } from './picture-files.js';

const YAML = /\.ya?ml$/i;
const idOf = (path: string): string => basename(path).replace(YAML, '');
const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

export const isBundled = ({ file }: Problem | Paper): boolean =>
  resolve(file.path).startsWith(packagePath('problems') + sep);

/** Every YAML file in a folder and those below it, in a fixed order. */
export function yamlFilesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? yamlFilesIn(path) : YAML.test(entry.name) ? [path] : [];
    });
}

function pathsById(folder: string): Map<string, string[]> {
  const paths = new Map<string, string[]>();
  for (const path of yamlFilesIn(folder)) paths.set(idOf(path), [...(paths.get(idOf(path)) ?? []), path]);
  return paths;
}

function load(path: string): Problem | Paper {
  const source = { path, text: readText(path, LIMITS.problemBytes) };
  const definition = loadDefinition(idOf(path), source, picturesInFolder(dirname(path)));
  return isBundled(definition) ? asBundled(definition) : definition;
}

/** The bundled bank, with the user's own folders laid over it: a later folder's ids win. */
export function openBank(folders: readonly string[] = []): Bank {
  const bundled = packagePath('problems');
  const paths = new Map([bundled, ...folders].flatMap((folder) => [...pathsById(folder)]));
  const loaded = new Map<string, Problem | Paper>();

  function inBank(name: string): string | undefined {
    const id = paths.has(name)
      ? name
      : [...paths.keys()].find((each) => each.toLowerCase() === name.toLowerCase());
    const [path, twin] = paths.get(id ?? '') ?? [];
    if (twin !== undefined) throw new InputError(`${path} and ${twin} have the same id; rename one`);
    return path;
  }

  function pathOf(name: string, beside: Paper | undefined): string {
    const here = beside ? dirname(beside.file.path) : '.';
    const near = beside && !resolve(here).startsWith(bundled) ? [`${name}.yaml`, `${name}.yml`] : [];
    const sibling = near
      .map((file) => join(here, file))
      .find((path) => isFile(path) && path !== join(beside?.file.path ?? ''));
    if (YAML.test(name)) return beside ? resolve(here, name) : name;
    const path =
      sibling ??
      inBank(name) ??
      [`${name}.yaml`, `${name}.yml`].map((file) => (beside ? resolve(here, file) : file)).find(isFile);
    if (path !== undefined) return path;
    const mend = suggest(name, paths.keys(), 'see "markscheme list", or add your own folder with --bank');
    throw new InputError(`there is no problem or paper ${quoted(name)}; ${mend}`);
  }

  return {
    ids: [...paths.keys()].sort(),
    isBundled,
    open(name, beside) {
      const path = pathOf(name, beside);
      const definition = loaded.get(resolve(path)) ?? load(path);
      loaded.set(resolve(path), definition);
      return definition;
    },
  };
}
