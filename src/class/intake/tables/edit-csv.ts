import Papa from 'papaparse';
import { BYTE_ORDER_MARK, forExcel, keptAsText } from '../../csv.js';
import { parseCsv } from './read-csv.js';
import type { TableKind } from './table.js';

/** Cells by the name of their column. */
export type Cells = Readonly<Record<string, string>>;

export interface EditedRow {
  /** As a spreadsheet would number it. */
  readonly number: number;
  readonly cells: Cells;
  /** Its cells cannot be trusted, so it may be removed but not set. */
  readonly isFaulty: boolean;
  /** Cells that are not named stay as they are. */
  readonly set: (cells: Cells) => void;
  readonly remove: () => void;
}

export interface EditedCsv {
  readonly rows: readonly EditedRow[];
  readonly add: (cells: Cells) => void;
  readonly text: () => string;
}

interface Layout {
  readonly kind: TableKind;
  /** Any of these that the header lacks is added at its end. */
  readonly columns: readonly string[];
  /** Where a header has each of them, or -1. */
  readonly placesIn: (header: readonly string[]) => readonly number[];
}

/** A table to change. Its separator, its line endings and every row that is not touched stay as they were written. */
export function editCsv(
  path: string,
  before: string | undefined,
  { kind, columns, placesIn }: Layout,
): EditedCsv {
  const source = before?.trim() ? before : `${columns.join(',')}\n`;
  const records: string[] = [];
  const { table, separator, headerNumber } = parseCsv(path, source, kind, records);
  const ending = records[headerNumber - 1]?.endsWith('\r\n') ? '\r\n' : '\n';
  const lineOf = (cells: readonly (string | undefined)[]): string =>
    Papa.unparse([Array.from(cells, (cell = '') => keptAsText(cell))], { delimiter: separator }) + ending;

  const header = table.header.slice(0, table.header.findLastIndex(Boolean) + 1);
  // A new heading must not claim what someone typed past the last one, unless that is a whole row of our own.
  for (const { cells } of table.rows.filter((row) => row.cells.length < columns.length))
    while (header.length <= cells.findLastIndex(Boolean)) header.push('');
  const found = placesIn(header);
  const places = columns.map((name, at) =>
    (found[at] ?? -1) < 0 ? header.push(name) - 1 : (found[at] ?? 0),
  );
  const written = (cells: string[], changes: Cells): string => {
    if (found.includes(-1)) records[headerNumber - 1] = lineOf(header);
    columns.forEach((name, at) => {
      const place = places[at] ?? 0;
      cells[place] = changes[name] ?? cells[place] ?? '';
    });
    return lineOf(cells);
  };

  return {
    rows: table.rows.map(({ number, cells, fault }) => ({
      number,
      cells: Object.fromEntries(columns.map((name, at) => [name, cells[places[at] ?? 0] ?? ''])),
      isFaulty: fault !== undefined,
      set: (changes) => void (records[number - 1] = written([...cells], changes)),
      remove: () => void (records[number - 1] = ''),
    })),
    add: (cells) => void records.push(written([], cells)),
    text() {
      const text = records
        .map((record) => (record && !record.endsWith('\n') ? record + ending : record))
        .join('');
      return source.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK + text : forExcel(text);
    },
  };
}
