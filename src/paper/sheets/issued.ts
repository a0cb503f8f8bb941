import { InputError } from '../../core/message/input-error.js';
import { cutLike } from '../../core/problem/cut.js';
import { wholeIdOf } from '../../core/problem/cut-id.js';
import { loadProblem } from '../../core/problem/load.js';
import type { Heading } from '../../core/problem/paper.js';
import type { Problem } from '../../core/problem/problem.js';
import { withConventions } from '../../core/problem/with-conventions.js';
import { rebuildQuestion } from '../../core/question/build.js';
import { codeOf } from '../../core/question/code.js';
import { answersOf, type Question } from '../../core/question/question.js';
import type { IssuedProblem, Sheet, SheetRecord } from './record.js';

export function issuedProblem(
  { id, cut, file, conventions, pictures }: Problem,
  heading: Heading,
): IssuedProblem {
  const ownPlaces = conventions?.decimals !== heading.conventions?.decimals;
  return {
    id,
    source: file.text,
    ...(cut && { cut }),
    ...(ownPlaces && { ownPlaces }),
    ...(pictures && { pictures }),
  };
}

/** The problem of each question, as it was issued. */
export function problemsOf(record: Pick<SheetRecord, 'heading' | 'problems' | 'questions'>): Problem[] {
  const { conventions } = record.heading;
  const loaded = record.problems.map((issued) => {
    const id = wholeIdOf(issued);
    const whole = loadProblem(id, { path: `${id}.yaml (as issued)`, text: issued.source });
    return withConventions(
      cutLike({ ...whole, pictures: issued.pictures }, issued),
      issued.ownPlaces ? { ...conventions, decimals: undefined } : conventions,
    );
  });
  return record.questions.map((id) => {
    const problem = loaded.find((each) => each.id === id);
    if (!problem)
      throw new InputError(`the record is damaged: it lacks the problem "${id}"; restore it from a copy`);
    return problem;
  });
}

export function questionsOf(sheet: Sheet, problems: readonly Problem[]): Question[] {
  return problems.map((problem, index) => {
    const draws = sheet.questions[index];
    if (!draws)
      throw new InputError(
        `the record is damaged: sheet ${sheet.id} lacks a question; restore it from a copy`,
      );
    return rebuildQuestion(problem, draws);
  });
}

/** Enough to show whether a formula has changed. */
const SHEETS_COMPARED = 20;

/**
 * A release may reword a bundled problem or weight its parts anew, which must not change the marks of a class that
 * has sat it. So today's stands in for the one that was issued only if it gives other answers.
 */
export function issuedUnlessCorrected(today: Problem, record: SheetRecord): Problem {
  const index = record.questions.indexOf(today.id);
  const issued = problemsOf(record)[index];
  if (!issued) return today;
  const set = { ...today, conventions: issued.conventions };
  const isSame = record.sheets
    .slice(0, SHEETS_COMPARED)
    .flatMap((sheet) => sheet.questions[index] ?? [])
    .every((draws) => codeOf(rebuildQuestion(set, draws)) === codeOf(rebuildQuestion(issued, draws)));
  return isSame ? issued : today;
}

/** `1a`, `1b`, `2a.1`: what a sheet asks for, in order. */
export function labelsOf(questions: readonly Question[]): string[] {
  return questions.flatMap((question, index) =>
    answersOf(question).map((answer) => `${index + 1}${answer.label}`),
  );
}
