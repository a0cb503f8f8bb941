import { listed } from '../message/phrase.js';
import { type Exact, fromUnits, HALF, isCount, ONE, ZERO } from '../number/exact.js';
import { toUnits } from '../number/round.js';
import type { NumberAnswer } from '../question/question.js';
import { type Band, bandOf, furthestFrom, inBand, redoneBandOf } from '../tolerance/band.js';
import { placesFor } from '../tolerance/precision.js';
import { isTrue } from '../working/logic.js';
import type { OwnAnswer } from '../working/place.js';
import { type Redo, type Redone, redoWith } from '../working/redo.js';
import { inRange, rangeOf } from '../working/step.js';
import type { Working } from '../working/working.js';
import type { Judgement } from './mark.js';

export interface EarlierAnswer extends OwnAnswer {
  readonly label: string;
  readonly isRight: boolean;
}

/** The student's earlier answers to this question that may be carried forward. */
export interface Earlier {
  readonly answers: readonly EarlierAnswer[];
  readonly redo: Redo<EarlierAnswer>;
  /** With the right ones alone; undefined if they are all right. */
  readonly redoRight: Redo<EarlierAnswer> | undefined;
}

export function earlierOf(answers: readonly EarlierAnswer[]): Earlier {
  const right = answers.filter((answer) => answer.isRight);
  return {
    answers,
    redo: redoWith(answers),
    redoRight: right.length < answers.length ? redoWith(right) : undefined,
  };
}

function isPossible(answer: NumberAnswer, value: Exact): boolean {
  return inRange(rangeOf(answer.working), value) && (answer.form !== 'count' || isCount(value));
}

/** Nothing follows from an impossible answer: a negative count, or a precision of 150. */
export function carriedForward(
  answer: NumberAnswer,
  value: Exact,
  isRight: boolean,
): EarlierAnswer | undefined {
  if (!isRight && !isPossible(answer, value)) return undefined;
  const mayBeRounded = !isRight && answer.form !== 'count';
  const spread = mayBeRounded ? fromUnits(1, placesFor(answer.precision, value)).mul(HALF) : undefined;
  return { label: answer.label, working: answer.working, value, spread, isRight };
}

function judgementFrom(used: readonly EarlierAnswer[]): Judgement {
  const wrong = used.filter((answer) => !answer.isRight);
  const labels = [...new Set((wrong.length > 0 ? wrong : used).map(({ label }) => `(${label})`))].sort();
  const yours = `your ${labels.length > 1 ? 'answers' : 'answer'} to ${listed(labels, 'and')}`;
  return wrong.length > 0
    ? {
        verdict: 'follow-through',
        feedback: `Your method is right: this follows from ${yours}. Mend ${labels.length > 1 ? 'those' : 'that'}, and this comes right too.`,
      }
    : { verdict: 'correct', feedback: `Correct, working from ${yours}.` };
}

/** The best that any reading of the script earns, if `fits` accepts the working as it is then redone. */
function judgeRedone(
  working: Working,
  { redoRight, redo }: Earlier,
  isJudgement: boolean,
  fits: (redone: Redone<EarlierAnswer>) => boolean,
): Judgement | undefined {
  for (const readingsOf of redoRight ? [redoRight, redo] : [redo]) {
    for (const redone of readingsOf(working, isJudgement))
      if (fits(redone)) return judgementFrom(redone.used);
  }
  return undefined;
}

/** The band of a redone working, unless the typed value is too far off for it to be worth working out. */
export function bandNear(answer: NumberAnswer, working: Working, typed: Exact): Band | undefined {
  const { precision } = answer;
  if (!working.value) return undefined;
  const places = placesFor(precision, working.value);
  const isFar = typed
    .sub(working.value)
    .abs()
    .gt(furthestFrom(working.value, places).add(fromUnits(1, places)));
  return isFar && !precision.tolerance ? undefined : redoneBandOf(working, working.value, precision);
}

/** Whether a typed value is what a redone or mistaken working gives. Most that are, are its very key. */
export function fitsRedone(answer: NumberAnswer, working: Working, typed: Exact): boolean {
  if (!working.value) return false;
  const places = placesFor(answer.precision, working.value);
  if (!answer.precision.tolerance && toUnits(typed, places) === toUnits(working.value, places)) return true;
  const band = bandNear(answer, working, typed);
  return band !== undefined && inBand(band, typed);
}

const SMALL_COUNT = 12;

/** What can be written down without doing the working, and so shows no method. */
function giveaways(answer: NumberAnswer, used: readonly EarlierAnswer[], earlier: Earlier): Exact[] {
  const putIn = used.map((each) => each.value);
  // In a table of a dozen cases, a count of 0 or 1 is as hard to come by as any other.
  if (answer.form === 'count') return answer.value.lte(SMALL_COUNT) ? putIn : [ZERO, ONE, ...putIn];
  // Fill a matrix with one number, and nearly every rate is a half.
  const isRepeat = (one: EarlierAnswer): boolean =>
    !one.isRight && earlier.answers.some((other) => other !== one && other.value.equals(one.value));
  return [ZERO, ONE, ...putIn, ...(used.some(isRepeat) ? [HALF] : [])];
}

export function followNumber(answer: NumberAnswer, typed: Exact, earlier: Earlier): Judgement | undefined {
  return judgeRedone(answer.working, earlier, false, ({ working, used }) => {
    if (!fitsRedone(answer, working, typed)) return false;
    if (used.every((each) => each.isRight)) return true;
    // The allowance for an answer used unrounded is for the student's benefit, so it does not count against them.
    const plain = bandOf(working, working.value ?? typed, answer.precision);
    const isGiveaway = (value: Exact): boolean => inBand(plain, value) || value.equals(typed);
    return isPossible(answer, plain.key) && !giveaways(answer, used, earlier).some(isGiveaway);
  });
}

/** Whether a condition that is false holds on the student's own numbers. */
export function followJudgement(truth: Working, earlier: Earlier): Judgement | undefined {
  // Answering 0 or 1 settles a comparison without any working.
  const answers = earlier.answers.filter(
    ({ isRight, value }) => isRight || !(value.equals(ZERO) || value.equals(ONE)),
  );
  return judgeRedone(truth, earlierOf(answers), true, ({ working }) => isTrue(working));
}
