import { shareOfMarks } from '../../core/marking/share-of-marks.js';
import { counted } from '../../core/message/phrase.js';
import { HALF, sumOf } from '../../core/number/exact.js';
import { type Credits, METHOD_CREDIT } from '../../core/problem/paper.js';
import { decimal } from '../../core/question/number-answer.js';
import type { Question } from '../../core/question/question.js';
import { kindOf } from '../sheets/kind.js';
import { type Needs, type Sheet, type SheetRecord, versionName } from '../sheets/record.js';
import { type Block, paragraph, text } from './blocks.js';
import type { SheetDocument } from './document.js';
import { parseBlocks } from './markdown.js';
import { marksFor, marksPhrase, questionDocument } from './question-document.js';

type Occasion = Pick<SheetRecord, 'heading' | 'exam' | 'homework' | 'assessed'>;

export const ROUNDING_ADVICE =
  'In your working, keep at least two more decimal places, and two more significant figures, than the answer asks for. Round only at the end, with halves rounded away from zero.';

export function timePhrase(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), Math.round(minutes % 60)];
  return [hours > 0 ? counted(hours, 'hour') : '', rest > 0 || hours === 0 ? counted(rest, 'minute') : '']
    .join(' ')
    .trim();
}

/** Part of a minute goes to the student. */
function minutesAllowed(minutes: number, extra: Needs['extraTime']): number {
  if (!extra) return minutes;
  return minutes + Math.ceil('minutes' in extra ? extra.minutes : (minutes * extra.percent) / 100);
}

const choiceRubric = (count: number): string =>
  `Answer any ${counted(count, 'question')}. If you answer more, your best ${count === 1 ? 'one counts' : `${count} count`}.`;

function sharePhrase(credit: string): string {
  const share = decimal(credit);
  return share.equals(HALF) ? 'half marks' : shareOfMarks(share);
}

function markingNote({ followThrough, imprecise, method = METHOD_CREDIT }: Credits): string {
  return `An answer worked correctly from an earlier wrong one earns ${sharePhrase(followThrough)}. Fractions and percentages are accepted. Sound work that is wrongly rounded earns ${sharePhrase(imprecise)}, and right working with one number miscopied earns ${sharePhrase(method)}.`;
}

function instructionsOf({ heading, exam }: Occasion, { version }: Sheet, solutions: boolean): Block[] {
  const rubric = [
    ...(version ? [`This is version ${versionName(version)}.`] : []),
    ...(heading.answerAny ? [choiceRubric(heading.answerAny)] : []),
  ].map((sentence) => paragraph(text(sentence)));
  if (solutions) return [...rubric, paragraph(text(markingNote(heading.credits)))];
  const own = heading.instructions === undefined ? [] : parseBlocks(heading.instructions);
  const quoting = exam ? '' : ' Quote the sheet id when you hand in your answers.';
  return [
    ...rubric,
    ...own,
    paragraph(text(`${ROUNDING_ADVICE} A typed answer may be its working, such as 3/(3 + 5).${quoting}`)),
  ];
}

export function sheetDocument(
  occasion: Occasion,
  sheet: Sheet,
  questions: readonly Question[],
  solutions: boolean,
): SheetDocument {
  const { heading, exam } = occasion;
  const { largePrint, extraTime } = sheet.student?.needs ?? {};
  const withCode = kindOf(occasion) === 'practice';
  return {
    id: sheet.id,
    title: heading.title,
    course: heading.course,
    time: heading.minutes === undefined ? undefined : timePhrase(minutesAllowed(heading.minutes, extraTime)),
    marks: marksPhrase(sumOf(questions.slice(0, heading.answerAny).map(marksFor))),
    student: sheet.student && { id: sheet.student.id, name: sheet.student.name },
    instructions: instructionsOf(occasion, sheet, solutions),
    // The key shows the form of each answer, so a solution need not ask for it.
    questions: questions.map((each, index) =>
      questionDocument(each, { number: index + 1, solutions, withCode, withForms: !solutions }),
    ),
    exam,
    solutions,
    largePrint,
  };
}
