import { type Exact, greatest, isWhole, least, placesOf, ZERO } from '../number/exact.js';
import { around, holds, hull, type Interval, point } from '../number/interval.js';
import { placesKeeping, round } from '../number/round.js';
import { branchTaken, literal, routesOf } from './step.js';
import type { Operation, Operator, Working } from './working.js';

/** A value that a student carries forward just as it is: a count, or what they read off the page. */
export function isCarriedExactly(node: Working): boolean {
  if (node.value === undefined) return true;
  switch (node.kind) {
    case 'literal':
    case 'given':
      return placesOf(node.value) !== undefined && !('spread' in node && node.spread);
    case 'step':
      return node.range?.whole === true && isWhole(node.value);
    case 'operation':
      return ['lookup', 'floor', 'ceil'].includes(node.operator.name) && isWhole(node.value);
  }
}

function ends(interval: Interval): Exact[] {
  return interval.low === interval.high ? [interval.low] : [interval.low, interval.high];
}

/** Every operator is monotonic between the ends and zero, so its extremes lie among those. */
function image(operator: Operator, operands: readonly Interval[]): Interval | undefined {
  const [first, second] = operands;
  if (!first || (operator.name === 'divide' && second && holds(second, ZERO))) return undefined;
  const turns = ['abs', 'power', 'sqrt'].includes(operator.name) && holds(first, ZERO);
  let result: Interval | undefined;
  for (const a of turns ? [...ends(first), ZERO] : ends(first)) {
    for (const corner of second ? ends(second).map((b) => [a, b]) : [[a]]) {
      const { value } = operator.apply(corner.map(literal));
      if (value) result = result ? hull(result, point(value)) : point(value);
    }
  }
  return result;
}

type Widen = (node: Working, interval: Interval) => Interval;

/** Carries a [low, high] pair through every route. Undefined if a divisor could become zero. */
function carry(working: Working, widen: Widen): Interval | undefined {
  const known = new Map<Working, Interval | undefined>();

  function ofOperation(node: Operation): Interval | undefined {
    if (node.operator.name === 'if') return of(branchTaken(node.operands));
    if (node.operator.name === 'lookup') return node.value && widen(node, point(node.value));
    const [first, ...rest] = node.operands.map(of);
    let result = rest.length === 0 ? first && image(node.operator, [first]) : first;
    for (const [index, next] of rest.entries()) {
      // A product of three is rounded after the first two; a sum of rounded terms needs no rounding.
      if (result && index > 0 && node.operator.name === 'multiply') result = widen(node, result);
      result = result && next && image(node.operator, [result, next]);
    }
    return result && widen(node, result);
  }

  function compute(node: Working): Interval | undefined {
    if (node.value === undefined) return undefined;
    if (isCarriedExactly(node)) return point(node.value);
    if (node.kind === 'operation') return ofOperation(node);
    if (node.kind !== 'step') return widen(node, point(node.value));
    return routesOf(node)
      .map(of)
      .reduce((a, b) => a && b && hull(a, b));
  }

  function of(node: Working): Interval | undefined {
    if (!known.has(node)) known.set(node, compute(node));
    return known.get(node);
  }

  return of(working);
}

/** Roundings finer than this many extra places move nothing that is printed. */
const FINER_PLACES = 4;

/** The furthest that rounding to `digits` or more can take `x`, down or up. */
function furthest(x: Exact, digits: number, outer: (a: Exact, b: Exact) => Exact): Exact {
  if (isWhole(x)) return x;
  const coarsest = placesKeeping(x, digits);
  for (let places = coarsest; places <= coarsest + FINER_PLACES; places++) {
    const rounded = round(x, places);
    // The coarsest rounding that goes this way goes furthest.
    if (outer(rounded, x) === rounded) return rounded;
  }
  return x;
}

/** What a student can reach who keeps `digits` decimal places and significant figures, or more, at each step. */
export function reachOf(working: Working, digits: number): Interval | undefined {
  return carry(working, (_, { low, high }) => ({
    low: furthest(low, digits, least),
    high: furthest(high, digits, greatest),
  }));
}

/** What a student can reach who wrote down rounded answers but went on with the unrounded ones. */
export function spreadOf(working: Working): Interval | undefined {
  return carry(working, (node, interval) =>
    node.kind === 'given' && node.spread ? around(interval.low, node.spread) : interval,
  );
}
