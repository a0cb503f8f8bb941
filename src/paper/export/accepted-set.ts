import { evaluate } from '../../core/formula/evaluate.js';
import { FormulaError } from '../../core/formula/formula-error.js';
import { childrenOf, type Formula, namesIn } from '../../core/formula/syntax.js';
import type { Scope, Value } from '../../core/formula/value.js';
import { acceptance } from '../../core/marking/judge-number.js';
import { type Exact, exact, fromUnits, greatest, HALF, ONE, placesOf } from '../../core/number/exact.js';
import type { Interval } from '../../core/number/interval.js';
import { round } from '../../core/number/round.js';
import { isComparison, isTrue } from '../../core/working/logic.js';
import type { Working } from '../../core/working/working.js';

/** An LMS has no range without an end, so one stops at this many times the largest edge. */
const FAR = exact(1000);

const isResponse = (formula: Formula): boolean => formula.kind === 'name' && formula.name === 'response';

/** What the response is held against, where that is all that this term does with it. */
function yardstickOf(formula: Formula): Formula | undefined {
  const holdsAgainst =
    (formula.kind === 'binary' && isComparison(formula.operator)) ||
    (formula.kind === 'call' && formula.name === 'at_threshold');
  const children = childrenOf(formula);
  return holdsAgainst && children.some(isResponse) ? children.find((each) => !isResponse(each)) : undefined;
}

function numbersOf(value: Value): (Exact | undefined)[] {
  if (value.kind === 'scored') return value.data.thresholds.map((threshold) => threshold.value);
  return [value.kind === 'number' ? value.working.value : undefined];
}

/** The responses at which a condition can change. One is undefined wherever they cannot be known. */
function edgesOf(formula: Formula, scope: Scope, unknown: readonly string[]): (Exact | undefined)[] {
  if (isResponse(formula)) return [undefined];
  const yardstick = yardstickOf(formula);
  if (!yardstick) {
    const inner = formula.kind === 'lambda' ? [...unknown, formula.parameter] : unknown;
    return childrenOf(formula).flatMap((child) => edgesOf(child, scope, inner));
  }
  if (namesIn(yardstick).some((name) => unknown.includes(name))) return [undefined];
  try {
    return numbersOf(evaluate(yardstick, scope));
  } catch (error) {
    // It may lie on a branch of `if` that these numbers never take.
    if (error instanceof FormulaError) return [undefined];
    throw error;
  }
}

interface Condition {
  readonly formula: Formula;
  readonly scope: Scope;
  readonly accept: (response: Exact) => Working;
}

/**
 * The responses that meet a condition, as closed ranges that hold no others; undefined if they cannot be known.
 * A response that is only compared, or used as a threshold, has the same effect all the way from one edge to the
 * next, so one trial settles each stretch. An end that is itself refused moves in by one unit in place `places`.
 */
export function acceptedSet({ formula, scope, accept }: Condition, places: number): Interval[] | undefined {
  const found = edgesOf(formula, scope, ['response']);
  const edges = found.filter((edge) => edge !== undefined).sort((a, b) => a.compare(b));
  if (edges.length < found.length) return undefined;
  const far = round(edges.reduce((most, edge) => greatest(most, edge.abs()), ONE).mul(FAR), 0);
  const unit = fromUnits(1, places);
  const isShort = (x: Exact): boolean => (placesOf(x) ?? Infinity) <= places;
  const above = (x: Exact): Exact => x.div(unit).floor().add(1).mul(unit);
  const below = (x: Exact): Exact => x.div(unit).ceil().sub(1).mul(unit);

  const ranges: Interval[] = [];
  const offer = (low: Exact, high: Exact): void => {
    if (low.gt(high) || !isTrue(acceptance(accept, low.add(high).mul(HALF)))) return;
    const joined = ranges.at(-1)?.high.add(unit).gte(low) ? ranges.pop() : undefined;
    ranges.push({ low: joined?.low ?? low, high });
  };
  let from = far.neg();
  for (const edge of edges) {
    offer(from, below(edge));
    if (isShort(edge)) offer(edge, edge);
    from = above(edge);
  }
  offer(from, far);
  return ranges;
}
