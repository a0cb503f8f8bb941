import { isWhole, ONE } from '../number/exact.js';
import { bodyOf, branchTaken, rangeOf } from './step.js';
import type { Working } from './working.js';

/** Whether a quantity is a share of something, so that 66.7 can only mean 66.7%. Half an hour is not. */
export function isProportion(node: Working): boolean {
  const range = rangeOf(node);
  if (range) return range.high?.equals(ONE) ?? false;
  if (!node.value || node.value.abs().gt(ONE)) return false;
  if (node.kind === 'step') return isProportion(node.body);
  if (node.kind !== 'operation') return node.kind === 'given' && !isWhole(node.value);
  const { operator, operands } = node;
  if (operator.name === 'if') return isProportion(branchTaken(operands));
  const varying = operands.filter((operand) => operand.kind !== 'literal');
  // One quantity over another is a share; over a constant, it is a change of unit.
  if (operator.name === 'divide' && (varying.length === 0 || varying.at(-1) === operands[1])) return true;
  const isSumOfShares = (each: Working): boolean =>
    isProportion(each) ||
    (each.kind === 'operation' && each.operator.name === 'add' && each.operands.every(isProportion));
  return varying.length > 0 && varying.every(isSumOfShares);
}

/** A proportion with something added or taken away, such as a Wald limit, may be written as a percentage too. */
export function isOnScaleOfProportion(node: Working): boolean {
  if (isProportion(node)) return true;
  const body = bodyOf(node);
  if (body.kind !== 'operation' || !['add', 'subtract'].includes(body.operator.name)) return false;
  const [first] = body.operands;
  return !rangeOf(node) && first !== undefined && (rangeOf(first)?.high?.equals(ONE) ?? false);
}
