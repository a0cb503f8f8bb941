import { strFromU8, strToU8, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { InputError } from '../../../core/message/input-error.js';
import { LIMITS } from '../../../core/message/limits.js';
import { counted, quoted } from '../../../core/message/phrase.js';
import { HUNDRED, parseDecimal } from '../../../core/number/exact.js';
import { toExactText } from '../../../core/number/format.js';
import { filesInZip } from '../unzip.js';
import { findHeader, type Row, splitAtHeader, type Table, type TableKind, withoutTextMark } from './table.js';
import { HIDDEN, markingHidden, packedWorksheet, suffixesIn } from './worksheet-xml.js';

interface Worksheet {
  readonly name: string;
  readonly isHidden: boolean;
  readonly rows: readonly Row[];
}

/** Excel keeps 15 figures, but stores 0.6665 as 0.66649999999999998, which would round the other way. */
function numberText(marked: string): string {
  const [stored = '', zeros = ''] = marked.split('#');
  if (/^\d+$/.test(stored)) return stored.padStart(zeros.length, '0');
  if (/^-\d+$/.test(stored)) return stored;
  const value = parseDecimal(Number.parseFloat(stored).toPrecision(15));
  if (!value) return stored;
  return stored.endsWith('%') ? `${toExactText(value.mul(HUNDRED))}%` : toExactText(value);
}

/** A time is held as a share of a day, which the library rounds down: 17:00 may come as 16:59:59.999. */
function dateText(date: Date): string {
  const isDateAlone = date.getTime() % 86_400_000 === 0;
  return (
    new Date(date.getTime() + 1)
      .toJSON()
      ?.slice(0, isDateAlone ? 10 : 19)
      .replace('T', ' ') ?? '#DATE'
  );
}

function cellText(cell: unknown): string {
  if (cell instanceof Date) return dateText(cell);
  return typeof cell === 'string'
    ? withoutTextMark(cell.trim())
    : typeof cell === 'boolean'
      ? String(cell)
      : '';
}

function unpackedRow([place, ...packed]: readonly unknown[]): Row {
  const [number = 0, ...columns] = String(place).split(' ').map(Number);
  const cells: string[] = [];
  columns.forEach((column, index) => {
    while (cells.length < column) cells.push('');
    cells[column - 1] = cellText(packed[index]);
  });
  return { number, cells };
}

const unopened = (path: string): InputError =>
  new InputError(
    `${path}: this cannot be opened as a workbook; save it again as .xlsx, with no password, or as "CSV UTF-8"`,
  );

async function worksheetsIn(path: string, bytes: Uint8Array): Promise<Worksheet[]> {
  const pastLimit = (limit: string, mend: string): InputError =>
    new InputError(`${path}: unpacked, the workbook is past the limit of ${limit}; ${mend}`);
  let [size, cells] = [0, 0];
  const files: Record<string, Uint8Array> = {};
  for await (const file of filesInZip(path, bytes, unopened(path))) {
    if (!/\.(xml|rels)$/.test(file.name)) continue;
    if ((size += file.size) > LIMITS.responsesBytes)
      throw pastLimit(`${LIMITS.responsesBytes / 1e6} MB`, 'save it as "CSV UTF-8"');
    files[file.name] = await file.read();
  }
  const suffixes = suffixesIn(strFromU8(files['xl/styles.xml'] ?? new Uint8Array()));
  for (const [name, file] of Object.entries(files)) {
    if (name === 'xl/workbook.xml') files[name] = strToU8(markingHidden(strFromU8(file)));
    if (!/^xl\/worksheets\/[^/]+\.xml$/.test(name)) continue;
    const { xml, area } = packedWorksheet(strFromU8(file), suffixes);
    if ((cells += area) > LIMITS.cells)
      throw pastLimit(counted(LIMITS.cells, 'cell'), 'delete the columns far to the right of the table');
    files[name] = strToU8(xml);
  }
  const sheets = await readXlsxFile(zipSync(files, { level: 0 }), { parseNumber: numberText });
  return sheets.map(({ sheet, data }) => ({
    name: sheet.replace(HIDDEN, ''),
    isHidden: sheet.startsWith(HIDDEN),
    rows: data.map(unpackedRow).filter((row) => row.cells.some(Boolean)),
  }));
}

/** Reads the visible worksheet that has the most headings of its kind, with each cell as it is shown. */
export async function readXlsx(path: string, bytes: Uint8Array, kind: TableKind): Promise<Table> {
  const worksheets = await worksheetsIn(path, bytes).catch((error: unknown) => {
    throw error instanceof InputError ? error : unopened(path);
  });
  const [best, ...others] = worksheets
    .map((sheet) => ({ ...sheet, ...findHeader(sheet.rows, kind) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => Number(a.isHidden) - Number(b.isHidden) || b.score - a.score);
  if (!best) throw kind.refuse(`${path}: no header row was found`);
  const warnings = others.map(
    ({ name, isHidden }) =>
      `${path}: the worksheet ${quoted(best.name)} was read, and ${isHidden ? 'the hidden ' : ''}${quoted(name)} was not; to use that, save it as a file of its own`,
  );
  if (best.isHidden)
    warnings.push(
      `${path}: the hidden worksheet ${quoted(best.name)} was read, as no other has a header row`,
    );
  const twin = others.find(
    ({ isHidden, score, rows, index }) => !isHidden && score === best.score && rows.length > index + 1,
  );
  const doubt =
    twin &&
    `it is from the worksheet ${quoted(best.name)}, but ${quoted(twin.name)} has such rows too, and was not read`;
  return { path, ...splitAtHeader(path, best.rows, best.index), isCommaSeparated: false, warnings, doubt };
}
