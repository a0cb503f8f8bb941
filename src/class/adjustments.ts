import { outOf, totalOf } from '../core/marking/result.js';
import { type Exact, greatest, HUNDRED, least, parseDecimal, sumOf, ZERO } from '../core/number/exact.js';
import type { Adjustment, Script, ScriptMark } from './marked.js';

/** The label of a whole script, in overrides.csv and in the list of changes. */
export const TOTAL = 'total';

/** Reads `-2`, `-10%` or `+1`. Without its sign, a number might be meant as the total itself. */
export function readAdjustment(typed: string, note: string): Adjustment | undefined {
  const [, sign, digits = '', percent] = /^([-+−–]) ?(\d*[.,]?\d+) ?(%?)$/.exec(typed.trim()) ?? [];
  const size = parseDecimal(digits.replace(',', '.'));
  return size && { amount: sign === '+' ? size : ZERO.sub(size), isPercentage: percent === '%', note };
}

/** What an adjustment comes to. A percentage is of the marks earned, before any other adjustment. */
export function adjustmentMarks({ amount, isPercentage }: Adjustment, earned: Exact): Exact {
  return isPercentage ? earned.mul(amount).div(HUNDRED) : amount;
}

/** The answers in the questions that count, which is all of them unless the paper has `answer-any`. */
export const countedMarks = ({ marks }: Pick<Script, 'marks'>): ScriptMark[] =>
  marks.filter(({ leftOut }) => !leftOut);

/** What a script is out of. */
export const scriptMaximum = (script: Script): Exact => outOf(countedMarks(script));

/** The total that counts: with any adjustments, but from 0 to the marks available. */
export function scriptTotal(script: Script): Exact {
  const { adjustments } = script;
  const earned = totalOf(countedMarks(script));
  if (!adjustments) return earned;
  const adjusted = earned.add(sumOf(adjustments.map((each) => adjustmentMarks(each, earned))));
  return greatest(ZERO, least(adjusted, scriptMaximum(script)));
}
