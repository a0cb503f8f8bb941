import Papa from 'papaparse';

/** What a spreadsheet would run as a formula. A plain negative number, or a lone dash, is not one. */
const FORMULA = /^(?!-(\d*[.,]?\d+%?)?$)\s*[=+\-@\t\r]/;

/** Rows as CSV in which text stays text. */
export function csvText(rows: readonly (readonly string[])[]): string {
  return `${Papa.unparse(
    rows.map((row) => [...row]),
    { escapeFormulae: FORMULA, newline: '\n' },
  )}\n`;
}
