import { csvText, forExcel } from '../../csv.js';
import { labelIn, labelRange, type Outline } from '../responses/labels.js';
import { sheetFinder } from '../../students/sheet-finder.js';
import { headingWords, overflows, placeOf, type Table, type TableKind } from '../tables/table.js';
import { InputError } from '../../../core/message/input-error.js';
import { quoted } from '../../../core/message/phrase.js';
import type { Sheet } from '../../../paper/sheets/record.js';
import { refuseLaterFormat } from '../../../paper/sheets/stored-json.js';
import { STUDENT } from './asked.js';

/** `checked` comes last, where it is easiest to type. */
const HEADER = ['sheet', 'label', 'student', 'why', 'read', 'checked'];
const NEEDED = ['sheet', 'label', 'checked'];

export const CHECKS_TABLE: TableKind = {
  score: (cells) => HEADER.filter((name) => cells.some((cell) => headingWords(cell) === name)).length,
  mend: `begin the file with the row: ${HEADER.join(',')}`,
};

/** A row of `checks.csv`, by its headings: any that a person has added are kept. */
export interface CheckRow {
  readonly cells: Readonly<Record<string, string>>;
  /** The sheet id and the label in their own forms, unless the row is faulty. */
  readonly key?: readonly [sheet: string, label: string];
}

/** What a person says of a reading. */
export interface Check {
  /** `ok`, `blank`, or the answer as it was written; empty if they have not said. */
  readonly checked: string;
  /** The reading that they were shown. */
  readonly read: string;
  /** Why they were asked. */
  readonly why?: string;
}

export function checkRowsIn(
  table: Table,
  sheets: readonly Sheet[],
  outline: Outline,
  labels: ReadonlySet<string>,
): { rows: CheckRow[]; warnings: string[] } {
  const names = table.header.map((name, index) =>
    HEADER.includes(headingWords(name)) ? headingWords(name) : name || `column ${index + 1}`,
  );
  // Format 1 leaves this column out, so that it is not in the way of a person who adds a row.
  for (const { cells } of table.rows) refuseLaterFormat(table.path, cells[names.indexOf('format')]);
  if (!NEEDED.every((name) => names.includes(name)))
    throw new InputError(`${table.path}: a column is missing; ${CHECKS_TABLE.mend}`);
  const finder = sheetFinder(sheets);
  const warnings: string[] = [];
  const rows = table.rows.map((row): CheckRow => {
    // A decimal comma in the last column splits its cell, which is joined again.
    const unsplit =
      table.isCommaSeparated && overflows(table, row)
        ? row.cells.slice(names.length - 1).join(',')
        : undefined;
    const cellAt = (index: number): string =>
      (index === names.length - 1 ? unsplit : undefined) ?? row.cells[index] ?? '';
    const cells = Object.fromEntries(names.map((name, index) => [name, cellAt(index)]));
    const { sheet: typedSheet = '', label: typedLabel = '', checked } = cells;
    const sheet = finder.find(typedSheet);
    const label =
      headingWords(typedLabel) === STUDENT ? STUDENT : (labelIn(typedLabel, outline)?.label ?? '');
    const isAsked = label === STUDENT ? !sheet?.student : labels.has(label);
    if (sheet && isAsked && !row.fault) return { cells, key: [sheet.id, label] };
    const fault =
      row.fault ??
      (sheet
        ? `the label ${quoted(typedLabel)} is unknown; the paper has ${labelRange(outline)}`
        : finder.explain(typedSheet));
    if (checked) warnings.push(`${placeOf(table, row)}: not applied: ${fault}`);
    return { cells };
  });
  return { rows, warnings };
}

/** By sheet id, then label. Of two rows for one answer, the later counts. */
export function checksIn(rows: readonly CheckRow[]): Map<string, Map<string, Check>> {
  const checks = new Map<string, Map<string, Check>>();
  for (const { key, cells } of rows) {
    const { checked = '', read = '', why } = cells;
    if (!key || !checked) continue;
    const [sheet, label] = key;
    checks.set(sheet, (checks.get(sheet) ?? new Map<string, Check>()).set(label, { checked, read, why }));
  }
  return checks;
}

/** What is left of a reading whatever a spreadsheet does to its zeros and its point. */
const gist = (read: string): string => read.replace(/[.,\s]/g, '').replace(/^(-?)0+(?=.)|(?<=.)0+$/g, '$1');

export const NOT_SCANNED = 'its page has not been scanned';

const isAccepting = ({ checked }: Check): boolean => /^(ok|okay|yes)\.?$/i.test(checked);

/** To accept that a missing page holds nothing is not to accept whatever is read once it is found. */
export const acceptsMissingPage = (check: Check | undefined): boolean =>
  check?.why === NOT_SCANNED && isAccepting(check);

/** The answer to mark; undefined if it is still unchecked, as it is when `ok` was said of some other reading. */
export function checkedText(check: Check | undefined, read: string): string | undefined {
  if (!check) return undefined;
  if (isAccepting(check)) return gist(check.read) === gist(read) ? read : undefined;
  return /^blank$/i.test(check.checked) ? '' : check.checked;
}

/** Every row in which a person has typed, and a row for each doubt. */
export function checksText(rows: readonly CheckRow[], doubts: readonly CheckRow[]): string {
  const waiting = new Map(doubts.map((doubt) => [String(doubt.key), doubt]));
  const isTyped = ({ cells }: CheckRow): boolean =>
    Object.entries(cells).some(
      ([name, cell]) => cell !== '' && (name === 'checked' || !HEADER.includes(name)),
    );
  const typed = rows.filter(isTyped);
  const kept = typed.map(({ key, cells }) => ({ ...cells, ...waiting.get(String(key))?.cells }));
  for (const { key } of typed) waiting.delete(String(key));
  const all = [...Array.from(waiting.values(), ({ cells }) => cells), ...kept];
  const header = [...new Set([...HEADER, ...all.flatMap((cells) => Object.keys(cells))])];
  return forExcel(csvText([header, ...all.map((cells) => header.map((name) => cells[name] ?? ''))]));
}
