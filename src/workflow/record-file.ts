import { InputError } from '../core/message/input-error.js';
import { parseRecord, type SheetRecord } from '../paper/sheets/record.js';
import type { Folder } from './folder/folder.js';
import { textOf } from './input.js';

export const RECORD = 'record.json';

export async function readRecord(folder: Folder): Promise<SheetRecord> {
  const [path, bytes] = [folder.shown(RECORD), await folder.read(RECORD)];
  if (bytes) return parseRecord(textOf(path, bytes), path);
  throw new InputError(
    `${path}: there is no record here; name the class folder, which is where its sheets were written`,
  );
}
