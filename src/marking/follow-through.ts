import { listed } from '../message/phrase.js';
import { type Exact, fromUnits, HALF, isCount, ONE, ZERO } from '../number/exact.js';
import type { NumberAnswer } from '../question/question.js';
import { type Band, inBand, MOST_UNITS, redoneBandOf } from '../working/band.js';
import type { Identify } from '../working/identity.js';
import { type OwnAnswer, redo, type Redone } from '../working/redo.js';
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
  readonly identify: Identify;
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
  const spread = mayBeRounded ? fromUnits(1n, answer.precision.places).mul(HALF) : undefined;
  return { label: answer.label, working: answer.working, value, spread, isRight };
}

function judgementFrom(used: readonly EarlierAnswer[]): Judgement {
  const wrong = used.filter((answer) => !answer.isRight);
  const labels = [...new Set((wrong.length > 0 ? wrong : used).map(({ label }) => `(${label})`))].sort();
  const yours = `your ${labels.length > 1 ? 'answers' : 'answer'} to ${listed(labels, 'and')}`;
  return wrong.length > 0
    ? {
        verdict: 'follow-through',
        feedback: `Your method is right: this follows from ${yours}. Mend that, and this comes right too.`,
      }
    : { verdict: 'correct', feedback: `Correct, working from ${yours}.` };
}

/** The best that any reading of the script earns, if `fits` accepts the working as it is then redone. */
export function judgeRedone(
  working: Working,
  { answers, identify }: Earlier,
  fits: (redone: Redone<EarlierAnswer>) => boolean,
): Judgement | undefined {
  const right = answers.filter((answer) => answer.isRight);
  for (const some of right.length < answers.length ? [right, answers] : [right]) {
    for (const redone of redo(working, some, identify)) if (fits(redone)) return judgementFrom(redone.used);
  }
  return undefined;
}

/** The band of a redone working, unless the typed value is too far off for it to be worth working out. */
export function bandNear(answer: NumberAnswer, working: Working, typed: Exact): Band | undefined {
  const { precision } = answer;
  if (!working.value) return undefined;
  const isFar = typed
    .sub(working.value)
    .abs()
    .gt(fromUnits(MOST_UNITS + 1n, precision.places));
  return isFar && !precision.tolerance ? undefined : redoneBandOf(working, working.value, precision);
}

export function followNumber(answer: NumberAnswer, typed: Exact, earlier: Earlier): Judgement | undefined {
  return judgeRedone(answer.working, earlier, ({ working, used }) => {
    const band = bandNear(answer, working, typed);
    if (!band || !inBand(band, typed)) return false;
    if (used.every((each) => each.isRight)) return true;
    // These can be written down without doing the working, so they show no method.
    const giveaways = [ZERO, ONE, ...used.map((each) => each.value)];
    return isPossible(answer, band.key) && !giveaways.some((value) => inBand(band, value));
  });
}
