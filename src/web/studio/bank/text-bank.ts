import { base64 } from '@scure/base';
import { InputError } from '../../../core/message/input-error.js';
import { quoted } from '../../../core/message/phrase.js';
import { suggest } from '../../../core/message/suggest.js';
import type { Bank } from '../../../core/problem/bank.js';
import { loadDefinition } from '../../../core/problem/load.js';
import type { Paper } from '../../../core/problem/paper.js';
import type { PictureReader } from '../../../core/problem/pictures.js';
import type { Pictures, Problem } from '../../../core/problem/problem.js';
import type { SourceFile } from '../../../core/problem/source.js';
import { asBundled } from '../../../core/problem/revisions.js';
import { fileNameOf } from '../class/files.js';

export interface Source extends SourceFile {
  /** In base64, by path or by file name alone. */
  readonly pictures?: Readonly<Record<string, string>>;
}

/** Problem and paper files, by id. */
export type Sources = Readonly<Record<string, Source>>;

export const idOfFile = (path: string): string => path.replace(/^.*[\\/]|\.ya?ml$/gi, '');

export const picturesAsText = (pictures: Pictures): Source['pictures'] =>
  Object.fromEntries(Object.entries(pictures).map(([path, { data }]) => [path, data]));

export const pictureReader =
  ({ pictures = {} }: Pick<Source, 'pictures'>): PictureReader =>
  (path) => {
    const held = new Map(Object.entries(pictures));
    const data = held.get(path) ?? held.get(fileNameOf(path));
    return data === undefined ? undefined : base64.decode(data);
  };

const loaded = new WeakMap<SourceFile, Problem | Paper>();

const isBundled = ({ file }: Problem | Paper): boolean => file.path.startsWith('problems/');

function load(id: string, file: Source): Problem | Paper {
  const definition = loadDefinition(id, file, pictureReader(file));
  return isBundled(definition) ? asBundled(definition) : definition;
}

/** A bank of files that are already in memory. A path stands for the id at its end. */
export function textBank(sources: Sources): Bank {
  const ids = Object.keys(sources).sort();
  return {
    ids,
    isBundled,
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
      const definition = loaded.get(file) ?? load(id, file);
      loaded.set(file, definition);
      return definition;
    },
  };
}
