import type { Exact } from '../number/exact.js';
import { FileError } from '../problem/source.js';
import { unroundedInFormOf } from '../question/key.js';
import type { NumberAnswer } from '../question/question.js';
import { isTrue } from '../working/logic.js';
import { literal } from '../working/step.js';
import type { Working } from '../working/working.js';
import { diagnose, generalAdvice } from './diagnose.js';
import { type Earlier, followJudgement, followNumber } from './follow-through.js';
import { isProportion } from '../working/is-proportion.js';
import { imprecision, isRight } from './judge-value.js';
import type { Judgement, Verdict } from './mark.js';
import { type Reading, readNumber, readWorking } from './read-number.js';

export interface NumberJudgement extends Judgement {
  /** The reading that was marked. */
  readonly value?: Exact;
}

const CORRECT: Judgement = { verdict: 'correct', feedback: 'Correct.' };
const MISCOPIED: Judgement = {
  verdict: 'imprecise',
  feedback:
    'Your working is right, but the result that you wrote is not what it comes to. Work it out again, and copy the result with care.',
};
const BEST_FIRST: readonly Verdict[] = ['correct', 'follow-through', 'imprecise', 'incorrect'];

/** A response that the condition cannot even be worked out for, such as a negative rank, does not meet it. */
export function acceptance(accept: (response: Exact) => Working, typed: Exact): Working {
  try {
    return accept(typed);
  } catch (error) {
    if (error instanceof FileError) return literal(0);
    throw error;
  }
}

function judgeReading(answer: NumberAnswer, typed: Exact, earlier: Earlier): Judgement | undefined {
  if (answer.accept) {
    const truth = acceptance(answer.accept, typed);
    if (isTrue(truth)) return CORRECT;
    return followJudgement(truth, earlier) ?? diagnose(answer, typed, earlier);
  }
  const followed = followNumber(answer, typed, earlier);
  if (followed) return followed;
  const feedback = imprecision(answer, typed);
  return feedback ? { verdict: 'imprecise', feedback } : diagnose(answer, typed, earlier);
}

/** Whether the working typed before a result would have earned the marks by itself. */
function isSoundWorking(answer: NumberAnswer, working: readonly Reading[], earlier: Earlier): boolean {
  return working.some(({ value }) => {
    if (!answer.accept && isRight(answer, value)) return true;
    const verdict = judgeReading(answer, value, earlier)?.verdict;
    return verdict === 'correct' || verdict === 'follow-through';
  });
}

function withReading(
  judgement: Judgement,
  { value, takenAs }: Reading,
  answer: NumberAnswer,
): NumberJudgement {
  const read = unroundedInFormOf(answer, value);
  const wanted = takenAs === 'percentage' ? 'a decimal' : 'a percentage';
  const note = takenAs ? ` Your answer was read as a ${takenAs}; the question asks for ${wanted}.` : '';
  const { verdict, feedback, mistake, credit } = judgement;
  return { verdict, feedback: feedback + note, mistake, credit, read, value };
}

export function judgeNumber(answer: NumberAnswer, typed: string, earlier: Earlier): NumberJudgement {
  const { form, unit, working } = answer;
  const expected = { form, unit, isProportion: isProportion(working) };
  const readings = readNumber(typed, expected);
  if ('reason' in readings) return { verdict: 'unreadable', feedback: readings.reason };
  const right = answer.accept ? undefined : readings.find(({ value }) => isRight(answer, value));
  if (right) return withReading(CORRECT, right, answer);

  // Of readings that are equally wrong, the one nearest the truth is the one that was meant.
  const distance = ({ value }: Reading): Exact => value.sub(answer.value).abs();
  const judged = readings
    .toSorted((a, b) => distance(a).compare(distance(b)))
    .map((reading) => ({ reading, judgement: judgeReading(answer, reading.value, earlier) }));
  const rank = (judgement?: Judgement): number =>
    judgement ? BEST_FIRST.indexOf(judgement.verdict) : BEST_FIRST.length;
  const { reading, judgement } = judged.reduce((a, b) => (rank(b.judgement) < rank(a.judgement) ? b : a));
  const isWrong = !judgement || judgement.verdict === 'incorrect';
  if (isWrong && isSoundWorking(answer, readWorking(typed, expected), earlier))
    return withReading(MISCOPIED, reading, answer);
  return withReading(judgement ?? { verdict: 'incorrect', feedback: generalAdvice(answer) }, reading, answer);
}
