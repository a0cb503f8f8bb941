import type { CheckedReading } from '../../decisions/decision.js';
import { type ReadingDoubt, STUDENT } from '../responses/submission.js';
import type { Credits } from '../../../core/problem/paper.js';
import type { Question } from '../../../core/question/question.js';
import type { Sheet } from '../../../paper/sheets/record.js';
import { answersByLabel } from './asked.js';
import { doubtsIn } from './doubts.js';
import { withoutRoom } from './lay-out.js';
import { type Layout, pageNumbers } from './layout.js';
import { FLAWS, type Reading, readAs, type Unchecked } from './reading.js';
import type { ReadPage } from './stack.js';

export interface ScannedAnswer {
  readonly label: string;
  readonly kind: Reading['kind'];
  /** The id of the page that it is on; undefined if that page is missing. */
  readonly pageId?: string;
  /** As the reader read it. */
  readonly read: string;
  /** What is marked: the same, unless it has been corrected. */
  readonly text: string;
  readonly isChecked: boolean;
  /** Set if it needs a check. */
  readonly doubt?: ReadingDoubt;
  /** Set if the check is only of whether it is blank, so that many can be made at a glance. */
  readonly blank?: 'faint' | 'vanished';
}

export interface ScannedScript {
  readonly sheet: Sheet;
  readonly pages: readonly ReadPage[];
  readonly missingPages: readonly number[];
  /** It is as it was printed: nobody sat it. */
  readonly isUnused: boolean;
  /** The number that the student wrote, on a sheet that was issued to nobody. */
  readonly student?: ScannedAnswer;
  readonly answers: readonly ScannedAnswer[];
}

const NOT_SCANNED = 'its page has not been scanned';
const NO_ROOM = 'the answer sheet has too few boxes for it, so it may be written on the questions';

const hasFaint = ({ readings }: ReadPage): boolean =>
  Object.values(readings).some(({ flaw }) => flaw === 'faint');

/** One sheet's pages as a script. Doubts are found afresh, since one correction can raise or settle another. */
export function scriptOf(
  sheet: Sheet,
  questions: readonly Question[],
  pages: readonly ReadPage[],
  checks: ReadonlyMap<string, CheckedReading>,
  { layout, credits }: { readonly layout: Layout; readonly credits: Credits },
): ScannedScript {
  const unchecked = new Map<string, Unchecked>();
  const isPale = pages.some(hasFaint);
  function answerOf(label: string, kind: Reading['kind']): ScannedAnswer {
    const page = pages.find(({ readings }) => label in readings);
    const reading = page?.readings[label];
    const seen = reading ? readAs(reading) : '';
    const isWritten = kind === 'written' && (seen || reading?.flaw);
    // No two students' handwriting may pass for the same answer.
    const read = isWritten ? `(handwritten on sheet ${sheet.id})` : seen;
    const said = checks.get(label);
    // A check is of one page. To accept that a missing page holds nothing is not to accept what is on it.
    const holds = said?.page === undefined ? !page || said?.text !== '' : said.page === page?.id;
    const check = holds ? said?.text : undefined;
    const isChecked = check !== undefined;
    const answer = { label, kind, pageId: page?.id, read, text: check ?? read, isChecked };
    if (isChecked) return answer;
    if (!reading)
      return kind === 'written' ? answer : { ...answer, doubt: { why: NOT_SCANNED, bearsOn: [label] } };
    const mayLackPencil = !page?.isGrey;
    const flaw = reading.flaw ?? (mayLackPencil && read === '' ? 'vanished' : undefined);
    unchecked.set(label, { ...reading, flaw, mayLackPencil, isPale });
    return read === '' && (flaw === 'faint' || flaw === 'vanished') ? { ...answer, blank: flaw } : answer;
  }

  const answers = Array.from(answersByLabel(questions), ([label, { kind }]) => answerOf(label, kind));
  const texts = new Map(answers.map(({ label, text }) => [label, text]));
  const doubts = new Map(
    questions.flatMap((question, index) => [
      ...doubtsIn(question, `${index + 1}`, texts, unchecked, credits),
    ]),
  );
  const student = sheet.student ? undefined : answerOf(STUDENT, 'student');
  const isUnused =
    pages.length === layout.pages &&
    pages.every(({ hasNotes }) => !hasNotes) &&
    !student?.text &&
    answers.every(({ label, text }) => text === '' && !doubts.has(label));
  if (isUnused) return { sheet, pages, missingPages: [], isUnused, answers };
  const cramped = withoutRoom(layout, questions);
  const inDoubt = (answer: ScannedAnswer): ScannedAnswer =>
    cramped.includes(answer.label) && !answer.isChecked
      ? { ...answer, blank: undefined, doubt: { why: NO_ROOM, bearsOn: [answer.label] } }
      : { ...answer, doubt: answer.doubt ?? doubts.get(answer.label) };
  return {
    sheet,
    pages,
    isUnused,
    missingPages: pageNumbers(layout).filter((number) => !pages.some(({ page }) => page === number)),
    student: student && {
      ...student,
      doubt: student.isChecked ? undefined : (student.doubt ?? { why: FLAWS.student, bearsOn: [STUDENT] }),
    },
    answers: answers.map(inDoubt),
  };
}

/** Its answers, after the student's number if it has one. */
export const fieldsIn = ({ student, answers }: ScannedScript): ScannedAnswer[] => [
  ...(student ? [student] : []),
  ...answers,
];
