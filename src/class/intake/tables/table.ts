import { tidy } from '../../../core/marking/tidy.js';
import { InputError } from '../../../core/message/input-error.js';
import { LIMITS } from '../../../core/message/limits.js';
import { counted } from '../../../core/message/phrase.js';

export interface Row {
  /** As a spreadsheet would number it. */
  readonly number: number;
  readonly cells: readonly string[];
  /** Why its cells cannot be trusted, and how to mend it. */
  readonly fault?: string;
}

export interface Table {
  /** As it should appear in messages. */
  readonly path: string;
  readonly header: readonly string[];
  /** Those below the header, without the empty ones and any repeat of the header. */
  readonly rows: readonly Row[];
  /** If so, a comma typed in a cell may have split it. */
  readonly isCommaSeparated: boolean;
  /** Why these may not be the rows that were meant. */
  readonly doubt?: string;
  readonly warnings: readonly string[];
}

/** What sort of table is being looked for. */
export interface TableKind {
  /** How many of a row's cells are headings of such a table. */
  readonly score: (cells: readonly string[]) => number;
  /** Refuses a file for want of a header, and says what that should hold. */
  readonly refuse: (fault: string) => InputError;
}

/** How far down a header is looked for, below titles and notes. */
export const HEADER_DEPTH = 50;

/** Begins a cell that holds a formula whose result the workbook lacks. It is not blank. */
export const UNCALCULATED = '#UNCALCULATED';

/** Takes off the apostrophe that keeps `'0429` or `'=1` text in a spreadsheet. */
export const withoutTextMark = (cell: string): string => cell.replace(/^'(?=[=+\-@]|\d[^']*$)/, '');

/** A heading without its case, punctuation or line breaks. */
export function headingWords(heading: string): string {
  return tidy(heading)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

export const placeOf = (table: Table, row: Row): string => `${table.path}, row ${row.number}`;

/** The row that looks most like a header; the first, if several do. */
export function findHeader(rows: readonly Row[], kind: TableKind): { index: number; score: number } {
  const scores = rows.slice(0, HEADER_DEPTH).map((row) => kind.score(row.cells));
  const score = Math.max(0, ...scores);
  return { index: scores.indexOf(score), score };
}

export function splitAtHeader(
  path: string,
  rows: readonly Row[],
  index: number,
): Pick<Table, 'header' | 'rows'> {
  if (rows.length - index - 1 > LIMITS.rows)
    throw new InputError(`${path}: the table is past the limit of ${counted(LIMITS.rows, 'row')}; split it`);
  const header = rows[index]?.cells ?? [];
  const isData = ({ cells }: Row): boolean =>
    cells.some((cell) => cell !== '' && cell !== '```') &&
    cells.some((cell, column) => cell !== header[column]);
  return { header, rows: rows.slice(index + 1).filter(isData) };
}

/** Whether a row has something beyond the last heading, as it does when a separator has split a cell. */
export function overflows({ header }: Table, { cells }: Row): boolean {
  return cells.findLastIndex((cell) => cell !== '') > header.findLastIndex((cell) => cell !== '');
}
