import { ONE } from '../number/exact.js';
import { operate } from '../working/arithmetic.js';
import { bodyOf } from '../working/step.js';
import type { Working } from '../working/working.js';
import { isLeaf } from './line.js';

/** The x of 1 − x. */
function takenFromOne(node: Working): Working | undefined {
  if (node.kind !== 'operation' || node.operator.name !== 'subtract') return undefined;
  const [whole, part] = node.operands;
  return whole?.kind === 'literal' && whole.value?.equals(ONE) ? part : undefined;
}

/**
 * A line's arithmetic with x in place of 1 − (1 − x), so that a rate is not turned into its complement only to be
 * turned back. A complement that the reader already has, as an earlier answer, is used as it stands.
 */
export function withoutDoubleComplements(node: Working, isKnown: (node: Working) => boolean): Working {
  if (isLeaf(node) || node.kind !== 'operation') return node;
  const complement = takenFromOne(node);
  const rate = complement && !isKnown(complement) && takenFromOne(bodyOf(complement));
  if (rate) return withoutDoubleComplements(rate, isKnown);
  const operands = node.operands.map((operand) => withoutDoubleComplements(operand, isKnown));
  return operands.every((operand, i) => operand === node.operands[i])
    ? node
    : operate(node.operator, operands);
}
