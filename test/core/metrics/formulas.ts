import fc from 'fast-check';
import { evaluate } from '../../../src/core/formula/evaluate.js';
import { parseFormula } from '../../../src/core/formula/parse.js';
import { asGiven } from '../../../src/core/formula/value.js';
import { identifier } from '../../../src/core/working/identity.js';
import { lineText } from '../../../src/core/solution/line.js';
import { nothingSeen, solutionOf } from '../../../src/core/solution/solution.js';

/** Evaluates formulas over data that count as drawn, as a problem's variables do. */
export function given(data: Record<string, string> = {}) {
  const scope = new Map();
  for (const [name, source] of Object.entries(data)) scope.set(name, asGiven(valueOf(source, scope), name));
  return (formula: string) => {
    const value = valueOf(formula, scope);
    if (value.kind !== 'number') throw new Error(`${formula} is not a number`);
    return value.working;
  };
}

export const valueOf = (formula: string, scope = new Map()) => evaluate(parseFormula(formula), scope);
export const working = given();
export const float = (formula: string) => working(formula).value?.valueOf() ?? NaN;

export function solution(of, seen = nothingSeen(identifier())) {
  return solutionOf(of, { places: 3, percent: false }, seen);
}

export const printed = (items) =>
  items.map((item) => (item.kind === 'line' ? lineText(item.links) : item.rows));

export const seeded = (numRuns: number) => ({ seed: 20_260_101, numRuns });

const exactly = (length: number) => ({ minLength: length, maxLength: length });
const count = fc.oneof(fc.nat(3), fc.nat(200));

export const cells = fc.record({ tp: count, fp: count, fn: count, tn: count });
export const confusionOf = ({ tp, fp, fn, tn }) => `confusion(tp=${tp}, fp=${fp}, fn=${fn}, tn=${tn})`;

export const grids = fc
  .integer({ min: 2, max: 5 })
  .chain((size) => fc.array(fc.array(count, exactly(size)), exactly(size)));
export const multiclassOf = (rows) => `multiclass(${JSON.stringify(rows)})`;

/** Few distinct scores, so that ties are common. */
export const cases = fc.array(fc.record({ label: fc.nat(1), score: fc.nat(10).map((n) => n / 10) }), {
  minLength: 1,
  maxLength: 14,
  size: 'max',
});
export const scoredOf = (list) => `scored([${list.map((c) => c.label)}], [${list.map((c) => c.score)}])`;

export const grades = fc.array(fc.nat(3), { minLength: 1, maxLength: 12, size: 'max' });

/** For each item, the category that each of four raters chose, of three. */
export const votes = fc.array(fc.array(fc.nat(2), exactly(4)), { minLength: 1, maxLength: 8 });
export const countsOf = (items) =>
  JSON.stringify(items.map((item) => [0, 1, 2].map((category) => item.filter((v) => v === category).length)));
