import { type Exact, fromUnits, HALF, isCount } from '../number/exact.js';
import type { NumberAnswer } from '../question/question.js';
import { placesFor } from '../tolerance/precision.js';
import type { OwnAnswer } from '../working/own-answers.js';
import { type Redo, redoWith } from '../working/redo.js';
import { inRange, rangeOf } from '../working/step.js';
import type { NumberJudgement } from './mark.js';

/** Why nothing follows from, or to, a wrong value. */
export type FollowThroughBar = 'impossible' | 'repeated';

export interface EarlierAnswer extends OwnAnswer {
  readonly label: string;
  readonly answer: NumberAnswer;
  /** The answers that the student had written by then. */
  readonly before: readonly EarlierAnswer[];
  readonly isRight: boolean;
  /** The labels of the answers that must be mended to put it right: its own, unless it simply follows from others. */
  readonly origins: readonly string[];
  /** The id of the named mistake that it was charged for. */
  readonly mistake: string | undefined;
  readonly refusal: FollowThroughBar | undefined;
  /** Where `followUnaskedValue` remembers what would explain it, since many later answers ask. */
  explanations?: (quantity: number) => readonly OwnAnswer[];
}

/** The student's earlier numbers in this question. */
export interface Earlier {
  readonly answers: readonly EarlierAnswer[];
  /** The wrong values that fill too many of the question's boxes. */
  readonly repeated: readonly Exact[];
  /** Redoes a working with every earlier answer that may be carried forward. */
  readonly redo: Redo<EarlierAnswer>;
  /** Redoes it with the right answers alone. Undefined if no wrong one may be carried, when `redo` does just that. */
  readonly redoWithRight: Redo<EarlierAnswer> | undefined;
  /** Redoes it with the refused answers too. That earns nothing, but explains an answer. */
  readonly redoWithAll: Redo<EarlierAnswer>;
}

export function earlierOf(answers: readonly EarlierAnswer[], repeated: readonly Exact[]): Earlier {
  const carried = answers.filter((answer) => !answer.refusal);
  const right = answers.filter((answer) => answer.isRight);
  const redo = redoWith(carried);
  return {
    answers,
    repeated,
    redo,
    redoWithRight: right.length < carried.length ? redoWith(right) : undefined,
    redoWithAll: carried.length < answers.length ? redoWith(answers) : redo,
  };
}

export const isRepeated = (value: Exact, { repeated }: Earlier): boolean =>
  repeated.some((each) => each.equals(value));

/** Why nothing may follow from this wrong value, or to it. A negative count is impossible, as is a precision of 150. */
export function refusalOf(
  answer: NumberAnswer,
  value: Exact,
  earlier: Earlier,
): FollowThroughBar | undefined {
  const isPossible = inRange(rangeOf(answer.working), value) && (answer.form !== 'count' || isCount(value));
  if (!isPossible) return 'impossible';
  return isRepeated(value, earlier) ? 'repeated' : undefined;
}

/** The earlier answers, and after them this one. */
export function withAnswer(earlier: Earlier, answer: NumberAnswer, judgement: NumberJudgement): Earlier {
  const { value, verdict, origins, mistake } = judgement;
  if (!value) return earlier;
  const { label, working, form, precision } = answer;
  const isRight = verdict === 'correct';
  const mayBeRounded = !isRight && form !== 'count';
  const carried: EarlierAnswer = {
    label,
    answer,
    before: earlier.answers,
    working,
    value,
    spread: mayBeRounded ? fromUnits(1, placesFor(precision, value)).mul(HALF) : undefined,
    isRight,
    origins: verdict === 'follow-through' && origins ? origins : [...(origins ?? []), label],
    mistake,
    refusal: isRight ? undefined : refusalOf(answer, value, earlier),
  };
  return earlierOf([...earlier.answers, carried], earlier.repeated);
}
