import { InputError } from '../../core/message/input-error.js';
import { quoted } from '../../core/message/phrase.js';
import { HUNDRED } from '../../core/number/exact.js';
import { readAdjustment } from '../adjustments.js';
import type { Adjustment } from '../graded.js';
import { type Deadline, readDeadline } from './deadline.js';

/** As the instructor typed them. */
export interface LateRules {
  readonly due?: string;
  /** For each day begun: `10%` or `2 marks`. */
  readonly latePenalty?: string;
}

export function penaltyIn(text: string): Adjustment {
  const [, amount, unit] = /^-? ?([\d.,]+) ?(%|marks?)$/i.exec(text.trim()) ?? [];
  const penalty = readAdjustment(`-${amount}${unit === '%' ? unit : ''}`, '');
  if (penalty && !(penalty.isPercentage && penalty.amount.abs().gt(HUNDRED))) return penalty;
  throw new InputError(
    `--late-penalty ${quoted(text)}: give what each day costs, as 10% or "2 marks"; or none`,
  );
}

export function deadlineIn(text: string): Deadline {
  const deadline = readDeadline(text);
  if ('fault' in deadline) throw new InputError(`--due ${quoted(text)} ${deadline.fault}`);
  return deadline;
}

export function checkLateRules({ due, latePenalty }: LateRules): void {
  if (due !== undefined) deadlineIn(due);
  if (latePenalty === undefined) return;
  penaltyIn(latePenalty);
  if (due === undefined)
    throw new InputError('--late-penalty needs a deadline; add --due "2026-11-02 17:00"');
}
