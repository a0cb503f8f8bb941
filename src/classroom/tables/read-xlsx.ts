import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { InputError } from '../../message/input-error.js';
import { LIMITS } from '../../message/limits.js';
import { quoted } from '../../message/phrase.js';
import { HUNDRED, parseDecimal } from '../../number/exact.js';
import { toExactText } from '../../number/format.js';
import { findHeader, type Row, splitAtHeader, type Table, type TableKind } from './table.js';

/** Excel keeps 15 figures, but stores 0.6665 as 0.66649999999999998, which would round the other way. */
function numberText(stored: string): string {
  if (/^-?\d+$/.test(stored)) return stored;
  const value = parseDecimal(Number.parseFloat(stored).toPrecision(15));
  if (!value) return stored;
  return stored.endsWith('%') ? `${toExactText(value.mul(HUNDRED))}%` : toExactText(value);
}

function cellText(cell: unknown): string {
  if (cell instanceof Date)
    return cell.toJSON()?.slice(0, 19).replace('T', ' ').replace(' 00:00:00', '') ?? '#DATE';
  return typeof cell === 'string' ? cell.trim() : typeof cell === 'boolean' ? String(cell) : '';
}

/** For each cell style, whether it shows a percentage. Formats 9 and 10 are the built-in `0%` and `0.00%`. */
function percentStyles(styles: string): boolean[] {
  const formatOf = (tag: string): string | undefined => /numFmtId="(\d+)"/.exec(tag)?.[1];
  const custom = (styles.match(/<(\w+:)?numFmt [^>]*>/g) ?? []).filter((tag) =>
    tag.replace(/&quot;.*?&quot;|\\./g, '').includes('%'),
  );
  const formats = new Set(['9', '10', ...custom.map(formatOf)]);
  const [, cellStyles = ''] = styles.split(/<\/?(?:\w+:)?cellXfs\b/);
  return (cellStyles.match(/<(\w+:)?xf\b[^>]*>/g) ?? []).map((tag) => formats.has(formatOf(tag) ?? ''));
}

/** The library reads 75% as 0.75 and `#DIV/0!` as an empty cell, so both are marked in the XML first. */
function keepingAppearance(sheet: string, isPercent: readonly boolean[]): string {
  return sheet
    .replace(/(<(?:\w+:)?c [^>]*\bt=)"e"/g, '$1"str"')
    .replace(
      /<(?:\w+:)?c ([^>]*)>(?:<(?:\w+:)?f\b[^>]*>(?:[^<]*<\/(?:\w+:)?f>)?)?<(?:\w+:)?v>[^<]+/g,
      (cell, attributes: string) =>
        isPercent[Number(/\bs="(\d+)"/.exec(attributes)?.[1])] && !/\bt="[^n]/.test(attributes)
          ? `${cell}%`
          : cell,
    );
}

async function worksheetsIn(path: string, bytes: Uint8Array): Promise<{ name: string; rows: Row[] }[]> {
  let size = 0;
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      if ((size += originalSize) <= LIMITS.responsesBytes) return true;
      throw new InputError(
        `${path}: unpacked, the workbook is past the limit of ${LIMITS.responsesBytes / 1e6} MB; save it as "CSV UTF-8"`,
      );
    },
  });
  const isPercent = percentStyles(strFromU8(files['xl/styles.xml'] ?? new Uint8Array()));
  for (const [name, file] of Object.entries(files))
    if (name.startsWith('xl/worksheets/'))
      files[name] = strToU8(keepingAppearance(strFromU8(file), isPercent));
  const sheets = await readXlsxFile(zipSync(files, { level: 0 }), { parseNumber: numberText });
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    rows: data
      .map((cells, index) => ({ number: index + 1, cells: cells.map(cellText) }))
      .filter(({ cells }) => cells.some(Boolean)),
  }));
}

/** Reads the worksheet that has the most headings of its kind, with each cell as it is shown. */
export async function readXlsx(path: string, bytes: Uint8Array, kind: TableKind): Promise<Table> {
  const worksheets = await worksheetsIn(path, bytes).catch((error: unknown) => {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `${path}: this cannot be opened as a workbook; save it again as .xlsx, with no password, or as "CSV UTF-8"`,
    );
  });
  const [best, ...others] = worksheets
    .map((sheet) => ({ ...sheet, ...findHeader(sheet.rows, kind) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  if (!best) throw new InputError(`${path}: no header row was found; ${kind.mend}`);
  const warnings = others.map(
    ({ name }) =>
      `${path}: the worksheet ${quoted(best.name)} was read, and ${quoted(name)} was not; to use that, save it as a file of its own`,
  );
  return { path, ...splitAtHeader(path, best.rows, best.index), isCommaSeparated: false, warnings };
}
