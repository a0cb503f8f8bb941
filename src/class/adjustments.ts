import { outOf, totalOf } from '../core/marking/result.js';
import {
  type Exact,
  greatest,
  HUNDRED,
  isZero,
  least,
  parseDecimal,
  sumOf,
  ZERO,
} from '../core/number/exact.js';
import { marksByQuestion } from './best-questions.js';
import type { Adjustment, Script, ScriptMark } from './marked.js';

/** The label of a whole script, in overrides.csv and in the list of changes. */
export const TOTAL = 'total';

/** Reads `-2`, `-10%` or `+1`. Without its sign, a number might be meant as the total itself. */
export function readAdjustment(typed: string, note: string): Adjustment | undefined {
  const [, sign, digits = '', percent] = /^([-+−–]) ?(\d*[.,]?\d+) ?(%?)$/.exec(typed.trim()) ?? [];
  const size = parseDecimal(digits.replace(',', '.'));
  return size && { amount: sign === '+' ? size : ZERO.sub(size), isPercentage: percent === '%', note };
}

/** The answers in the questions that count, which is all of them unless the paper has `answer-any`. */
export const countedMarks = ({ marks }: Pick<Script, 'marks'>): ScriptMark[] =>
  marks.filter(({ leftOut }) => !leftOut);

/** What a script is out of. */
export const scriptMaximum = (script: Script): Exact => outOf(countedMarks(script));

/** The most that a script could have been out of, whichever questions it chose and whatever is void for it alone. */
export function paperMaximum(script: Script): Exact {
  const sizes = Array.from(marksByQuestion(script.marks).values(), (marks) =>
    sumOf(marks.map((mark) => mark.othersOutOf ?? mark.outOf)),
  );
  const counted = marksByQuestion(countedMarks(script)).size;
  return sumOf(sizes.sort((a, b) => b.sub(a).valueOf()).slice(0, counted));
}

/**
 * What an adjustment comes to. A percentage is of the marks earned, before any other adjustment. Marks are those of the
 * whole paper, so that they are the same for everyone once a script that is out of less has been scaled up.
 */
export function adjustmentMarks({ amount, isPercentage }: Adjustment, script: Script): Exact {
  if (isPercentage) return totalOf(countedMarks(script)).mul(amount).div(HUNDRED);
  const available = scriptMaximum(script);
  return isZero(available) ? ZERO : amount.mul(available).div(paperMaximum(script));
}

/** The total that counts: with any adjustments, but from 0 to the marks available. */
export function scriptTotal(script: Script): Exact {
  const { adjustments } = script;
  const earned = totalOf(countedMarks(script));
  if (!adjustments) return earned;
  const adjusted = earned.add(sumOf(adjustments.map((each) => adjustmentMarks(each, script))));
  return greatest(ZERO, least(adjusted, scriptMaximum(script)));
}
