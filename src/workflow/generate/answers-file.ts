import { BYTE_ORDER_MARK, csvText, isAscii } from '../../class/csv.js';
import type { SheetRecord } from '../../paper/sheets/record.js';
import type { Change } from '../folder/change.js';
import { bytesOf, type Folder } from '../folder/folder.js';
import { ANSWERS, answerTable } from '../grade/paths.js';

const textOf = (bytes: Uint8Array): string => new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);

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
  const tables: Uint8Array[] = [];
  for (let bytes; (bytes = await folder.read(answerTable(tables.length)));) tables.push(bytes);
  const present = new Set(tables.map(textOf).join('\n').toUpperCase().match(/\w+/g));
  const rows = record.sheets
    .filter((sheet) => !present.has(sheet.id))
    .map((sheet) => [sheet.id, ...(hasRoster ? [sheet.student?.id ?? ''] : []), ...labels.map(() => '')]);
  if (rows.length === 0) return [];
  const isUtf8 = (text: string): boolean => !text.includes('\uFFFD');
  const isAsWritten = (text: string): boolean => text.split('\n', 1)[0]?.trim() === header.trim();
  const takesRows = (text: string): boolean => isAsWritten(text) && (isUtf8(text) || isAscii(csvText(rows)));
  const place = [...tables.map(textOf).map(takesRows), true].indexOf(true);
  const before = tables[place] ?? bytesOf(header);
  const text = textOf(before);
  const added = (text.endsWith('\n') ? '' : '\n') + csvText(rows);
  const more = bytesOf(text.includes('\r\n') ? added.replaceAll('\n', '\r\n') : added);
  const needsMark = isUtf8(text) && !text.startsWith(BYTE_ORDER_MARK) && !isAscii(text + added);
  const mark = bytesOf(needsMark ? BYTE_ORDER_MARK : '');
  const after = new Uint8Array(mark.length + before.length + more.length);
  after.set(mark);
  after.set(before, mark.length);
  after.set(more, mark.length + before.length);
  await change.save(answerTable(place), after);
  const [first] = tables;
  if (place === 0 || !first) return [];
  return [
    `${folder.shown(ANSWERS)} ${isAsWritten(textOf(first)) ? 'is not UTF-8' : 'has been rearranged'}, so it is untouched; rows for the new sheets are in ${answerTable(place)}`,
  ];
}
