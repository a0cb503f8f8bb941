import { parseMarkingFile } from '../../class/decisions/by-hand/marking-file.js';
import { columnsIn, parseMapping, roleOf } from '../../class/intake/responses/columns.js';
import { responsesKind } from '../../class/intake/responses/from-table.js';
import { outlineOf } from '../../class/mark-script.js';
import type { Receipt } from '../../class/decisions/decision.js';
import { InputError } from '../../core/message/input-error.js';
import { problemsOf } from '../../paper/sheets/issued.js';
import type { Folder } from '../folder/folder.js';
import { openLog } from '../grade/log-file.js';
import { isMarkingFile } from '../grade/response-files.js';
import { receivedIn } from '../grade/received.js';
import { type InputFile, textOf } from '../input.js';
import type { JobTools } from '../job-tools.js';
import { migrate } from '../migrate/migrate.js';
import { readRecord } from '../record-file.js';
import { readTable } from '../table-file.js';

export interface ReceivedFile extends Receipt {
  readonly name: string;
  /** Set for a file of returned marking. */
  readonly marking?: { readonly marker: string; readonly marked: number; readonly answers: number };
}

function markingIn(name: string, bytes: Uint8Array | undefined): ReceivedFile['marking'] {
  if (!bytes || !isMarkingFile(bytes)) return undefined;
  try {
    const { marker, answers } = parseMarkingFile(name, textOf(name, bytes));
    return {
      marker,
      marked: answers.filter(({ answer }) => answer.override).length,
      answers: answers.length,
    };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Even if one of them cannot be marked, so that it can be withdrawn. */
export async function receivedFiles(stored: Folder, tools: JobTools): Promise<ReceivedFile[]> {
  const folder = await migrate(stored, tools);
  const held = await receivedIn(folder, (await openLog(folder, tools.now())).lines());
  return held.flatMap(({ name, receipt, copy }) =>
    copy.size > 0 ? { ...receipt, name, marking: markingIn(name, copy.get('')) } : [],
  );
}

export interface ResponseColumn {
  readonly heading: string;
  /** As after the `=` of `--column`, or another way of naming a student, such as `Username`. */
  readonly use: string;
  readonly example: string;
}

/** How `grade` takes each column of a table, even if it knows none of the headings. */
export async function responseColumns(
  folder: Folder,
  file: InputFile,
  columns: readonly string[],
): Promise<ResponseColumn[]> {
  const record = await readRecord(folder);
  const outline = outlineOf(record, problemsOf(record));
  const mappings = columns.map((text) => parseMapping(text, outline));
  // Given any column by its number, the reader settles for the first row of several cells.
  const kind = responsesKind(outline, [...mappings, parseMapping('#1=ignore', outline)]);
  const { header, rows } = await readTable(file, kind);
  return columnsIn(header, outline, mappings).map((column, index) => ({
    heading: header[index] ?? '',
    use: roleOf(column) ?? 'ignore',
    example: rows.find(({ cells }) => cells[index])?.cells[index]?.slice(0, 80) ?? '',
  }));
}
