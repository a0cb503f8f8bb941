import { HUNDRED, least } from '../../core/number/exact.js';
import { readAdjustment } from '../adjustments.js';
import type { Adjustment } from '../marked.js';

/** What is taken off, never negative: marks, or a percentage of the marks earned. */
export type Penalty = Pick<Adjustment, 'amount' | 'isPercentage'>;

/** Reads what each day costs: `10%` or `2 marks`. */
export function readPenalty(text: string): Penalty | undefined {
  const [, digits, unit] = /^-? ?([\d.,]+) ?(%|marks?)$/i.exec(text.trim()) ?? [];
  const read = readAdjustment(`-${digits}${unit === '%' ? unit : ''}`, '');
  const daily = read && { amount: read.amount.abs(), isPercentage: read.isPercentage };
  return daily?.isPercentage && daily.amount.gt(HUNDRED) ? undefined : daily;
}

export function penaltyFor(days: number, { amount, isPercentage }: Penalty): Penalty {
  const whole = amount.mul(days);
  return { amount: isPercentage ? least(whole, HUNDRED) : whole, isPercentage };
}
