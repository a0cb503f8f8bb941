import { LIMITS } from '../message/limits.js';
import { type Exact, greatest, isWhole, isZero, least, ONE, ZERO } from '../number/exact.js';
import * as irrational from '../number/irrational.js';
import { raise } from '../number/power.js';
import { Rational } from '../number/rational.js';
import { round } from '../number/round.js';
import { absolute } from '../number/whole.js';
import { branchTaken, literal } from './step.js';
import type { Operation, Operator, OperatorName, Outcome, Working } from './working.js';

/** A plain number stands for a literal, and must be whole. */
type Operand = Working | number;

const UNDEFINED: Outcome = { value: undefined, exact: true };

const asWorking = (item: Operand): Working => (typeof item === 'number' ? literal(item) : item);

export const termsIn = (node: Working): number => (node.kind === 'operation' ? node.terms : 1);

export function operate(operator: Operator, operands: readonly Working[]): Operation {
  const outcome = operator.apply(operands);
  let depth = 0;
  let terms = 1;
  for (const operand of operands) {
    depth = Math.max(depth, operand.depth + 1);
    terms += termsIn(operand);
  }
  return {
    kind: 'operation',
    value: outcome.value,
    exact: outcome.exact,
    depth,
    terms,
    operator,
    operands,
  };
}

export function settled(result: Exact | irrational.Computed | undefined, fromExact: boolean): Outcome {
  if (result === undefined) return UNDEFINED;
  const computed = result instanceof Rational ? { value: result, exact: true } : result;
  return fromExact && computed.exact ? computed : { value: irrational.carried(computed.value), exact: false };
}

function unary(name: OperatorName, compute: (x: Exact) => Exact | irrational.Computed | undefined): Operator {
  return { name, apply: ([x]) => (x?.value ? settled(compute(x.value), x.exact) : UNDEFINED) };
}

/** An operator that takes its operands two at a time, from the left. */
function folding(
  name: OperatorName,
  combine: (a: Exact, b: Exact) => Exact | irrational.Computed | undefined,
): Operator {
  function apply(operands: readonly Working[]): Outcome {
    let result: Outcome | undefined;
    for (const { value, exact: isExact } of operands) {
      if (!result) result = { value, exact: isExact };
      else if (result.value && value) result = settled(combine(result.value, value), result.exact && isExact);
      else return UNDEFINED;
    }
    return result ?? UNDEFINED;
  }
  return { name, apply };
}

/** An operator whose result is exact whatever went in. */
function rounding(operator: Operator): Operator {
  return { ...operator, apply: (operands) => ({ value: operator.apply(operands).value, exact: true }) };
}

const ADD = folding('add', (a, b) => a.add(b));
const TOTAL: Operator = { ...ADD, total: true };
const SUBTRACT = folding('subtract', (a, b) => a.sub(b));
const MULTIPLY = folding('multiply', (a, b) => a.mul(b));
const DIVIDE = folding('divide', (a, b) => (isZero(b) ? undefined : a.div(b)));
const POWER = folding('power', raise);
const MIN = folding('min', least);
const MAX = folding('max', greatest);
const NEGATE = unary('negate', (x) => x.neg());
const ABS = unary('abs', (x) => x.abs());
const SQRT = unary('sqrt', (x) => irrational.root(x, 2n));
const LOG2 = unary('log2', irrational.log2);
const FLOOR = rounding(unary('floor', (x) => x.floor()));
const CEIL = rounding(unary('ceil', (x) => x.ceil()));
const ROUND = rounding(
  folding('round', (x, places) =>
    isWhole(places) && absolute(places.n) <= LIMITS.digits ? round(x, places.valueOf()) : undefined,
  ),
);
const IF: Operator = { name: 'if', apply: branchTaken };

function ofAll(operator: Operator, items: readonly Operand[], empty?: Exact): Working {
  return items.length > 1 ? operate(operator, items.map(asWorking)) : asWorking(items[0] ?? literal(empty));
}

const ofTwo = (operator: Operator, a: Operand, b: Operand): Working =>
  operate(operator, [asWorking(a), asWorking(b)]);

export const add = (...terms: readonly Operand[]): Working => ofAll(ADD, terms, ZERO);
/** A sum of counts that a student may equally have read off the page: a row, a column or the whole. */
export const total = (...counts: readonly Operand[]): Working => ofAll(TOTAL, counts, ZERO);
export const subtract = (a: Operand, b: Operand): Working => ofTwo(SUBTRACT, a, b);
export const multiply = (...factors: readonly Operand[]): Working => ofAll(MULTIPLY, factors, ONE);
export const divide = (a: Operand, b: Operand): Working => ofTwo(DIVIDE, a, b);
export const power = (base: Operand, exponent: Operand): Working => ofTwo(POWER, base, exponent);
export const min = (...items: readonly Operand[]): Working => ofAll(MIN, items);
export const max = (...items: readonly Operand[]): Working => ofAll(MAX, items);
export const mean = (...items: readonly Operand[]): Working => divide(add(...items), items.length);
export const negate = (x: Operand): Working => operate(NEGATE, [asWorking(x)]);
export const abs = (x: Operand): Working => operate(ABS, [asWorking(x)]);
export const sqrt = (x: Operand): Working => operate(SQRT, [asWorking(x)]);
export const log2 = (x: Operand): Working => operate(LOG2, [asWorking(x)]);
export const floor = (x: Operand): Working => operate(FLOOR, [asWorking(x)]);
export const ceil = (x: Operand): Working => operate(CEIL, [asWorking(x)]);
export const roundTo = (x: Operand, places: Operand): Working => ofTwo(ROUND, x, places);
export const choose = (condition: Working, yes: Operand, no: Operand): Working =>
  operate(IF, [condition, asWorking(yes), asWorking(no)]);

/**
 * A value found by counting or judging, not by arithmetic: it prints as its value and is never rounded.
 * `key` and `inputs` together say which quantity it is, and follow-through recomputes it from `inputs`.
 */
export function lookup(
  key: string,
  inputs: readonly Working[],
  find: (values: readonly Exact[]) => Exact | undefined,
): Working {
  const apply = (operands: readonly Working[]): Outcome => {
    const values: Exact[] = [];
    for (const { value, exact: isExact } of operands) {
      if (!value) return UNDEFINED;
      values.push(isExact ? value : irrational.trusted(value));
    }
    return { value: find(values), exact: true };
  };
  return operate({ name: 'lookup', key, apply }, inputs);
}
