import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { InputError } from '../../message/input-error.js';
import { LIMITS } from '../../message/limits.js';
import { quoted } from '../../message/phrase.js';
import { HUNDRED, parseDecimal } from '../../number/exact.js';
import { toExactText } from '../../number/format.js';
import { findHeader, type Row, splitAtHeader, type Table, type TableKind } from './table.js';

/** Excel keeps 15 figures, but stores 0.6665 as 0.66649999999999998, which would round the other way. */
function numberText(marked: string): string {
  const [stored = '', zeros = ''] = marked.split('#');
  if (/^\d+$/.test(stored)) return stored.padStart(zeros.length, '0');
  if (/^-\d+$/.test(stored)) return stored;
  const value = parseDecimal(Number.parseFloat(stored).toPrecision(15));
  if (!value) return stored;
  return stored.endsWith('%') ? `${toExactText(value.mul(HUNDRED))}%` : toExactText(value);
}

function cellText(cell: unknown): string {
  if (cell instanceof Date)
    return cell.toJSON()?.slice(0, 19).replace('T', ' ').replace(' 00:00:00', '') ?? '#DATE';
  return typeof cell === 'string' ? cell.trim() : typeof cell === 'boolean' ? String(cell) : '';
}

/** What to put after a number so that it is read as its format shows it: `%`, or `#0000` for leading zeros. */
function suffixOf(formatTag: string): string {
  if (formatTag.replace(/&quot;.*?&quot;|\\./g, '').includes('%')) return '%';
  const zeros = /formatCode="(00+)"/.exec(formatTag)?.[1];
  return zeros === undefined ? '' : `#${zeros}`;
}

/** The suffix of each cell style. Formats 9 and 10 are the built-in `0%` and `0.00%`. */
function suffixesIn(styles: string): string[] {
  const formatOf = (tag: string): string | undefined => /numFmtId="(\d+)"/.exec(tag)?.[1];
  const custom = (styles.match(/<(\w+:)?numFmt [^>]*>/g) ?? []).map(
    (tag) => [formatOf(tag), suffixOf(tag)] as const,
  );
  const suffixes = new Map([['9', '%'], ['10', '%'], ...custom]);
  const [, cellStyles = ''] = styles.split(/<\/?(?:\w+:)?cellXfs\b/);
  return (cellStyles.match(/<(\w+:)?xf\b[^>]*>/g) ?? []).map((tag) => suffixes.get(formatOf(tag)) ?? '');
}

/** The library reads 75% as 0.75, 0429 as 429 and `#DIV/0!` as empty, so each is marked in the XML first. */
function keepingAppearance(sheet: string, suffixes: readonly string[]): string {
  return sheet
    .replace(/(<(?:\w+:)?c [^>]*\bt=)"e"/g, '$1"str"')
    .replace(
      /<(?:\w+:)?c ([^>]*)>(?:<(?:\w+:)?f\b[^>]*>(?:[^<]*<\/(?:\w+:)?f>)?)?<(?:\w+:)?v>[^<]+/g,
      (cell, attributes: string) =>
        /\bt="[^n]/.test(attributes)
          ? cell
          : cell + (suffixes[Number(/\bs="(\d+)"/.exec(attributes)?.[1])] ?? ''),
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
  const suffixes = suffixesIn(strFromU8(files['xl/styles.xml'] ?? new Uint8Array()));
  for (const [name, file] of Object.entries(files))
    if (name.startsWith('xl/worksheets/'))
      files[name] = strToU8(keepingAppearance(strFromU8(file), suffixes));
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
