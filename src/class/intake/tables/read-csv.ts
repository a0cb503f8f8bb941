import Papa from 'papaparse';
import { notUtf8 } from '../../../core/message/file-faults.js';
import { InputError } from '../../../core/message/input-error.js';
import { LIMITS } from '../../../core/message/limits.js';
import {
  findHeader,
  HEADER_DEPTH,
  type Row,
  splitAtHeader,
  type Table,
  type TableKind,
  withoutTextMark,
} from './table.js';

const SEPARATORS = [',', ';', '\t', '|'];
/** Each one has the rest of the file scanned again. */
const MOST_STRAY_QUOTES = 100;
const STRAY_QUOTE = 'a quotation mark is not closed; remove it, or close it at the end of its cell';

/** Takes off the CR of a Windows line ending, and what keeps a cell text in a spreadsheet: `'=1` and `="0429"`. */
const cellText = (cell: string): string => withoutTextMark(cell.trim()).replace(/^="([^"]*)"$/, '$1');

/**
 * Two stray quotation marks make sound CSV: one cell that runs over the rows between them. It differs from an answer
 * of several lines in that its lines are as wide as the table, and begin as rows do.
 */
function swallowsRows(record: string, delimiter: string, width: number): boolean {
  const [first = '', ...rest] = record.trimEnd().split('\n');
  if (rest.length === 0 || width < 2) return false;
  // In a sentence, a space follows each comma; in a row, only if the whole file is typed that way.
  const isSpaced = first.charAt(first.indexOf(delimiter) + 1) === ' ' && !first.startsWith('"');
  const widthOf = (line: string): number =>
    line
      .replace(/"[^"]*"/g, '')
      .split(delimiter)
      .filter((cell, index) => index === 0 || isSpaced || !cell.startsWith(' ')).length;
  // The lines of a matrix typed in one box begin with numbers, but not with ones like the row's id.
  const [id = ''] = first.replace(/^"/, '').split(delimiter, 1);
  const beginsAsRow = (line: string): boolean => {
    const [start = ''] = line.split(delimiter, 1);
    return !/^\d+$/.test(start) || (/^\d+$/.test(id) && Math.abs(start.length - id.length) <= 1);
  };
  const isRow = (line: string): boolean => widthOf(line) >= width && beginsAsRow(line);
  return (widthOf(first) >= width ? rest : rest.slice(0, -1)).some(isRow);
}

/** A stray quotation mark spoils only its own line, rather than swallowing those after it. */
function rowsIn(text: string, delimiter: string, most: number): Row[] {
  const rows: Row[] = [];
  let rest = text;
  let [number, width] = [0, 0];
  for (let strays = 0; rest !== '' && rows.length < most && strays <= MOST_STRAY_QUOTES; strays++) {
    let start = 0;
    Papa.parse<string[]>(rest, {
      delimiter,
      newline: '\n',
      fastMode: false,
      step({ data, errors, meta }, parser) {
        number++;
        const isStray =
          errors.length > 0 ||
          (data.filter((cell) => /\n./.test(cell)).length === 1 &&
            swallowsRows(rest.slice(start, meta.cursor), delimiter, width));
        if (!isStray) {
          const cells = data.map(cellText);
          if (cells.some(Boolean)) rows.push({ number, cells });
          if (rows.length <= HEADER_DEPTH) width = Math.max(width, cells.findLastIndex(Boolean) + 1);
          start = meta.cursor;
        } else {
          const [line = ''] = rest.slice(start).split('\n', 1);
          rows.push({ number, cells: line.split(delimiter).map(cellText), fault: STRAY_QUOTE });
          start += line.length + 1;
        }
        if (isStray || rows.length >= most) parser.abort();
      },
    });
    rest = rest.slice(start);
  }
  return rows;
}

/** Reads CSV or TSV, with whichever separator yields the most headings of its kind. */
export function readCsv(path: string, source: string, kind: TableKind): Table {
  const text = source.replace(/^\uFEFF/, '').replace(/\r(?!\n)/g, '\n');
  if (text.trim() === '') throw kind.refuse(`${path}: the file is empty`);
  if (text.includes('\0')) throw new InputError(notUtf8(path));
  const { separator, index, score } = SEPARATORS.map((each) => ({
    separator: each,
    ...findHeader(rowsIn(text.slice(0, 1_000_000), each, HEADER_DEPTH), kind),
  })).reduce((best, each) => (each.score > best.score ? each : best));
  if (score === 0) throw kind.refuse(`${path}: no header row was found`);

  const rows = rowsIn(text, separator, index + LIMITS.rows + 2);
  const strays = rows.slice(index).filter((row) => row.fault);
  const [first] = strays;
  if (first && (first === rows[index] || rows.filter((row) => row.fault).length > MOST_STRAY_QUOTES))
    throw new InputError(`${path}, row ${first.number}: ${STRAY_QUOTE}`);
  return { path, ...splitAtHeader(path, rows, index), isCommaSeparated: separator === ',', warnings: [] };
}
