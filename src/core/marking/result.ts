import { type Exact, sumOf } from '../number/exact.js';
import { toShortText } from '../number/format.js';
import type { Mark, Verdict } from './mark.js';

interface AnswerResult {
  readonly label: string;
  readonly given: string;
  readonly expected: string;
  /** Later releases may add verdicts. */
  readonly verdict: Verdict;
  /** Later releases may add mistake ids. */
  readonly mistake?: string;
  readonly marks: number;
  readonly outOf: number;
  readonly feedback: string;
  /** For the instructor: why these marks, which stand, may not have been earned. */
  readonly doubt?: string;
}

/** Marks as plain data. The totals are added exactly, and only then made numbers. */
export interface Result {
  readonly marks: number;
  readonly outOf: number;
  readonly answers: readonly AnswerResult[];
}

export const totalOf = (marks: readonly Mark[]): Exact => sumOf(marks.map((mark) => mark.marks));
export const outOf = (marks: readonly Mark[]): Exact => sumOf(marks.map((mark) => mark.outOf));

/** Marks for people to read: `2`, `0.5`, `0.17`. */
export function marksText(marks: Exact): string {
  return toShortText(marks, 2);
}

function answerResult(mark: Mark): AnswerResult {
  const { label, given, expected, verdict, mistake, feedback, doubt } = mark;
  const marks = mark.marks.valueOf();
  const outOf = mark.outOf.valueOf();
  return {
    label,
    given,
    expected,
    verdict,
    ...(mistake !== undefined && { mistake }),
    marks,
    outOf,
    feedback,
    ...(doubt !== undefined && { doubt }),
  };
}

export function resultOf(marks: readonly Mark[]): Result {
  return {
    marks: totalOf(marks).valueOf(),
    outOf: outOf(marks).valueOf(),
    answers: marks.map(answerResult),
  };
}
