import { marksText } from '../core/marking/result.js';
import { csvText } from './csv.js';
import type { Script, ScriptMark } from './graded.js';
import { needsCheck } from './handwriting.js';
import { isUnmarked } from './marks-table.js';
import { type Override, REVIEW_COLUMNS } from './decisions/overrides/overrides.js';
import { withoutZeros } from './students/directory.js';
import { comparable } from './students/identity.js';

/** Something in the responses or the overrides that the instructor should look at. */
export interface Query {
  readonly place: string;
  /** As the roster has them, or else as typed. */
  readonly student: string;
  readonly reason: string;
}

export const queryText = ({ place, reason }: Query): string => `${place}: ${reason}`;

/** An answer that could not be marked by rule, and has no override yet. */
export function awaitsMarking(mark: ScriptMark): boolean {
  return isUnmarked(mark) || (mark.verdict === 'unreadable' && !mark.override);
}

/** Marks that stand, but follow only from answers that could be made up. Any override settles the doubt. */
export function isInDoubt(mark: ScriptMark): boolean {
  return mark.doubt !== undefined && !mark.override;
}

export const needsReview = (mark: ScriptMark): boolean =>
  awaitsMarking(mark) || isInDoubt(mark) || needsCheck(mark) || mark.dispute !== undefined;

function reasonFor(mark: ScriptMark): string {
  const misread = mark.handwriting?.doubt;
  if (misread) return `check the reading: ${misread.why}. See review.html, and answer in scanned/checks.csv.`;
  if (mark.dispute !== undefined) return mark.dispute;
  if (isInDoubt(mark))
    return `in doubt: ${mark.doubt} It keeps ${marksText(mark.marks)} unless you say otherwise.`;
  return `${mark.verdict === 'unmarked' ? 'written' : 'unreadable'}: ${mark.feedback}`;
}

/** What someone has typed into the review file, and not yet pasted into the overrides. */
export type Draft = Pick<Override, 'student' | 'label' | 'marks' | 'note' | 'sheet' | 'given'>;

/** A draft is for one text, and an id whose zero a spreadsheet has dropped is still that student's. */
const draftKey = (student: string, label: string, given: string): string =>
  [withoutZeros(student), comparable(label), comparable(given)].join('\n');

const NO_LONGER_WAITING =
  'kept: this was typed here for an answer that has changed, or no longer waits; paste it or delete it';

/** Rows that were not marked or need a look; then unreadable and doubtful answers; then written ones, a part at a time. */
export function reviewText(
  queries: readonly Query[],
  scripts: readonly Script[],
  drafts: readonly Draft[],
): string {
  const unplaced = new Map(
    drafts.map((each) => [draftKey(each.student, each.label, each.given ?? ''), each]),
  );
  function draft(student: string, { label, given }: ScriptMark): readonly string[] {
    const key = draftKey(student, label, given);
    const { marks = '', note = '' } = unplaced.get(key) ?? {};
    unplaced.delete(key);
    return [marks, note];
  }
  const waiting = scripts
    .flatMap((script) =>
      script.marks.flatMap((mark, order) => (needsReview(mark) ? [{ script, mark, order }] : [])),
    )
    .sort((a, b) => Number(isUnmarked(a.mark)) - Number(isUnmarked(b.mark)) || a.order - b.order);
  return csvText([
    REVIEW_COLUMNS,
    ...queries.map(({ place, student, reason }) => [student, '', '', '', '', '', '', '', reason, place]),
    ...waiting.map(({ script: { student, sheet, place }, mark }) => [
      student.id,
      mark.label,
      ...draft(student.id, mark),
      sheet.id,
      marksText(mark.outOf),
      mark.given,
      mark.expected,
      reasonFor(mark),
      place ?? '',
    ]),
    ...[...unplaced.values()].map(({ student, label, marks, note, sheet = '', given = '' }) => [
      student,
      label,
      marks,
      note,
      sheet,
      '',
      given,
      '',
      NO_LONGER_WAITING,
      '',
    ]),
  ]);
}
