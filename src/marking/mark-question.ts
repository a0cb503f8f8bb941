import { type Exact, ONE, ZERO } from '../number/exact.js';
import { type Credits, USUAL_CREDITS } from '../problem/paper.js';
import { keyOf } from '../question/key.js';
import { decimal } from '../question/number-answer.js';
import type { Answer, Part, Question } from '../question/question.js';
import { carriedForward, type Earlier, type EarlierAnswer } from './follow-through.js';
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

function carried({ answer, judgement: { value, verdict } }: Judged): EarlierAnswer[] {
  const result = answer.kind === 'number' && value && carriedForward(answer, value, verdict === 'correct');
  return result ? [result] : [];
}

/** Nothing follows from a table in which no cell is right, or follows from those before it. */
function showsMethod(judged: readonly Judged[]): boolean {
  const isSound = ({ judgement }: Judged): boolean =>
    ['correct', 'follow-through', 'imprecise'].includes(judgement.verdict);
  return judged.length === 1 || judged.some(isSound);
}

function judgePart(part: Part, typed: Typed, earlier: Earlier, question: Question): Judged[] {
  const judged = part.answers.map((answer) => ({
    answer,
    judgement: judge(answer, typed(answer.label) ?? '', earlier, question),
  }));
  // A cell may also have been worked from the cells before it.
  for (const [index, { answer, judgement }] of judged.entries()) {
    if (index === 0 || !['imprecise', 'incorrect'].includes(judgement.verdict)) continue;
    const before = [...earlier, ...judged.slice(0, index).flatMap(carried)];
    judged[index] = { answer, judgement: judge(answer, typed(answer.label) ?? '', before, question) };
  }
  return judged;
}

/** Marks every answer of a question, in order. */
export function markQuestion(question: Question, typed: Typed, credits: Credits = USUAL_CREDITS): Mark[] {
  const earlier: EarlierAnswer[] = [];
  return question.parts.flatMap((part) => {
    const judged = judgePart(part, typed, earlier, question);
    if (showsMethod(judged)) earlier.push(...judged.flatMap(carried));
    return judged.map(({ answer, judgement }) => ({
      label: answer.label,
      given: typed(answer.label) ?? '',
      expected: keyOf(answer),
      verdict: judgement.verdict,
      mistake: judgement.mistake,
      marks: answer.marks.mul(creditFor(judgement, credits)),
      outOf: answer.marks,
      feedback: judgement.feedback,
      read: judgement.read,
    }));
  });
}
