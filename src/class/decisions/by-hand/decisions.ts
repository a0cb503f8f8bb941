import { marksText } from '../../../core/marking/result.js';
import { quoted } from '../../../core/message/phrase.js';
import { exact, isNegative, parseDecimal, ZERO } from '../../../core/number/exact.js';
import type { Sheet, Student } from '../../../paper/sheets/record.js';
import { TOTAL } from '../../adjustments.js';
import { groupedBy } from '../../grouped-by.js';
import { OVERRIDES, overridesIn, readMarks, REVIEW_COLUMNS, reviewPlacesIn } from '../overrides/overrides.js';
import { isWithin, labelIn, type Outline } from '../../intake/responses/labels.js';
import { EVERYONE, studentFinder } from '../overrides/rulings.js';
import { directoryOf, withoutZeros } from '../../students/directory.js';
import { comparable } from '../../students/identity.js';
import { type Cells, editCsv, type EditedCsv, type EditedRow } from '../../intake/tables/edit-csv.js';
import { readCsv } from '../../intake/tables/read-csv.js';
import { saidBy } from './opinions.js';
import type { PlainMark, PlainScript } from './plain-marks.js';

/** A mark given on screen. */
export interface Decision {
  readonly student: Student;
  readonly sheet: string;
  /** For a change to the total, the label is `total`. */
  readonly answer: Pick<PlainMark, 'label'> & Partial<PlainMark>;
  /** As in overrides.csv. Undefined takes the row away. */
  readonly marks: string | undefined;
  readonly note: string;
  /** It is only what colleagues agree on, and goes when their files do. */
  readonly isMerged?: boolean;
}

/** The sheets of a class and who sat them, which settle whose each row of overrides.csv is. */
interface Sitting {
  readonly sheets: readonly Sheet[];
  readonly scripts: readonly Pick<PlainScript, 'student' | 'sheet'>[];
}

const PATH = 'overrides.csv';
const LAYOUT = { kind: OVERRIDES, columns: REVIEW_COLUMNS, placesIn: reviewPlacesIn };
const MERGED = 'merged from ';
const BEFORE_VOID = /^before void: (\S+) ?(.*)$/s;

/** A cell of several lines can look like a stray quotation mark. */
export const onOneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** A file that `grade` would refuse is refused here too, rather than added to. */
function opened(text: string | undefined): EditedCsv {
  if (text?.trim()) overridesIn({ ...readCsv(PATH, text, OVERRIDES), rows: [] });
  return editCsv(PATH, text, LAYOUT);
}

const labelOf = ({ cells: { label = '' } }: EditedRow, outline: Outline): string =>
  labelIn(label, outline)?.label ?? comparable(label);

/** The rows by comparable student id, as `grade` takes them: a sheet id is a student's only if they alone sat it. */
function rowsByStudent(rows: readonly EditedRow[], { sheets, scripts }: Sitting): Map<string, EditedRow[]> {
  const find = studentFinder(
    new Map(scripts.map(({ student, sheet }) => [comparable(student.id), { student, sheet: { id: sheet } }])),
    directoryOf(sheets),
  );
  return groupedBy(rows, ({ cells: { student = '', sheet } }) => {
    const found = find({ student, sheet });
    return typeof found === 'string' ? found : comparable(student);
  });
}

/** The row of review.csv that this answer would have, filled in. */
function cellsOf({ student, sheet, answer, marks = '', note, isMerged }: Decision): Cells {
  const { label, outOf = '', given = '', expected = '', opinions } = answer;
  return {
    student: student.id,
    label,
    marks,
    // A bare number beside the marks would look like the rest of a decimal that a comma had split.
    note: onOneLine(note).replace(/^\d+%?$/, '$&.'),
    sheet,
    'out of': outOf,
    given: onOneLine(given),
    expected,
    reason: opinions ? (isMerged ? MERGED : 'decided after ') + saidBy(opinions) : '',
  };
}

/** overrides.csv with these marks. A row for the same answer is filled in where it stands. */
export function withDecisions(
  text: string | undefined,
  decisions: readonly Decision[],
  outline: Outline,
  sitting: Sitting,
): string {
  const table = opened(text);
  const byStudent = rowsByStudent(table.rows, sitting);
  for (const decision of decisions) {
    const { student, answer, marks, note } = decision;
    const rows = (byStudent.get(comparable(student.id)) ?? [])
      .filter((row) => !row.isFaulty && labelOf(row, outline) === answer.label)
      // Changes to a total add up, unless their notes are the same.
      .filter(({ cells }) => answer.label !== TOTAL || comparable(cells['note'] ?? '') === comparable(note));
    const kept = marks === undefined ? undefined : rows.pop();
    for (const row of rows) row.remove();
    if (kept) kept.set(cellsOf(decision));
    else if (marks !== undefined) table.add(cellsOf(decision));
  }
  return table.text();
}

/**
 * Voids a part for everyone, or with no note makes it count again. A student's own row would outrank that, so its
 * marks wait in its `reason` meanwhile.
 */
export function withVoid(
  text: string | undefined,
  label: string,
  note: string | undefined,
  outline: Outline,
): string {
  const table = opened(text);
  const rows = table.rows.filter((row) => !row.isFaulty && isWithin(labelOf(row, outline), label));
  for (const { cells, set, remove } of rows) {
    const { student, marks = '', reason = '' } = cells;
    const [, before, rest = ''] = BEFORE_VOID.exec(reason) ?? [];
    if (student === EVERYONE && readMarks(marks) === 'void') remove();
    else if (note !== undefined && marks !== '')
      set({ marks: '', reason: `before void: ${marks} ${reason}`.trim() });
    else if (note === undefined && marks === '' && before) set({ marks: before, reason: rest });
  }
  if (note !== undefined) table.add({ student: EVERYONE, label, marks: 'void', note: onOneLine(note) });
  return table.text();
}

export function withoutRow(text: string | undefined, number: number): string {
  const table = opened(text);
  table.rows.find((row) => row.number === number)?.remove();
  return table.text();
}

/** Takes out the rows that were only copied from colleagues' files, unless someone has edited them since. */
export function withoutMerged(text: string | undefined, merged: readonly Decision[]): string {
  const table = opened(text);
  const keyOf = ({ student = '', label, marks, note }: Cells): string =>
    [withoutZeros(student), label, marks, note].join('\n');
  const keys = new Set(merged.map((each) => keyOf(cellsOf(each))));
  for (const { cells, remove } of table.rows)
    if (cells['reason']?.startsWith(MERGED) && keys.has(keyOf(cells))) remove();
  return table.text();
}

/** Typed marks as a decimal, or why they cannot be given. */
export function typedMarks(
  typed: string,
  outOf: string,
): { readonly marks: string } | { readonly fault: string } {
  const [marks, most] = [readMarks(typed), parseDecimal(outOf) ?? ZERO];
  if (marks === 'full') return { marks: outOf };
  if (marks === undefined || marks === 'void')
    return { fault: `${quoted(typed)} is not a mark; give a number from 0 to ${outOf}` };
  if (isNegative(marks) || marks.gt(most.add(exact(1, 200))))
    return { fault: `${marksText(marks)} is out of range; give from 0 to ${outOf}` };
  return { marks: marksText(marks) };
}
