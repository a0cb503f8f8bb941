import { STUDENT } from '../responses/submission.js';
import { asSaved } from '../../decisions/rows.js';
import { badRow } from '../../decisions/ways-in.js';
import type { Issue } from '../../issues/issue.js';
import { csvText, forExcel } from '../../csv.js';
import { labelIn, labelRange, type Outline } from '../responses/labels.js';
import { sheetFinder } from '../../students/sheet-finder.js';
import { headingWords, overflows, placeOf, type Table, type TableKind } from '../tables/table.js';
import { InputError } from '../../../core/message/input-error.js';
import { quoted } from '../../../core/message/phrase.js';
import type { Sheet } from '../../../paper/sheets/record.js';

/** `checked` comes last, where it is easiest to type. */
const HEADER = ['sheet', 'label', 'student', 'why', 'read', 'checked'];
const NEEDED = ['sheet', 'label', 'checked'];

export const CHECKS_TABLE: TableKind = {
  score: (cells) => HEADER.filter((name) => cells.some((cell) => headingWords(cell) === name)).length,
  refuse: (fault) => new InputError(`${fault}; begin the file with the row: ${HEADER.join(',')}`),
};

/** A row of `checks.csv`, by its headings: any that a person has added are kept. */
export interface CheckRow {
  readonly cells: Readonly<Record<string, string>>;
  /** The sheet id and the label in their own forms, unless the row is faulty. */
  readonly key?: readonly [sheet: string, label: string];
}

/** What a person says of a reading. */
interface Check {
  /** `ok`, `blank`, or the answer as it was written. */
  readonly checked: string;
  /** The reading that they were shown. */
  readonly read: string;
}

export function checkRowsIn(
  table: Table,
  sheets: readonly Sheet[],
  outline: Outline,
  labels: ReadonlySet<string>,
): { rows: CheckRow[]; issues: Issue[] } {
  const names = table.header.map((name, index) =>
    HEADER.includes(headingWords(name)) ? headingWords(name) : name || `column ${index + 1}`,
  );
  // Format 1 leaves this column out, so that it is not in the way of a person who adds a row.
  if (table.rows.some(({ cells }) => Number(cells[names.indexOf('format')]) > 1))
    throw new InputError(`${table.path}: this is from a later release; upgrade markscheme to open it`);
  if (!NEEDED.every((name) => names.includes(name)))
    throw CHECKS_TABLE.refuse(`${table.path}: a column is missing`);
  const finder = sheetFinder(sheets);
  const issues: Issue[] = [];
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
    const students = (sheet ? [sheet] : finder.near(typedSheet)).map(({ id, student }) => student?.id ?? id);
    if (checked)
      issues.push(badRow(fault, placeOf(table, row), students, `${typedSheet} ${typedLabel} ${checked}`));
    return { cells };
  });
  return { rows, issues };
}

/** What is left of a reading whatever a spreadsheet does to its zeros and its point. */
const gist = (read: string): string => read.replace(/[.,\s]/g, '').replace(/^(-?)0+(?=.)|(?<=.)0+$/g, '$1');

const isAccepting = ({ checked }: Check): boolean => /^(ok|okay|yes)\.?$/i.test(checked);

/** The same however often a spreadsheet saves the row. */
export const checkKey = (check: Check): string =>
  isAccepting(check) ? `ok ${gist(check.read)}` : asSaved(check.checked);

/** The answer to mark; undefined if `ok` was said of some other reading. */
export function checkedText(check: Check, read: string): string | undefined {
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
