import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../message/input-error.js';
import { parseRecord, recordText, type SheetRecord } from '../sheets/record.js';
import { readText, writeWhole } from './files.js';

export const recordPath = (folder: string): string => join(folder, 'record.json');

export function readRecord(folder: string): SheetRecord {
  const path = recordPath(folder);
  if (existsSync(path)) return parseRecord(readText(path), path);
  throw new InputError(`${path}: there is no record here; name the folder that "generate --out" wrote`);
}

export function writeRecord(folder: string, record: SheetRecord): void {
  writeWhole(recordPath(folder), recordText(record));
}
