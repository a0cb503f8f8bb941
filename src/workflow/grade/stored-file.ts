import { InputError } from '../../core/message/input-error.js';
import type { Stored } from '../../paper/sheets/stored-json.js';
import { type Folder, readJson } from '../folder/folder.js';

/** A file that marks depend on, so that one which is damaged is refused. Undefined if there is no such file. */
export async function readStored(
  folder: Folder,
  path: string,
  isSound: (data: Stored) => boolean,
  mend: string,
): Promise<unknown> {
  if (!(await folder.has(path))) return undefined;
  const data = await readJson(folder, path);
  if (isSound(data)) return data;
  throw new InputError(`${folder.shown(path)}: this file is damaged; restore it from a copy, or ${mend}`);
}
