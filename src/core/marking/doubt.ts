import { type Exact, exact, greatest, ZERO } from '../number/exact.js';
import { NEAR_COUNT, NEAR_SHARE } from '../policy.js';
import type { NumberAnswer } from '../question/question.js';
import { bracketed } from './follow-through.js';
import { isRight } from './judge-value.js';
import type { Judged } from './mark.js';

function isNearRight({ value: right, form }: NumberAnswer, value: Exact): boolean {
  const miscount = form === 'count' ? exact(NEAR_COUNT) : ZERO;
  return value
    .sub(right)
    .abs()
    .lte(greatest(right.abs().mul(NEAR_SHARE), miscount));
}

/** Whether nothing shows that a wrong answer came from the student's sheet at all. */
function isUnexplained({ answer, judgement }: Judged, all: readonly Judged[]): boolean {
  const { value, verdict, mistake } = judgement;
  if (answer.kind !== 'number' || !value || verdict !== 'incorrect' || mistake !== undefined) return false;
  // A table that was filled in the wrong way round holds the right numbers.
  const isMisplaced = all.some(
    ({ answer: other }) =>
      other.kind === 'number' && other.label[0] === answer.label[0] && isRight(other, value),
  );
  return !isMisplaced && !isNearRight(answer, value);
}

/**
 * Why the instructor should look at a question, if all its marks follow from answers that could have been made
 * up. `earning` are those of its answers that have marks.
 */
export function doubtOf(earning: readonly Judged[], all: readonly Judged[]): string | undefined {
  if (earning.length === 0 || earning.some(({ judgement }) => !judgement.origins)) return undefined;
  const unexplained = all.filter((each) => isUnexplained(each, all)).map(({ answer }) => answer.label);
  const sources = earning.map(({ judgement }) =>
    unexplained.filter((each) => judgement.origins?.includes(each)),
  );
  if (sources.some((labels) => labels.length === 0)) return undefined;
  const labels = [...new Set(sources.flat())];
  const which =
    labels.length > 1 ? 'which fit no named mistake and are' : 'which fits no named mistake and is';
  return `This question's only marks follow from ${bracketed(labels)}, ${which} not near right.`;
}
