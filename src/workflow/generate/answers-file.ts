import { BYTE_ORDER_MARK, csvText, forExcel, isAscii } from '../../class/csv.js';
import type { SheetRecord } from '../../paper/sheets/record.js';
import type { Change } from '../folder/change.js';
import { bytesOf, type Folder } from '../folder/folder.js';

const NAME = 'answers.csv';

/** Writes the blank table, or adds rows to one that may already hold answers. Gives any warnings. */
export async function writeAnswersFile(
  folder: Folder,
  record: SheetRecord,
  labels: readonly string[],
  change: Change,
): Promise<string[]> {
  const hasRoster = record.sheets.some((sheet) => sheet.student);
  const header = csvText([['sheet', ...(hasRoster ? ['student'] : []), ...labels]]);
  // As bytes, so that whatever the instructor's spreadsheet saved is kept exactly.
  const before = (await folder.read(NAME)) ?? bytesOf(header);
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(before);
  const present = new Set(text.toUpperCase().match(/\w+/g));
  const rows = record.sheets
    .filter((sheet) => !present.has(sheet.id))
    .map((sheet) => [sheet.id, ...(hasRoster ? [sheet.student?.id ?? ''] : []), ...labels.map(() => '')]);
  if (rows.length === 0) return [];
  const isUtf8 = !text.includes('\uFFFD');
  const isRearranged = text.split('\n', 1)[0]?.trim() !== header.trim();
  if (isRearranged || (!isUtf8 && !isAscii(csvText(rows)))) {
    await change.write('answers-added.csv', forExcel(header + csvText(rows)));
    return [
      `${folder.shown(NAME)} ${isRearranged ? 'has been rearranged' : 'is not UTF-8'}, so it is untouched; rows for the new sheets are in answers-added.csv`,
    ];
  }
  const added = (text.endsWith('\n') ? '' : '\n') + csvText(rows);
  const more = bytesOf(text.includes('\r\n') ? added.replaceAll('\n', '\r\n') : added);
  const needsMark = isUtf8 && !text.startsWith(BYTE_ORDER_MARK) && !isAscii(text + added);
  const mark = bytesOf(needsMark ? BYTE_ORDER_MARK : '');
  const after = new Uint8Array(mark.length + before.length + more.length);
  after.set(mark);
  after.set(before, mark.length);
  after.set(more, mark.length + before.length);
  await change.save(NAME, after);
  return [];
}
