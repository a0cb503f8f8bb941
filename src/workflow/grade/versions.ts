import type { Line } from '../../class/decisions/decision.js';
import { groupedBy } from '../../class/grouped-by.js';
import { isWithin } from '../../class/intake/responses/labels.js';
import { isLeftBlank } from '../../class/intake/responses/spread.js';
import type { Submission } from '../../class/intake/responses/submission.js';
import { identify, isSure } from '../../class/students/identify.js';
import { comparable } from '../../class/students/identity.js';
import { InputError } from '../../core/message/input-error.js';
import { listedBriefly, quoted } from '../../core/message/phrase.js';
import type { SheetRecord } from '../../paper/sheets/record.js';
import type { Read } from './response-files.js';

/** Whether rows that a new version of a file lacks are kept or dropped. */
export type Lacking = 'add' | 'replace';

/** A question that only a person can answer. Each face says how. */
export class LackingError extends InputError {
  constructor(path: string, students: readonly string[]) {
    super(
      `${path}: this is a new version of a file that was received, but it lacks answers from ${listedBriefly(students.map(quoted))}`,
    );
  }
}

const answered = ({ answers }: Submission): string[] =>
  answers.flatMap(([label, given]) => (isLeftBlank(given) ? [] : label));

/**
 * The submissions of an old version whose students the new one lacks. A table that may be someone else's, as it
 * `isElsewhere`, must also have every answer that the old one had.
 */
export function lackingIn(
  old: Read,
  next: Read,
  isElsewhere: boolean,
  record: SheetRecord,
  log: readonly Line[],
): { ids: string[]; students: string[] } {
  const rowsIn = (
    { submissions }: Read,
    isOld: boolean,
  ): { id: string; submission: Submission; student: string }[] =>
    identify(record, submissions, log).flatMap(({ id, submission, whose }) => {
      // Correcting a mistyped id loses nobody, and neither does mistyping one, since that holds them.
      const unsure = isSure(whose) || (isOld && whose.why.code !== 'unchecked-sender') ? [] : whose.may;
      const students = submission.isUntouched ? [] : isSure(whose) ? [whose.student] : unsure;
      return students.map((student) => ({ id, submission, student: student.id }));
    });
  const now = groupedBy(rowsIn(next, false), ({ student }) => comparable(student));
  const lost = rowsIn(old, true).filter(({ submission, student }) => {
    const labels = now.get(comparable(student))?.flatMap((each) => answered(each.submission));
    const isKept = (label: string): boolean =>
      labels?.some((other) => isWithin(label, other) || isWithin(other, label)) ?? false;
    return !labels || (isElsewhere && submission.askedLabels && !answered(submission).every(isKept));
  });
  return { ids: lost.map(({ id }) => id), students: [...new Set(lost.map(({ student }) => student))] };
}
