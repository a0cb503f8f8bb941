import { isOdds } from '../metrics/confusion.js';
import { type Exact, isCount } from '../number/exact.js';
import { round } from '../number/round.js';
import { FileError } from '../problem/source.js';
import { unroundedInFormOf } from '../question/key.js';
import type { NumberAnswer, Question } from '../question/question.js';
import { senseOf } from '../question/sense.js';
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
  isCapped,
  isRight,
  isRoundedEarly,
  isRoundedSmall,
  roundedTooFarAdvice,
  misrounding,
  roundedEarlyAdvice,
} from './judge-value.js';
import type { Judgement, NumberJudgement, Verdict } from './mark.js';
import { miscopiedNumber } from './method.js';
import { mayBeRange, RANGE, type Meaning, readNumber, readWorking } from './read-number.js';
import { followUnaskedValue } from './unasked-value.js';

const CORRECT: Judgement = { verdict: 'correct', feedback: '', needsVerdict: true };
const MISCOPIED_RESULT: Judgement = {
  verdict: 'imprecise',
  feedback:
    'Your working is right, but the result that you wrote is not what it comes to. Work it out again, and copy the result with care.',
};
const CAPPED: Judgement = {
  verdict: 'incorrect',
  mistake: 'capped-limit',
  feedback: 'You stopped at 1. Give the value as the formula does, even where it goes past 1.',
};
const NO_COUNT: Judgement = { verdict: 'incorrect', feedback: 'A count must be a whole number, 0 or more.' };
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
function judgeSoundWork(answer: NumberAnswer, typed: Exact, earlier: Earlier): Judgement | undefined {
  if (!answer.accept) return followNumber(answer, typed, earlier) ?? repeatedSlip(answer, typed, earlier);
  if (answer.form === 'count' && !isCount(typed)) return NO_COUNT;
  const truth = acceptance(answer.accept, typed);
  return isTrue(truth) ? CORRECT : followJudgement(truth, earlier);
}

/** Mistakes are looked for before early rounding, which reaches so many values that it would excuse some. */
function judgeWrong(answer: NumberAnswer, meaning: Meaning, earlier: Earlier): Judgement | undefined {
  const typed = meaning.value;
  if (isCapped(answer, answer.value, typed)) return CAPPED;
  const feedback = imprecision(answer, typed, fewestPlaces(answer.value, meaning));
  if (feedback) return { verdict: 'imprecise', feedback };

  const redone = likeliestRedoing(answer, typed, earlier);
  const own = redone?.working.value;
  if (own && isCapped(answer, own, typed)) return CAPPED;
  const advice = own && misrounding(answer, own, typed, fewestPlaces(own, meaning));
  if (advice) return followedButMisrounded(redone, advice);

  const explained =
    followUnaskedValue(answer, typed, earlier) ??
    followedButRefused(answer, typed, earlier) ??
    diagnose(answer, meaning, earlier);
  if (explained) return explained;

  if (isRoundedSmall(answer, answer.value, meaning))
    return { verdict: 'imprecise', feedback: roundedTooFarAdvice(answer) };
  if (own && isRoundedSmall(answer, own, meaning))
    return followedButMisrounded(redone, roundedTooFarAdvice(answer));
  if (isRoundedEarly(answer, answer.working, meaning))
    return { verdict: 'imprecise', feedback: roundedEarlyAdvice(answer) };
  const isEarly = redone && isRoundedEarly(answer, redone.working, meaning);
  return isEarly ? followedButMisrounded(redone, roundedEarlyAdvice(answer)) : undefined;
}

function judgeMeaning(answer: NumberAnswer, meaning: Meaning, earlier: Earlier): Judgement | undefined {
  const sound = judgeSoundWork(answer, meaning.value, earlier);
  if (sound) return sound;
  return answer.accept ? diagnose(answer, meaning, earlier) : judgeWrong(answer, meaning, earlier);
}

/** For a wrong result after working that would have earned the marks by itself. */
function miscopiedResult(
  answer: NumberAnswer,
  working: readonly Meaning[],
  earlier: Earlier,
): Judgement | undefined {
  for (const { value } of working) {
    const sound = !answer.accept && isRight(answer, value) ? CORRECT : judgeSoundWork(answer, value, earlier);
    if (sound && sound.verdict !== 'incorrect') return { ...MISCOPIED_RESULT, origins: sound.origins };
  }
  return undefined;
}

/** The arithmetic that a meaning was typed as, or that was typed before it and comes to it. */
function arithmeticBehind(meaning: Meaning, working: readonly Meaning[]): Meaning {
  const { value, places } = meaning;
  if (places === undefined) return meaning;
  return working.find((each) => round(each.value, places).equals(value)) ?? meaning;
}

function withMeaning(
  judgement: Judgement,
  { value, takenAs }: Meaning,
  answer: NumberAnswer,
): NumberJudgement {
  const read = unroundedInFormOf(answer, value);
  const wanted = takenAs === 'percentage' ? 'a decimal' : 'a percentage';
  const note = takenAs ? ` Your answer was read as a ${takenAs}; the question asks for ${wanted}.` : '';
  const { verdict, needsVerdict, feedback, mistake, credit, origins } = judgement;
  return { verdict, needsVerdict, feedback: feedback + note, mistake, credit, origins, read, value };
}

export function judgeNumber(
  answer: NumberAnswer,
  typed: string,
  earlier: Earlier,
  question: Question,
): NumberJudgement {
  const { form, unit, working } = answer;
  // Filling in the prompt is slow, and a plain number has no need of it.
  const part = /[^\d.%-]/.test(typed) && question.parts.find(({ answers }) => answers.includes(answer));
  const sense = part ? senseOf(part, question) : undefined;
  const expected = { form, unit, sense, isProportion: isOnScaleOfProportion(working) && !isOdds(working) };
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
  const shown = isWrong ? readWorking(typed, expected) : [];
  const final =
    miscopiedResult(answer, shown, earlier) ??
    judgement ??
    (answer.accept
      ? undefined
      : miscopiedNumber(answer, arithmeticBehind(meaning, shown), earlier, question.scope));
  return withMeaning(final ?? generalAdvice(answer), meaning, answer);
}
