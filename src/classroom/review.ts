import { marksText } from '../marking/result.js';
import { csvText } from './csv.js';
import type { Script, ScriptMark } from './graded.js';
import { isUnmarked } from './marks-table.js';

/** Something in the responses or the overrides that the instructor should look at. */
export interface Query {
  readonly place: string;
  /** As the roster has them, or else as typed. */
  readonly student: string;
  readonly reason: string;
}

export const queryText = ({ place, reason }: Query): string => `${place}: ${reason}`;

/** The first four are those of overrides.csv, so that a row can be filled in and pasted there. */
const HEADER = [
  'student',
  'label',
  'marks',
  'note',
  'sheet',
  'out of',
  'given',
  'expected',
  'reason',
  'where',
];

/** An answer that could not be marked by rule, and has no override yet. */
export function awaitsMarking(mark: ScriptMark): boolean {
  return isUnmarked(mark) || (mark.verdict === 'unreadable' && !mark.override);
}

/** Marks and a note already typed into the review file, for a student and a label. */
export type Draft = (student: string, label: string) => readonly [marks: string, note: string] | undefined;

/** Rows that were not marked or are in doubt; then unreadable answers; then written ones, a part at a time. */
export function reviewText(queries: readonly Query[], scripts: readonly Script[], draft: Draft): string {
  const waiting = scripts
    .flatMap((script) =>
      script.marks.flatMap((mark, order) => (awaitsMarking(mark) ? [{ script, mark, order }] : [])),
    )
    .sort((a, b) => Number(isUnmarked(a.mark)) - Number(isUnmarked(b.mark)) || a.order - b.order);
  return csvText([
    HEADER,
    ...queries.map(({ place, student, reason }) => [student, '', '', '', '', '', '', '', reason, place]),
    ...waiting.map(({ script: { student, sheet, place }, mark }) => [
      student.id,
      mark.label,
      ...(draft(student.id, mark.label) ?? ['', '']),
      sheet.id,
      marksText(mark.outOf),
      mark.given,
      mark.expected,
      `${mark.verdict === 'unmarked' ? 'written' : 'unreadable'}: ${mark.feedback}`,
      place ?? '',
    ]),
  ]);
}
