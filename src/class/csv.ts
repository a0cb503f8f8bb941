import Papa from 'papaparse';

/** What a spreadsheet would run as a formula. A plain negative number, or a lone dash, is not one. */
const FORMULA = /^(?!-(\d*[.,]?\d+%?)?$)\s*[=+\-@\t\r]/;

export const BYTE_ORDER_MARK = '\uFEFF';

export const isAscii = (text: string): boolean => !/\P{ASCII}/u.test(text);

/** Excel takes a CSV file for UTF-8 only if it begins with a byte-order mark. */
export const forExcel = (csv: string): string => (isAscii(csv) ? csv : BYTE_ORDER_MARK + csv);

export const keptAsText = (cell: string): string => (FORMULA.test(cell) ? `'${cell}` : cell);

/** Rows as CSV in which text stays text. */
export function csvText(rows: readonly (readonly string[])[]): string {
  return `${Papa.unparse(
    rows.map((row) => [...row]),
    { escapeFormulae: FORMULA, newline: '\n' },
  )}\n`;
}
