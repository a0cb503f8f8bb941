import { marksText } from '../../../core/marking/result.js';
import { InputError } from '../../../core/message/input-error.js';
import { quoted } from '../../../core/message/phrase.js';
import { labelsOf } from '../../../paper/sheets/issued.js';
import type { Sheet, Student } from '../../../paper/sheets/record.js';
import type { ScriptMark } from '../../graded.js';
import { responsesKind } from '../../intake/responses/from-table.js';
import type { Outline } from '../../intake/responses/labels.js';
import type { Directory } from '../../students/directory.js';
import { comparable } from '../../students/identity.js';
import { type Cells, editCsv, type EditedCsv } from '../../intake/tables/edit-csv.js';
import { type Decision, onOneLine, typedMarks } from './decisions.js';
import { plainMark } from './plain-marks.js';

/** The table of scripts typed from paper, among the received files. */
export const TYPED = 'typed-in-studio.csv';

export interface TypedScript {
  readonly sheet: string;
  /** Empty if the sheet alone says whose it is. */
  readonly student: string;
  /** By label. */
  readonly answers: Cells;
}

/** Whose a paper script is: the student whose id was typed, or else the one to whom its sheet was issued. */
export function sitterOf(sheet: Sheet, typed: string, directory: Directory): Student {
  const id = typed.trim();
  if (id === '') return sheet.student ?? { id: sheet.id };
  const found = directory.find(id)?.student;
  if (found || !sheet.student) return found ?? { id };
  throw new InputError(`the student ${quoted(id)} is not on the roster; give their id as the roster has it`);
}

/** What to keep of a script as it stands on screen. `written` holds any marks typed for its written answers. */
export function typedScriptOf(
  sheet: string,
  student: Student,
  marks: readonly ScriptMark[],
  written: Cells,
): { script: TypedScript; decisions: Decision[] } {
  // Each is unlike any other, so that answers on paper are never marked as one.
  const all = marks.map((mark) =>
    mark.verdict === 'unmarked' && !mark.given
      ? { ...mark, given: `(on paper, sheet ${sheet}${student.id === sheet ? '' : `, ${student.id}`})` }
      : mark,
  );
  const decisions = all.flatMap((mark): Decision[] => {
    const typed = written[mark.label]?.trim();
    if (!typed) return [];
    const read = typedMarks(typed, marksText(mark.outOf));
    if ('fault' in read) throw new InputError(`${mark.label}: ${read.fault}`);
    return [{ student, sheet, answer: plainMark(mark), marks: read.marks, note: '' }];
  });
  const answers = Object.fromEntries(all.map(({ label, given }) => [label, given]));
  return { script: { sheet, student: student.id === sheet ? '' : student.id, answers }, decisions };
}

function opened(text: string | undefined, outline: Outline, labels: readonly string[]): EditedCsv {
  const columns = [...new Set(['sheet', 'student', ...labelsOf(outline), ...labels])];
  const placesIn = (header: readonly string[]): number[] => columns.map((name) => header.indexOf(name));
  return editCsv(TYPED, text, { kind: responsesKind(outline, []), columns, placesIn });
}

const isFor = (cells: Cells, { sheet, student }: Omit<TypedScript, 'answers'>): boolean =>
  student === ''
    ? cells['sheet'] === sheet && cells['student'] === ''
    : comparable(cells['student'] ?? '') === comparable(student);

/** What was typed for this script before, by label. `questions` are those of its own sheet. */
export function typedBefore(
  text: string | undefined,
  whose: Omit<TypedScript, 'answers'>,
  questions: Outline,
): Cells | undefined {
  const { rows } = opened(text, questions, []);
  // Answers that they gave on someone else's sheet are to other numbers.
  return rows.findLast(({ cells }) => isFor(cells, whose) && cells['sheet'] === whose.sheet)?.cells;
}

/** Typing a script again replaces its row. */
export function withTypedScript(text: string | undefined, script: TypedScript, outline: Outline): string {
  const { sheet, student, answers } = script;
  const table = opened(text, outline, Object.keys(answers));
  for (const row of table.rows) if (isFor(row.cells, script)) row.remove();
  // A dash tells a script that was handed in blank from a row that nobody has touched.
  const cells = Object.entries(answers).map(([label, given]) => [label, onOneLine(given) || '-'] as const);
  table.add({ sheet, student, ...Object.fromEntries(cells) });
  return table.text();
}
