import { InputError } from '../../../message/input-error.js';
import { quoted } from '../../../message/phrase.js';
import { suggest } from '../../../message/suggest.js';
import type { Bank } from '../../../problem/bank.js';
import { loadDefinition } from '../../../problem/load.js';
import type { Paper } from '../../../problem/paper.js';
import type { Problem } from '../../../problem/problem.js';
import type { SourceFile } from '../../../problem/source.js';

/** Problem and paper files, by id. */
export type Sources = Readonly<Record<string, SourceFile>>;

export const idOfFile = (path: string): string => path.replace(/^.*[\\/]|\.ya?ml$/gi, '');

const loaded = new WeakMap<SourceFile, Problem | Paper>();

/** A bank of files that are already in memory. A path stands for the id at its end. */
export function textBank(sources: Sources): Bank {
  const ids = Object.keys(sources).sort();
  return {
    ids,
    isBundled: ({ file }) => file.path.startsWith('problems/'),
    open(name) {
      const wanted = idOfFile(name);
      const id =
        ids.find((each) => each === wanted) ??
        ids.find((each) => each.toLowerCase() === wanted.toLowerCase());
      const file = id === undefined ? undefined : sources[id];
      if (id === undefined || !file)
        throw new InputError(
          `there is no problem or paper ${quoted(name)}; ${suggest(name, ids, 'choose another')}`,
        );
      const definition = loaded.get(file) ?? loadDefinition(id, file);
      loaded.set(file, definition);
      return definition;
    },
  };
}
