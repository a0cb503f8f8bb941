import { type Exact, isCount, isZero } from '../number/exact.js';
import { round } from '../number/round.js';
import { NEAR_COUNT } from '../policy.js';
import type { NumberAnswer } from '../question/question.js';
import { placesFor } from '../tolerance/precision.js';
import { bodyOf } from '../working/step.js';
import type { Working } from '../working/working.js';
import { refusalOf, type Earlier, type EarlierAnswer } from './earlier.js';
import type { Judgement } from './mark.js';

interface Share {
  readonly count: Exact;
  readonly total: Exact;
}

/** The two numbers of a working that is one count over another. */
function shareOf(working: Working): Share | undefined {
  const body = bodyOf(working);
  if (body.kind !== 'operation' || body.operator.name !== 'divide') return undefined;
  const [count, total] = body.operands.map(({ value }) => value);
  return count && total && isCount(count) && isCount(total) ? { count, total } : undefined;
}

/** The wrong total that gives an earlier answer, if that was a share of `total`: 0.857 for 6/6 is 6/7. */
function miscountBehind({ working, value, spread }: EarlierAnswer, total: Exact): Exact | undefined {
  const share = shareOf(working);
  if (!spread || isZero(value) || !share?.total.equals(total)) return undefined;
  const miscount = round(share.count.div(value), 0);
  if (miscount.lte(0) || miscount.equals(total) || miscount.sub(total).abs().gt(NEAR_COUNT)) return undefined;
  return share.count.div(miscount).sub(value).abs().lte(spread) ? miscount : undefined;
}

/**
 * A student who counts seven positives for six gets every recall wrong. No box asks for that total, but the first
 * wrong recall shows what they took it to be, so the later ones cost nothing more.
 */
export function repeatedMiscount(
  answer: NumberAnswer,
  typed: Exact,
  earlier: Earlier,
): Judgement | undefined {
  const share = shareOf(answer.working);
  if (!share) return undefined;
  for (const first of earlier.answers) {
    // A named mistake explains an answer better, and a wrong definition is charged each time.
    if (first.isRight || first.refusal || first.mistake !== undefined) continue;
    const miscount = miscountBehind(first, share.total);
    const value = miscount && share.count.div(miscount);
    if (!value || !round(value, placesFor(answer.precision, value)).equals(typed)) continue;
    if (refusalOf(answer, typed, earlier)) return undefined;
    const feedback = `This divides by the same wrong total as (${first.label}), which is charged only there. Count that total again, and mend both.`;
    return { verdict: 'follow-through', feedback, origins: [...first.origins, answer.label] };
  }
  return undefined;
}
