import { InputError } from '../../message/input-error.js';
import { type Folder, readJson } from '../folder/folder.js';

// The JSON files in which `grade` remembers things from one run to the next.

const FORMAT = 1;

export const storedText = (data: object, indent: number = 2): string =>
  `${JSON.stringify({ format: FORMAT, ...data }, undefined, indent)}\n`;

/** Undefined if there is no such file. Marks depend on it, so one that is damaged is refused. */
export async function readStored(
  folder: Folder,
  path: string,
  isSound: (data: Readonly<Record<string, unknown>>) => boolean,
  mend: string,
): Promise<unknown> {
  if (!(await folder.has(path))) return undefined;
  const data = ((await readJson(folder, path)) ?? {}) as Readonly<Record<string, unknown>>;
  if (Number(data['format']) > FORMAT)
    throw new InputError(
      `${folder.shown(path)}: this is from a later release; upgrade markscheme to open it`,
    );
  if (isSound(data)) return data;
  throw new InputError(`${folder.shown(path)}: this file is damaged; restore it from a copy, or ${mend}`);
}
