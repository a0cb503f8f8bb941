import type { Exact } from '../number/exact.js';
import { FileError } from '../problem/source.js';
import { unroundedInFormOf } from '../question/key.js';
import type { NumberAnswer } from '../question/question.js';
import { isOnScaleOfProportion } from '../working/is-proportion.js';
import { isTrue } from '../working/logic.js';
import { literal } from '../working/step.js';
import type { Working } from '../working/working.js';
import { diagnose, generalAdvice, repeatedSlip } from './diagnose.js';
import type { Earlier } from './earlier.js';
import {
  followedButRefused,
  followedButMisrounded,
  followJudgement,
  followNumber,
  likeliestRedoing,
} from './follow-through.js';
import {
  fewestPlaces,
  imprecision,
  isRight,
  isRoundedEarly,
  misrounding,
  roundedEarlyAdvice,
} from './judge-value.js';
import type { Judgement, NumberJudgement, Verdict } from './mark.js';
import { repeatedMiscount } from './repeated-miscount.js';
import { mayBeRange, RANGE, type Meaning, readNumber, readWorking } from './read-number.js';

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

/** Judges a value that is not the right one, but may still come of sound work or meet the part's condition. */
function judgeMethod(answer: NumberAnswer, typed: Exact, earlier: Earlier): Judgement | undefined {
  if (!answer.accept) {
    return (
      followNumber(answer, typed, earlier) ??
      repeatedSlip(answer, typed, earlier) ??
      repeatedMiscount(answer, typed, earlier)
    );
  }
  const truth = acceptance(answer.accept, typed);
  return isTrue(truth) ? CORRECT : followJudgement(truth, earlier);
}

/** Mistakes are looked for before early rounding, which reaches so many values that it would excuse some. */
function judgeWrong(answer: NumberAnswer, meaning: Meaning, earlier: Earlier): Judgement | undefined {
  const typed = meaning.value;
  const feedback = imprecision(answer, typed, fewestPlaces(answer.value, meaning));
  if (feedback) return { verdict: 'imprecise', feedback };

  const redone = likeliestRedoing(answer, typed, earlier);
  const own = redone?.working.value;
  const advice = own && misrounding(answer, own, typed, fewestPlaces(own, meaning));
  if (advice) return followedButMisrounded(redone, advice);

  const explained = followedButRefused(answer, typed, earlier) ?? diagnose(answer, meaning, earlier);
  if (explained) return explained;

  if (isRoundedEarly(answer, answer.working, meaning))
    return { verdict: 'imprecise', feedback: roundedEarlyAdvice(answer) };
  const isEarly = redone && isRoundedEarly(answer, redone.working, meaning);
  return isEarly ? followedButMisrounded(redone, roundedEarlyAdvice(answer)) : undefined;
}

function judgeMeaning(answer: NumberAnswer, meaning: Meaning, earlier: Earlier): Judgement | undefined {
  const sound = judgeMethod(answer, meaning.value, earlier);
  if (sound) return sound;
  return answer.accept ? diagnose(answer, meaning, earlier) : judgeWrong(answer, meaning, earlier);
}

/** For a wrong result after working that would have earned the marks by itself. */
function miscopied(
  answer: NumberAnswer,
  working: readonly Meaning[],
  earlier: Earlier,
): Judgement | undefined {
  for (const { value } of working) {
    const sound = !answer.accept && isRight(answer, value) ? CORRECT : judgeMethod(answer, value, earlier);
    if (sound && sound.verdict !== 'incorrect') return { ...MISCOPIED, origins: sound.origins };
  }
  return undefined;
}

function withMeaning(
  judgement: Judgement,
  { value, takenAs }: Meaning,
  answer: NumberAnswer,
): NumberJudgement {
  const read = unroundedInFormOf(answer, value);
  const wanted = takenAs === 'percentage' ? 'a decimal' : 'a percentage';
  const note = takenAs ? ` Your answer was read as a ${takenAs}; the question asks for ${wanted}.` : '';
  const { verdict, feedback, mistake, credit, origins } = judgement;
  return { verdict, feedback: feedback + note, mistake, credit, origins, read, value };
}

export function judgeNumber(answer: NumberAnswer, typed: string, earlier: Earlier): NumberJudgement {
  const { form, unit, working } = answer;
  const expected = { form, unit, isProportion: isOnScaleOfProportion(working) };
  const meanings = readNumber(typed, expected);
  if ('reason' in meanings) return { verdict: 'unreadable', feedback: meanings.reason };
  const right = answer.accept ? undefined : meanings.find(({ value }) => isRight(answer, value));
  if (right) return withMeaning(CORRECT, right, answer);

  // Of meanings that are equally wrong, the one nearest the truth is the one that was meant.
  const distance = ({ value }: Meaning): Exact => value.sub(answer.value).abs();
  const judged = meanings
    .toSorted((a, b) => distance(a).compare(distance(b)))
    .map((meaning) => ({ meaning, judgement: judgeMeaning(answer, meaning, earlier) }));
  const rank = (judgement?: Judgement): number =>
    judgement ? BEST_FIRST.indexOf(judgement.verdict) : BEST_FIRST.length;
  const { meaning, judgement } = judged.reduce((a, b) => (rank(b.judgement) < rank(a.judgement) ? b : a));
  if (!judgement && mayBeRange(typed)) return { verdict: 'unreadable', feedback: RANGE.reason };
  const isWrong = !judgement || judgement.verdict === 'incorrect';
  const final = (isWrong && miscopied(answer, readWorking(typed, expected), earlier)) || judgement;
  return withMeaning(final ?? { verdict: 'incorrect', feedback: generalAdvice(answer) }, meaning, answer);
}
