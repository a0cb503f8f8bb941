import { markQuestion } from '../marking/mark-question.js';
import { InputError } from '../message/input-error.js';
import { listed, quoted } from '../message/phrase.js';
import type { Progress } from '../message/progress.js';
import type { Credits } from '../problem/paper.js';
import type { Problem } from '../problem/problem.js';
import type { Question } from '../question/question.js';
import { problemsOf, questionsOf } from '../sheets/issued.js';
import type { Sheet, SheetRecord } from '../sheets/record.js';
import { chooseScripts } from './choose-scripts.js';
import type { GradedClass, Script, ScriptMark } from './graded.js';
import { applyRulings, misfit, type Override, type Ruling } from './overrides.js';
import { refusingOtherPapers } from './responses/hand-in.js';
import { askedIn, type Outline } from './responses/labels.js';
import { spread, type Typed } from './responses/spread.js';
import type { Submission } from './responses/submission.js';
import { type Query, queryText } from './review.js';
import { EVERYONE, notApplied, rulingsByStudent } from './rulings.js';
import { directoryOf } from './students/directory.js';
import { comparable } from './students/identity.js';

interface GradeOptions {
  readonly overrides?: readonly Override[];
  /** The problem of each question; those in the record, if left out. */
  readonly problems?: readonly Problem[];
  readonly progress?: Progress;
}

export interface Grading extends GradedClass {
  /** Each is also one of the warnings. */
  readonly queries: readonly Query[];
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

function markSheet(
  questions: readonly Question[],
  typed: ReadonlyMap<string, Typed>,
  credits: Credits,
): ScriptMark[] {
  return questions.flatMap((question, index) => {
    const typedFor = (label: string): string | undefined => {
      const found = typed.get(`${index + 1}${label}`);
      return found?.unreadable === undefined ? found?.text : undefined;
    };
    return markQuestion(question, typedFor, credits).map((mark): ScriptMark => {
      const label = `${index + 1}${mark.label}`;
      const { text = '', unreadable } = typed.get(label) ?? {};
      if (unreadable === undefined || mark.verdict === 'unmarked') return { ...mark, label, given: text };
      return { ...mark, label, given: text, verdict: 'unreadable', feedback: unreadable };
    });
  });
}

/** Marks a class. Every submission ends as a script, an absence or a query, and no fault in one stops another. */
export function gradeClass(
  record: SheetRecord,
  submissions: readonly Submission[],
  options: GradeOptions = {},
): Grading {
  const { overrides = [], problems = problemsOf(record), progress } = options;
  const directory = directoryOf(record.sheets);
  const {
    chosen,
    untouched,
    queries: ofRows,
  } = chooseScripts(refusingOtherPapers(submissions, record), record.sheets, directory);
  const { rulings, queries: ofOverrides } = rulingsByStudent(
    overrides,
    chosen,
    directory,
    outlineOf(record, problems),
  );
  const queries = [...ofRows, ...ofOverrides];

  // Marks given by hand to a student with no responses, as for a paper script, are not to be lost.
  for (const { student, sheet } of directory.enrolled) {
    const key = comparable(student.id);
    const place = rulings.get(key)?.find(({ marks }) => marks !== 'void')?.place;
    if (place === undefined || chosen.has(key)) continue;
    chosen.set(key, { student, sheet, submission: { place, who: student, answers: [] } });
    const reason = `${quoted(student.id)} has marks here but no responses, so their other answers are blank`;
    queries.push({ place, student: student.id, reason });
  }

  const questionsFor = questionBuilder(record, problems);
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
    const fitting = [...(rulings.get(EVERYONE) ?? []), ...(rulings.get(key) ?? [])].filter((ruling) => {
      const fault = misfit(ruling, marks);
      if (fault !== undefined) misfits.set(ruling, fault);
      return fault === undefined;
    });
    return { student, sheet, place, marks: applyRulings(marks, fitting) };
  });
  for (const [ruling, fault] of misfits) queries.push(notApplied(ruling, fault));

  const expected =
    directory.enrolled.length > 0 ? directory.enrolled.map(({ student }) => student) : untouched;
  const absent = expected.filter(({ id }) => !chosen.has(comparable(id)));
  return { record, problems, scripts, absent, queries, warnings: queries.map(queryText) };
}
