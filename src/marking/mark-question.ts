import { type Exact, ONE, ZERO } from '../number/exact.js';
import { type Credits, USUAL_CREDITS } from '../problem/paper.js';
import { keyOf } from '../question/key.js';
import { decimal } from '../question/number-answer.js';
import type { Answer, Part, Question } from '../question/question.js';
import { carriedForward, type Earlier, earlierOf } from './follow-through.js';
import { judgeChoice } from './judge-choice.js';
import { judgeNumber, type NumberJudgement } from './judge-number.js';
import type { Judgement, Mark } from './mark.js';
import { isBlank } from './tidy.js';

/** What the student typed for `a`, `a.1` and so on. */
export type Typed = (label: string) => string | undefined;

function judge(answer: Answer, typed: string, earlier: Earlier, question: Question): NumberJudgement {
  // A written answer may be on the paper script, so an empty box is no reason to give it 0.
  if (answer.kind === 'written') {
    return {
      verdict: 'unmarked',
      feedback: 'A written answer is marked by hand, against the model answer and rubric.',
    };
  }
  if (isBlank(typed)) return { verdict: 'blank', feedback: 'No answer was given.' };
  return answer.kind === 'number'
    ? judgeNumber(answer, typed, earlier)
    : judgeChoice(answer, typed, earlier, question);
}

function creditFor({ verdict, credit }: Judgement, credits: Credits): Exact {
  if (verdict === 'correct') return ONE;
  if (verdict === 'follow-through') return decimal(credits.followThrough);
  return verdict === 'imprecise' ? decimal(credits.imprecise) : (credit ?? ZERO);
}

interface Judged {
  readonly answer: Answer;
  readonly judgement: NumberJudgement;
}

/** The earlier answers, and after them whichever of these can be carried forward. */
function withCarried(earlier: Earlier, judged: readonly Judged[]): Earlier {
  const answers = [...earlier.answers];
  for (const { answer, judgement } of judged) {
    const { value, verdict } = judgement;
    const carried = answer.kind === 'number' && value && carriedForward(answer, value, verdict === 'correct');
    if (carried) answers.push(carried);
  }
  return earlierOf(answers);
}

const isSound = ({ judgement }: Judged): boolean =>
  ['correct', 'follow-through', 'imprecise'].includes(judgement.verdict);

/**
 * Nothing follows from a table with no right cell, even within it, unless it has just one slip: the first
 * cell, from which every other is rightly found.
 */
function judgePart(
  part: Part,
  typed: Typed,
  earlier: Earlier,
  question: Question,
): { readonly judged: readonly Judged[]; readonly showsMethod: boolean } {
  const judgeAfter = (answer: Answer, before: Earlier): Judged => ({
    answer,
    judgement: judge(answer, typed(answer.label) ?? '', before, question),
  });
  const alone = part.answers.map((answer) => judgeAfter(answer, earlier));
  // A cell may also have been worked from the cells before it.
  const judged: Judged[] = [];
  for (const each of alone) {
    const mayFollow = judged.length > 0 && ['imprecise', 'incorrect'].includes(each.judgement.verdict);
    judged.push(mayFollow ? judgeAfter(each.answer, withCarried(earlier, judged)) : each);
  }
  const showsMethod = alone.some(isSound) || judged.slice(1).every(isSound);
  return { judged: showsMethod ? judged : alone, showsMethod };
}

/** Marks every answer of a question, in order. */
export function markQuestion(question: Question, typed: Typed, credits: Credits = USUAL_CREDITS): Mark[] {
  const marks: Mark[] = [];
  let earlier = earlierOf([]);
  for (const part of question.parts) {
    const { judged, showsMethod } = judgePart(part, typed, earlier, question);
    if (showsMethod) earlier = withCarried(earlier, judged);
    for (const { answer, judgement } of judged) {
      marks.push({
        label: answer.label,
        given: typed(answer.label) ?? '',
        expected: keyOf(answer),
        verdict: judgement.verdict,
        mistake: judgement.mistake,
        marks: answer.marks.mul(creditFor(judgement, credits)),
        outOf: answer.marks,
        feedback: judgement.feedback,
        read: judgement.read,
      });
    }
  }
  return marks;
}
