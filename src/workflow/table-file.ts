import {
  parseRosterMapping,
  type RosterColumn,
  rosterColumns,
  rosterKind,
  type RosterMapping,
  toRemember,
  withRemembered,
} from '../class/students/roster-columns.js';
import { type RosterEntry, rosterIn, staffWarnings } from '../class/students/roster.js';
import { readCsv } from '../class/intake/tables/read-csv.js';
import type { Table, TableKind } from '../class/intake/tables/table.js';
import { InputError } from '../core/message/input-error.js';
import { LIMITS } from '../core/message/limits.js';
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

export interface Roster {
  readonly students: readonly RosterEntry[];
  /** What the class's folder should remember, for the next roster. */
  readonly mappings: readonly RosterMapping[];
  readonly warnings: readonly string[];
}

/** `columns` say what its columns hold, each as `Matrikelnummer=student` or `#2=name`. */
export async function readRoster(
  file: InputFile,
  columns: readonly string[] = [],
  remembered: readonly RosterMapping[] = [],
): Promise<Roster> {
  const given = columns.map(parseRosterMapping);
  const table = await readTable(file, rosterKind([...remembered, ...given]));
  const mappings = withRemembered(table, given, remembered);
  return {
    students: rosterIn(table, mappings),
    mappings: toRemember(table, given, remembered),
    warnings: [...table.warnings, ...staffWarnings(table, mappings)],
  };
}

/** How `readRoster` takes each column, even if it knows none of the headings or would refuse a row. */
export async function readRosterColumns(
  file: InputFile,
  columns: readonly string[] = [],
  remembered: readonly RosterMapping[] = [],
): Promise<RosterColumn[]> {
  const given = columns.map(parseRosterMapping);
  const table = await readTable(file, rosterKind([...remembered, ...given], true));
  return rosterColumns(table, withRemembered(table, given, remembered));
}
