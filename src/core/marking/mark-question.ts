import { type Exact, isZero, ONE, ZERO } from '../number/exact.js';
import { type Credits, METHOD_CREDIT, USUAL_CREDITS } from '../problem/paper.js';
import { inTerms } from '../problem/terms.js';
import { curveKey } from '../question/curve.js';
import { askedTerms } from '../question/asked-terms.js';
import { keyOf } from '../question/key.js';
import { decimal } from '../question/number-answer.js';
import { type Answer, answersOf, type Question } from '../question/question.js';
import { doubtOf } from './doubt.js';
import { type Earlier, earlierOf, withAnswer } from './earlier.js';
import { judgeChoice } from './judge-choice.js';
import { judgeCurve } from './judge-curve.js';
import { judgeFraction } from './judge-fraction.js';
import { judgeNumber } from './judge-number.js';
import type { Judged, Judgement, Mark, NumberJudgement, Verdict } from './mark.js';
import { repeatedValues } from './repeated-values.js';
import { isBlank } from './tidy.js';
import { shareOfMarks } from './share-of-marks.js';

/** What the student typed for `a`, `a.1` and so on. */
export type TypedAnswers = (label: string) => string | undefined;

function judge(answer: Answer, typed: string, earlier: Earlier, question: Question): NumberJudgement {
  if (answer.kind === 'written' && answer.curve)
    return judgeCurve(answer.curve, answer.marks, typed, earlier);
  // A written answer may be on the paper script, so an empty box is no reason to give it 0.
  if (answer.kind === 'written') {
    return {
      verdict: 'unmarked',
      feedback: 'A written answer is marked by hand, against the model answer and rubric.',
    };
  }
  if (isBlank(typed)) return { verdict: 'blank', feedback: 'No answer was given.' };
  if (answer.kind === 'choice') return judgeChoice(answer, typed, earlier, question);
  const judgement = judgeFraction(answer, typed, (text) => judgeNumber(answer, text, earlier, question));
  // The feedback on a named mistake is in the course's terms already.
  if (judgement.mistake !== undefined) return judgement;
  return { ...judgement, feedback: inTerms(judgement.feedback, askedTerms(question.problem, answer.label)) };
}

function judgeInOrder(
  question: Question,
  typed: TypedAnswers,
  repeated: readonly Exact[],
  firstPass: readonly Judged[] = [],
): Judged[] {
  let earlier = earlierOf([], repeated);
  return answersOf(question).map((answer, index) => {
    // Refusing a repeated value changes only the answers that follow from a wrong one.
    const before = firstPass[index]?.judgement;
    const judgement =
      before && !before.origins ? before : judge(answer, typed(answer.label) ?? '', earlier, question);
    if (answer.kind === 'number') earlier = withAnswer(earlier, answer, judgement);
    return { answer, judgement };
  });
}

const isPartlyRight = (verdict: Verdict): verdict is 'imprecise' | 'method' =>
  verdict === 'imprecise' || verdict === 'method';

function creditFor({ verdict, credit, origins }: Judgement, credits: Credits): Exact {
  if (verdict === 'correct') return ONE;
  if (verdict === 'follow-through') return decimal(credits.followThrough);
  const share = isPartlyRight(verdict) ? decimal(credits[verdict] ?? METHOD_CREDIT) : (credit ?? ZERO);
  return share.mul(origins ? decimal(credits.followThrough) : ONE);
}

/**
 * Where follow-through earns less than rounding early does, an answer that is both gets the better credit.
 * Otherwise writing down a rounded step would cost more than leaving its box empty.
 */
function atBestCredit(
  { answer, judgement }: Judged,
  typed: TypedAnswers,
  question: Question,
  credits: Credits,
): Judged {
  if (!judgement.origins || decimal(credits.followThrough).equals(ONE)) return { answer, judgement };
  const alone = judge(answer, typed(answer.label) ?? '', earlierOf([], []), question);
  const isBetter =
    (isPartlyRight(alone.verdict) || answer.kind === 'written') &&
    creditFor(alone, credits).gt(creditFor(judgement, credits));
  return { answer, judgement: isBetter ? alone : judgement };
}

/** "Your method is right" needs more said, where it does not earn the marks. */
function feedbackFor({ feedback, origins }: Judgement, credits: Credits): string {
  const share = origins && decimal(credits.followThrough);
  if (!share || share.equals(ONE)) return feedback;
  return `${feedback} This paper gives ${shareOfMarks(share)} for an answer that carries on an earlier error.`;
}

function wordsFor(judgement: Judgement, credits: Credits): Pick<Mark, 'feedback' | 'remark'> {
  const words = feedbackFor(judgement, credits).trim();
  if (!judgement.needsVerdict) return { feedback: words, remark: undefined };
  const opening = judgement.verdict === 'correct' ? 'Correct.' : 'That is not right.';
  return { feedback: words ? `${opening} ${words}` : opening, remark: words };
}

/** Marks every answer of a question, in order. */
export function markQuestion(
  question: Question,
  typed: TypedAnswers,
  credits: Credits = USUAL_CREDITS,
): Mark[] {
  // Which values are wrong is known only once the question is marked. Few scripts need the second pass.
  const firstPass = judgeInOrder(question, typed, []);
  const repeated = repeatedValues(firstPass);
  const finalPass = repeated.length > 0 ? judgeInOrder(question, typed, repeated, firstPass) : firstPass;
  const judged = finalPass.map((each) => atBestCredit(each, typed, question, credits));
  const scored = judged.map(({ answer, judgement }) => ({
    answer,
    judgement,
    marks: answer.marks.mul(creditFor(judgement, credits)),
  }));
  const doubt = doubtOf(
    scored.filter(({ marks }) => !isZero(marks)),
    judged,
  );
  return scored.map(({ answer, judgement, marks }) => ({
    label: answer.label,
    given: typed(answer.label) ?? '',
    expected:
      answer.kind === 'written' && answer.curve && judgement.verdict !== 'unmarked'
        ? curveKey(answer.curve)
        : keyOf(answer),
    verdict: judgement.verdict,
    mistake: judgement.mistake,
    marks,
    outOf: answer.marks,
    ...wordsFor(judgement, credits),
    read: judgement.read,
    doubt: isZero(marks) ? undefined : doubt,
  }));
}
