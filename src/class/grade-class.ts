import { InputError } from '../core/message/input-error.js';
import { listed, quoted } from '../core/message/phrase.js';
import type { Progress } from '../core/message/progress.js';
import type { Problem } from '../core/problem/problem.js';
import type { Question } from '../core/question/question.js';
import { problemsOf, questionsOf } from '../paper/sheets/issued.js';
import type { Sheet, SheetRecord } from '../paper/sheets/record.js';
import { type Returned, withOpinions } from './decisions/by-hand/opinions.js';
import { chooseScripts, type Chosen } from './choose-scripts.js';
import type { GradedClass, Script } from './graded.js';
import { groupedBy } from './grouped-by.js';
import { withHandwriting } from './handwriting.js';
import { markSheet, misplacedMark } from './mark-script.js';
import { checkRulings, type MarkedAnswers } from './decisions/overrides/marked-answers.js';
import { applyRulings, misfit, type Override, type Ruling } from './decisions/overrides/overrides.js';
import { refusingOtherPapers } from './intake/responses/hand-in.js';
import { askedIn, type Outline } from './intake/responses/labels.js';
import { spread } from './intake/responses/spread.js';
import type { Submission } from './intake/responses/submission.js';
import { type Query, queryText } from './review.js';
import { EVERYONE, notApplied, rulingsByStudent } from './decisions/overrides/rulings.js';
import { type Directory, directoryOf } from './students/directory.js';
import { comparable } from './students/identity.js';

interface GradeOptions {
  readonly overrides?: readonly Override[];
  /** The problem of each question; those in the record, if left out. */
  readonly problems?: readonly Problem[];
  /** As the last run left them. */
  readonly markedAnswers?: MarkedAnswers;
  /** From the files that colleagues have sent back. */
  readonly returned?: readonly Returned[];
  readonly progress?: Progress;
}

export interface Grading extends GradedClass {
  /** Each is also one of the warnings. */
  readonly queries: readonly Query[];
  /** For the next run. */
  readonly markedAnswers: MarkedAnswers;
}

/** Questions are kept for the next student on the same sheet only while that costs little memory. */
const MOST_KEPT = 500;

export function outlineOf({ sheets: [first] }: SheetRecord, problems: readonly Problem[]): Outline {
  if (first) return questionsOf(first, problems);
  throw new InputError('the record is damaged: it has no sheets; restore it from a copy');
}

function questionBuilder(record: SheetRecord, problems: readonly Problem[]): (sheet: Sheet) => Question[] {
  const kept = new Map<Sheet, Question[]>();
  return (sheet) => {
    try {
      const questions = kept.get(sheet) ?? questionsOf(sheet, problems);
      if (record.sheets.length <= MOST_KEPT) kept.set(sheet, questions);
      return questions;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`${error.message} (with the numbers on sheet ${sheet.id})`);
    }
  };
}

/** Marks given by hand to a student with no responses, as for a paper script, make a script for them. */
function addScriptsOfMarks(
  chosen: Map<string, Chosen>,
  directory: Directory,
  rulings: ReadonlyMap<string, readonly Ruling[]>,
  seen: MarkedAnswers,
): Query[] {
  return directory.enrolled.flatMap(({ student, sheet }) => {
    const key = comparable(student.id);
    const ruling = rulings.get(key)?.find(({ marks }) => marks !== 'void');
    if (!ruling || chosen.has(key)) return [];
    // A script of a few marks and many blanks must not stand in for one whose file was left out.
    if (seen.get(key)?.hasResponses)
      return notApplied(ruling, `the responses of ${quoted(student.id)} are not among those being marked`);
    const { place } = ruling;
    chosen.set(key, { student, sheet, submission: { place, who: student, answers: [] } });
    const reason = `${quoted(student.id)} has marks here but no responses, so their other answers are blank`;
    return { place, student: student.id, reason };
  });
}

/** Marks a class. Every submission ends as a script, an absence or a query, and no fault in one stops another. */
export function gradeClass(
  record: SheetRecord,
  submissions: readonly Submission[],
  options: GradeOptions = {},
): Grading {
  const { overrides = [], problems = problemsOf(record), progress } = options;
  const markedAnswers = new Map(options.markedAnswers);
  const directory = directoryOf(record.sheets);
  const choice = chooseScripts(refusingOtherPapers(submissions, record), record.sheets, directory);
  const { chosen, untouched } = choice;
  const byHand = rulingsByStudent(overrides, chosen, directory, outlineOf(record, problems));
  const { rulings, adjustments } = byHand;
  const responded = new Set(chosen.keys());
  const ofMarksAlone = addScriptsOfMarks(chosen, directory, rulings, markedAnswers);
  const queries = [...choice.queries, ...byHand.queries, ...ofMarksAlone];

  const questionsFor = questionBuilder(record, problems);
  const returned = groupedBy(options.returned ?? [], ({ student }) => comparable(student));
  const misfits = new Map<Ruling, string>();
  const scripts = Array.from(chosen, ([key, { student, sheet, submission }], index): Script => {
    progress?.(index, chosen.size);
    const { place } = submission;
    const questions = questionsFor(sheet);
    const { typed, unasked } = spread(submission.answers, askedIn(questions));
    if (unasked.length > 0) {
      const reason = `ignored ${listed(unasked, 'and')}, which sheet ${sheet.id} does not ask for`;
      queries.push({ place, student: student.id, reason });
    }
    const marks = markSheet(questions, typed, record.heading.credits);
    const fitting = (whose: string): Ruling[] =>
      (rulings.get(whose) ?? []).filter((ruling) => {
        const fault = misfit(ruling, marks);
        if (fault !== undefined) misfits.set(ruling, fault);
        return fault === undefined;
      });
    const own = checkRulings(fitting(key), marks, sheet.id, markedAnswers.get(key));
    markedAnswers.set(key, { hasResponses: responded.has(key), shown: own.shown, marked: own.marked });
    queries.push(...own.queries);

    const ruled = applyRulings(withHandwriting(marks, submission.handwriting, own.standing), [
      ...fitting(EVERYONE),
      ...own.standing,
    ]);
    const weighed = withOpinions(ruled, returned.get(key) ?? [], own.standing, sheet.id);
    queries.push(...weighed.queries);
    for (const reason of weighed.marks.map(misplacedMark))
      if (reason) queries.push({ place, student: student.id, reason });
    const adjusting = [...(adjustments.get(EVERYONE) ?? []), ...(adjustments.get(key) ?? [])];
    return {
      student,
      sheet,
      place,
      marks: weighed.marks,
      adjustments: adjusting.length > 0 ? adjusting : undefined,
    };
  });
  for (const [ruling, fault] of misfits) queries.push(notApplied(ruling, fault));

  const expected =
    directory.enrolled.length > 0 ? directory.enrolled.map(({ student }) => student) : untouched;
  const absent = expected.filter(({ id }) => !chosen.has(comparable(id)));
  return { record, problems, scripts, absent, queries, markedAnswers, warnings: queries.map(queryText) };
}
