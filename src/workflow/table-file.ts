import {
  parseRosterMapping,
  type RosterColumn,
  rosterColumns,
  rosterKind,
} from '../class/students/roster-columns.js';
import { rosterIn } from '../class/students/roster.js';
import { readCsv } from '../class/intake/tables/read-csv.js';
import type { Table, TableKind } from '../class/intake/tables/table.js';
import { InputError } from '../core/message/input-error.js';
import { LIMITS } from '../core/message/limits.js';
import type { Student } from '../paper/sheets/record.js';
import { bytesIn, type InputFile, textIn } from './input.js';

/** Reads an Excel workbook, or text with any usual separator. */
export async function readTable(file: InputFile, kind: TableKind): Promise<Table> {
  const { path } = file;
  if (/\.(xls|xlsb|ods|numbers|zip)$/i.test(path))
    throw new InputError(`${path}: this kind of file cannot be read; save it as .xlsx, or as "CSV UTF-8"`);
  if (!/\.xls[xm]$/i.test(path)) return readCsv(path, await textIn(file, LIMITS.responsesBytes), kind);
  const bytes = await bytesIn(file, LIMITS.responsesBytes);
  return (await import('../class/intake/tables/read-xlsx.js')).readXlsx(path, bytes, kind);
}

/** `columns` say what its columns hold, each as `Matrikelnummer=student` or `#2=name`. */
export async function readRoster(
  file: InputFile,
  columns: readonly string[] = [],
): Promise<{ students: Student[]; warnings: readonly string[] }> {
  const mappings = columns.map(parseRosterMapping);
  const table = await readTable(file, rosterKind(mappings));
  return { students: rosterIn(table, mappings), warnings: table.warnings };
}

/** How `readRoster` takes each column, even if it knows none of the headings or would refuse a row. */
export async function readRosterColumns(
  file: InputFile,
  columns: readonly string[] = [],
): Promise<RosterColumn[]> {
  const mappings = columns.map(parseRosterMapping);
  return rosterColumns(await readTable(file, rosterKind(mappings, true)), mappings);
}
