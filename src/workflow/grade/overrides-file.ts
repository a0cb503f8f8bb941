import { type Override, OVERRIDES, overridesIn } from '../../class/decisions/overrides/overrides.js';
import { readCsv } from '../../class/intake/tables/read-csv.js';
import { LIMITS } from '../../core/message/limits.js';
import type { Folder } from '../folder/folder.js';
import { inputFile, textIn } from '../input.js';

export const OVERRIDES_FILE = 'overrides.csv';

/** None, if there is no such file or nothing in it. */
export async function readOverrides(folder: Folder, path: string = OVERRIDES_FILE): Promise<Override[]> {
  const file = inputFile(folder.shown(path), (await folder.read(path)) ?? new Uint8Array());
  const text = await textIn(file, LIMITS.responsesBytes);
  return text.trim() === '' ? [] : overridesIn(readCsv(file.path, text, OVERRIDES));
}
