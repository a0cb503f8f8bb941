import { ONE, ZERO } from '../number/exact.js';
import { choose, lookup } from './arithmetic.js';
import type { Working } from './working.js';

// A truth is a working too, worth 1 or 0, so that follow-through can redo a judgement.

const COMPARISONS = {
  '==': (order: number): boolean => order === 0,
  '!=': (order: number): boolean => order !== 0,
  '<': (order: number): boolean => order < 0,
  '<=': (order: number): boolean => order <= 0,
  '>': (order: number): boolean => order > 0,
  '>=': (order: number): boolean => order >= 0,
} as const;

export type Comparison = keyof typeof COMPARISONS;

export function isComparison(text: string): text is Comparison {
  return Object.hasOwn(COMPARISONS, text);
}

export function compare(comparison: Comparison, left: Working, right: Working): Working {
  return lookup(comparison, [left, right], ([a = ZERO, b = ZERO]) =>
    COMPARISONS[comparison](a.compare(b)) ? ONE : ZERO,
  );
}

/** Whether this compares two things that are equal. */
export function isTie(node: Working): boolean {
  if (node.kind !== 'operation' || !isComparison(node.operator.key ?? '')) return false;
  const [left, right] = node.operands;
  return right?.value !== undefined && (left?.value?.equals(right.value) ?? false);
}

export const and = (a: Working, b: Working): Working => choose(a, b, 0);
export const or = (a: Working, b: Working): Working => choose(a, 1, b);
export const not = (a: Working): Working => choose(a, 0, 1);

export function all(truths: readonly Working[]): Working {
  return lookup('all', truths, (values) => (values.every((value) => value.equals(ONE)) ? ONE : ZERO));
}

export function isTrue(truth: Working): boolean {
  return truth.value?.equals(ONE) ?? false;
}
