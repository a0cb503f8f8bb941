import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvText } from '../classroom/csv.js';
import type { SheetRecord } from '../sheets/record.js';
import type { Write } from './staging.js';

const NAME = 'answers.csv';

/** Writes the blank table, or adds rows to one that may already hold answers. Gives any warnings. */
export function writeAnswersFile(
  folder: string,
  record: SheetRecord,
  labels: readonly string[],
  write: Write,
): string[] {
  const hasRoster = record.sheets.some((sheet) => sheet.student);
  const header = csvText([['sheet', ...(hasRoster ? ['student'] : []), ...labels]]);
  const path = join(folder, NAME);
  // As bytes, so that whatever the instructor's spreadsheet saved is kept exactly.
  const before = existsSync(path) ? readFileSync(path) : Buffer.from(header);
  const text = before.toString();
  const present = new Set(text.toUpperCase().match(/\w+/g));
  const rows = record.sheets
    .filter((sheet) => !present.has(sheet.id))
    .map((sheet) => [sheet.id, ...(hasRoster ? [sheet.student?.id ?? ''] : []), ...labels.map(() => '')]);
  if (rows.length === 0) return [];
  if (text.split('\n', 1)[0]?.trim() !== header.trim()) {
    write('answers-added.csv', header + csvText(rows));
    return [
      `${path} has been rearranged, so it is untouched; rows for the new sheets are in answers-added.csv`,
    ];
  }
  const added = (text.endsWith('\n') ? '' : '\n') + csvText(rows);
  write(
    NAME,
    Buffer.concat([before, Buffer.from(text.includes('\r\n') ? added.replaceAll('\n', '\r\n') : added)]),
  );
  return [];
}
