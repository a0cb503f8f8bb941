import { marksText } from '../../core/marking/result.js';
import { csvText } from '../csv.js';
import { REVIEW_COLUMNS } from '../decisions/rows.js';
import { reasonOf } from '../issues/codes.js';
import type { MarkedClass } from '../marked.js';

/** Every issue: those of rows and files; then unreadable and doubtful answers; then written ones, a part at a time. */
export function reviewText({ issues, scripts }: MarkedClass): string {
  const byId = new Map(scripts.map((script) => [script.student.id, script]));
  // A mark that could not be applied stays where it was typed, and goes on holding its script until it is corrected.
  const unapplied = new Map(
    issues.flatMap((issue) =>
      issue.code === 'bad-row' && issue.typed
        ? [[`${issue.typed.label} ${issue.students[0]}`, issue.typed]]
        : [],
    ),
  );
  const rows = issues.map((issue) => {
    const { students, place = '', id } = issue;
    const script = byId.get(students[0] ?? '');
    const order = script?.marks.findIndex(({ label }) => 'label' in issue && label === issue.label) ?? -1;
    const mark = script?.marks[order];
    const { marks = '', note = '' } = unapplied.get(`${mark?.label} ${students[0]}`) ?? {};
    const answer = mark
      ? [mark.label, marks, note, script.sheet.id, marksText(mark.outOf), mark.given, mark.expected]
      : ['', '', '', '', '', '', ''];
    const cells = [students.join(' or '), ...answer, reasonOf(issue), place, id];
    return { cells, order, isWritten: mark?.verdict === 'unmarked' };
  });
  rows.sort((a, b) => Number(a.isWritten) - Number(b.isWritten) || a.order - b.order);
  // This file is read back, and a line of a student's answer must never pass for a row of marks.
  const lines = rows.map(({ cells }) => cells.map((cell) => cell.replace(/[\r\n]+/g, ' ')));
  return csvText([REVIEW_COLUMNS, ...lines]);
}
