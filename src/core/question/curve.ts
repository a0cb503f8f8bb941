import { evaluate } from '../formula/evaluate.js';
import { FormulaError } from '../formula/formula-error.js';
import type { Value } from '../formula/value.js';
import { type Exact, ZERO } from '../number/exact.js';
import { toShortText } from '../number/format.js';
import type { WrittenPartDefinition } from '../problem/problem.js';
import { within } from '../problem/source.js';
import { inRange, PROPORTION } from '../working/step.js';
import type { Working } from '../working/working.js';
import type { VariantScope } from './number-answer.js';
import type { Curve, Point } from './question.js';

const SHAPE = 'a curve is a list of points; make it one, such as [[0, 0], [fpr(m), recall(m)]]';

function pointOf(item: Value): Point<Working> {
  const [x, y, more] = item.kind === 'list' ? item.items : [];
  if (x?.kind !== 'number' || y?.kind !== 'number' || more) throw new FormulaError(SHAPE, 0);
  if ([x, y].every(({ working: { value } }) => value && inRange(PROPORTION, value)))
    return [x.working, y.working];
  throw new FormulaError(
    'a point is undefined or lies outside the axes; keep every value from 0 to 1',
    0,
    true,
  );
}

export function curveOf(
  { curve }: WrittenPartDefinition,
  { problem, scope, budget }: VariantScope,
): Curve | undefined {
  if (!curve) return undefined;
  return within(problem.file, curve.points, () => {
    const value = evaluate(curve.points.formula, scope, budget);
    if (value.kind !== 'list' || value.items.length === 0)
      throw new FormulaError(SHAPE, 0, value.kind === 'list');
    return { points: value.items.map(pointOf), diagonal: curve.diagonal };
  });
}

export const valuesOf = ([x, y]: Point<Working>): Point<Exact> => [x.value ?? ZERO, y.value ?? ZERO];

export const pointText = (point: Point<Exact>): string =>
  `(${point.map((value) => toShortText(value, 3)).join(', ')})`;

/** The curve as a student would type it. It is no part of a question's code, which takes a written part's key as empty. */
export function curveKey({ points, diagonal }: Curve): string {
  return [...points.map(valuesOf).map(pointText), ...(diagonal ? ['diagonal'] : [])].join(' ');
}
