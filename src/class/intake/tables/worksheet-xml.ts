import { UNCALCULATED } from './table.js';

// The library that reads workbooks loses some of what a cell shows, and pads a worksheet to a rectangle, which one
// far-off cell makes vast. So each worksheet's XML is rewritten before the library sees it.

const ROW = /<(?:\w+:)?row\b([^<>]*?)(?:\/>|>([^]*?)(?:<\/(?:\w+:)?row>|$))/g;
const CELL = /<(?:\w+:)?c\b([^<>]*?)(?:\/>|>([^]*?)(?:<\/(?:\w+:)?c>|$))/g;
const VALUE = /<(?:\w+:)?v(?: [^<>]*)?>([^<]+)/;
const FORMULA = /<(?:\w+:)?f\b[^<>]*>([^<]*)/;
const ADDRESS = /\sr=["']([A-Z]*)(\d+)["']/;
const TYPE = /\st=["'](\w+)/;

/** A few milliseconds, which tell a midnight that is shown as one from a date alone. */
const CLOCK = '.0000001';

/** What to put after a number so that it is read as its format shows it: `%`, or `#0000` for leading zeros. */
function suffixOf(formatTag: string): string {
  if (formatTag.replace(/&quot;.*?&quot;|\\./g, '').includes('%')) return '%';
  if (/formatCode="[^"]*h\]?[:.]m/i.test(formatTag.replaceAll('\\', ''))) return CLOCK;
  const zeros = /formatCode="(00+)"/.exec(formatTag)?.[1];
  return zeros === undefined ? '' : `#${zeros}`;
}

/** The suffix of each cell style. Formats 9 and 10 are the built-in `0%` and `0.00%`, and 22 is a date and time. */
export function suffixesIn(styles: string): string[] {
  const formatOf = (tag: string): string | undefined => /numFmtId="(\d+)"/.exec(tag)?.[1];
  const custom = (styles.match(/<(\w+:)?numFmt [^>]*>/g) ?? []).map(
    (tag) => [formatOf(tag), suffixOf(tag)] as const,
  );
  const suffixes = new Map([['9', '%'], ['10', '%'], ['22', CLOCK], ...custom]);
  const [, cellStyles = ''] = styles.split(/<\/?(?:\w+:)?cellXfs\b/);
  return (cellStyles.match(/<(\w+:)?xf\b[^>]*>/g) ?? []).map((tag) => suffixes.get(formatOf(tag)) ?? '');
}

const columnNumber = (letters: string): number =>
  letters.split('').reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

const columnLetters = (index: number): string =>
  (index < 26 ? '' : columnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

const textCell = (xml: string): string => ` t="str"><v>${xml}</v>`;

/** A cell from after its address. Left alone, 75% would be read as 0.75, 0429 as 429 and `#DIV/0!` as empty. */
function asShown(attributes: string, body: string, suffixes: readonly string[]): string {
  const [type = 'n', value] = [TYPE.exec(attributes)?.[1], VALUE.exec(body)?.[1]];
  if (value === undefined) {
    const formula = FORMULA.exec(body)?.[1];
    // A formula whose result is empty text has the type "str" and an empty value.
    const isEmptyText = type === 'str' && /<(\w+:)?v\b/.test(body);
    if (formula !== undefined && !isEmptyText) return textCell(`${UNCALCULATED} =${formula}`);
  } else if (type === 'e') return textCell(value);
  else if (type === 'n') {
    const style = /\ss=["'](\d+)/.exec(attributes)?.[1] ?? '0';
    const suffix = suffixes[Number(style)] ?? '';
    return ` s="${style}"><v>${value}${suffix === CLOCK && !/^\d+$/.test(value) ? '' : suffix}</v>`;
  }
  return `${attributes.replace(ADDRESS, '')}>${body}`;
}

/**
 * Packs the cells that hold something towards A1. Each row begins with a cell that says where it was: "7 1 26"
 * for row 7 with cells in columns A and Z. `area` is the most cells that the worksheet takes, packed or not.
 */
export function packedWorksheet(xml: string, suffixes: readonly string[]): { xml: string; area: number } {
  const rows: string[] = [];
  let [number, widest, unpacked] = [0, 0, 0];
  for (const [, rowAttributes = '', rowBody = ''] of xml.matchAll(ROW)) {
    number = Number(ADDRESS.exec(rowAttributes)?.[2] ?? number + 1);
    const [columns, cells]: [number[], string[]] = [[], []];
    let column = 0;
    for (const [, attributes = '', body = ''] of rowBody.matchAll(CELL)) {
      column = columnNumber(ADDRESS.exec(attributes)?.[1] ?? '') || column + 1;
      if (body === '') continue;
      columns.push(column);
      cells.push(asShown(attributes, body, suffixes));
    }
    if (cells.length === 0) continue;
    widest = Math.max(widest, cells.length);
    unpacked += columns.reduce((a, b) => Math.max(a, b));
    const packed = [textCell(`${number} ${columns.join(' ')}`), ...cells].map(
      (cell, index) => `<c r="${columnLetters(index)}${rows.length + 1}"${cell}</c>`,
    );
    rows.push(`<row r="${rows.length + 1}">${packed.join('')}</row>`);
  }
  return {
    xml: `<worksheet><sheetData>${rows.join('')}</sheetData></worksheet>`,
    area: Math.max(unpacked, widest * rows.length),
  };
}

/** No worksheet's own name may hold this. */
export const HIDDEN = '*';

/** The library does not say which worksheets are hidden, so their names are made to. */
export function markingHidden(workbook: string): string {
  return workbook.replace(/<(?:\w+:)?sheet\s[^<]*/g, (tag) =>
    /\sstate=["'](hidden|veryHidden)/.test(tag) ? tag.replace(/\sname=["']/, `$&${HIDDEN}`) : tag,
  );
}
