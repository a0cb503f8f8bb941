import type { Exact } from '../number/exact.js';
import { round } from '../number/round.js';
import type { ChoiceAnswer, NumberAnswer } from '../question/question.js';
import { isComparison } from '../working/logic.js';
import type { Working } from '../working/working.js';

/** Whether a choice turns on a difference that the answers, rounded as asked, do not show: 0.976 and 0.980 at two places. */
export function isBlurred(choice: ChoiceAnswer, numbers: readonly NumberAnswer[]): boolean {
  const asWritten = (value: Exact): Exact => {
    const answer = numbers.find((each) => each.value.equals(value));
    return answer ? round(value, answer.precision.places) : value;
  };
  function changes(truth: Working): boolean {
    if (truth.kind !== 'operation') return false;
    const [a, b] = truth.operands.map((operand) => operand.value);
    const isCompared = a && b && isComparison(truth.operator.key ?? '');
    if (isCompared && Math.sign(a.compare(b)) !== Math.sign(asWritten(a).compare(asWritten(b)))) return true;
    return truth.operands.some(changes);
  }
  return choice.options.some((option) => changes(option.truth));
}
