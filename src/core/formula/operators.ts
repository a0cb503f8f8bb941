import { powerIsHuge } from '../number/power.js';
import { add, divide, multiply, power, subtract } from '../working/arithmetic.js';
import { and, compare, isComparison, or } from '../working/logic.js';
import { literal } from '../working/step.js';
import type { Working } from '../working/working.js';
import { FormulaError } from './formula-error.js';
import { tooManyDigits } from './parse.js';
import type { BinaryOperator } from './syntax.js';
import { describeKind, numberValue, toSource, truthValue, type Value } from './value.js';

export function operand(value: Value, kind: 'number' | 'truth', operator: string, at: number): Working {
  if (value.kind === kind) return value.working;
  const wanted = kind === 'number' ? 'numbers' : 'conditions, such as x > 0';
  throw new FormulaError(`"${operator}" was given ${describeKind(value.kind)}; give it ${wanted}`, at);
}

function raise(base: Working, exponent: Working, at: number): Working {
  if (base.value && exponent.value && powerIsHuge(base.value, exponent.value)) throw tooManyDigits(at);
  return power(base, exponent);
}

const ARITHMETIC = { '+': add, '-': subtract, '*': multiply, '/': divide } as const;

export function applyOperator(operator: BinaryOperator, left: Value, right: Value, at: number): Value {
  if ((operator === '==' || operator === '!=') && left.kind === right.kind && left.kind !== 'number') {
    if (left.kind === 'truth')
      return truthValue(compare(operator, left.working, operand(right, 'truth', operator, at)));
    return truthValue(literal((toSource(left) === toSource(right)) === (operator === '==') ? 1 : 0));
  }
  const kind = operator === 'and' || operator === 'or' ? 'truth' : 'number';
  const [a, b] = [operand(left, kind, operator, at), operand(right, kind, operator, at)];
  if (operator === 'and' || operator === 'or') return truthValue((operator === 'and' ? and : or)(a, b));
  if (isComparison(operator)) return truthValue(compare(operator, a, b));
  return numberValue(operator === '^' ? raise(a, b, at) : ARITHMETIC[operator](a, b));
}
