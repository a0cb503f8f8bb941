import { outOf, totalOf } from '../core/marking/result.js';
import { isBlank } from '../core/marking/tidy.js';
import { type Exact, isZero, ZERO } from '../core/number/exact.js';
import { EVERYONE } from './decisions/decision.js';
import { groupedBy } from './grouped-by.js';
import { questionNumberOf } from './intake/responses/labels.js';
import { isUnmarked, needsCheck, type ScriptMark } from './marked.js';

type Question = readonly ScriptMark[];

/** By number, counted from 1. */
export const marksByQuestion = (marks: readonly ScriptMark[]): Map<number, ScriptMark[]> =>
  groupedBy(marks, ({ label }) => questionNumberOf(label));

/** A mark of their own shows that a student answered on paper. One that everyone was given shows nothing. */
const showsWork = (mark: ScriptMark): boolean =>
  !isBlank(mark.given) || needsCheck(mark) || (mark.marks.gt(0) && mark.override?.from?.student !== EVERYONE);

function shareOf(questions: readonly Question[]): Exact {
  const marks = questions.flat();
  return isZero(outOf(marks)) ? ZERO : totalOf(marks).div(outOf(marks));
}

function highest(questions: readonly Question[], count: number, by: (each: Question) => Exact): Question[] {
  return questions.toSorted((a, b) => by(b).sub(by(a)).valueOf()).slice(0, count);
}

/**
 * The questions that give the greatest share of the marks. Those with most marks do, unless a void has made some
 * smaller; then the choice is improved until it cannot be. One that was not chosen only makes up the number.
 */
function bestOf(questions: readonly Question[], count: number): Question[] {
  const chosen = questions.filter((marks) => marks.some(showsWork));
  const others = questions.filter((marks) => !chosen.includes(marks));
  if (chosen.length <= count)
    return [...chosen, ...highest(others, count - chosen.length, (each) => outOf(each).add(totalOf(each)))];
  let best = highest(highest(chosen, chosen.length, outOf), count, totalOf);
  for (;;) {
    const share = shareOf(best);
    const next = highest(chosen, count, (each) => totalOf(each).sub(share.mul(outOf(each))));
    if (shareOf(next).lte(share)) return best;
    best = next;
  }
}

/** The marks, with those that `answer-any` does not count set apart. */
export function withBestQuestions(
  marks: readonly ScriptMark[],
  answerAny: number | undefined,
): readonly ScriptMark[] {
  if (answerAny === undefined) return marks;
  const questions = [...marksByQuestion(marks).values()];
  const best = bestOf(questions, answerAny);
  const hasEnough = best.every((each) => each.some(showsWork));

  function couldCount(question: Question): boolean {
    // A question that is all writing may have been answered on paper, whatever else was.
    if (!question.some(showsWork) && hasEnough && !question.every(isUnmarked)) return false;
    const atMost = question.map((mark) => (isUnmarked(mark) ? { ...mark, marks: mark.outOf } : mark));
    const raised = questions.map((each) => (each === question ? atMost : each));
    return shareOf(bestOf(raised, best.length)).gt(shareOf(best));
  }

  return questions.flatMap((question) => {
    if (best.includes(question)) return question;
    const leftOut = question.some(showsWork) ? 'outscored' : 'unchosen';
    const isMoot = !couldCount(question);
    return question.map((mark): ScriptMark => ({ ...mark, leftOut, isMoot: isMoot && isUnmarked(mark) }));
  });
}
