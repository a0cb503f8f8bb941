import { memo } from '../memo.js';
import { type Exact, isWhole, placesOf } from '../number/exact.js';
import type { Interval } from '../number/interval.js';
import { fromRatio, furthestRounding, type Ratio } from '../number/ratio.js';
import { placesKeeping, round } from '../number/round.js';
import { byCorners, either, image, only, type Span, sum } from './span.js';
import { branchTaken, routesOf } from '../working/step.js';
import type { Operation, Working } from '../working/working.js';

/** A value that a student carries forward just as it is: a count, or what they read off the page. */
export function isCarriedExactly(node: Working): boolean {
  if (node.value === undefined) return true;
  switch (node.kind) {
    case 'literal':
    case 'given':
      return placesOf(node.value) !== undefined && !(node.kind === 'given' && node.spread);
    case 'step':
      return node.range?.whole === true && isWhole(node.value);
    case 'operation': {
      const { name } = node.operator;
      return (name === 'lookup' || name === 'floor' || name === 'ceil') && isWhole(node.value);
    }
  }
}

type Widen = (node: Working, span: Span) => Span;

/** Carries a [low, high] pair through every route. Undefined if a divisor could become zero. */
function carry(
  working: Working,
  widen: Widen,
  isExact: (node: Working) => boolean = isCarriedExactly,
): Interval | undefined {
  function ofOperation(node: Operation): Span | undefined {
    const { operator, operands } = node;
    if (operator.name === 'if') return of(branchTaken(operands));
    if (operator.name === 'lookup') return node.value && widen(node, only(node.value));
    if (operator.name === 'function') {
      const spans = operands.flatMap((operand) => of(operand) ?? []);
      const values = spans.length === operands.length ? byCorners(operator, spans) : undefined;
      return values && widen(node, values);
    }
    let result: Span | undefined;
    let terms = 0;
    for (const operand of operands) {
      const next = of(operand);
      // A product of three is rounded after the first two; a sum of rounded terms needs no rounding.
      if (++terms > 2 && result && operator.name === 'multiply') result = widen(node, result);
      result = next && result ? image(operator, result, next) : next;
      if (!result) return undefined;
    }
    if (result && terms === 1) result = image(operator, result);
    return result && widen(node, result);
  }

  const of = (node: Working): Span | undefined =>
    isExact(node) ? node.value && only(node.value) : ofRounded(node);
  const ofRounded = memo((node: Working): Span | undefined => {
    if (node.kind === 'operation') return ofOperation(node);
    if (node.kind !== 'step') return node.value && widen(node, only(node.value));
    return routesOf(node)
      .map(of)
      .reduce((a, b) => a && b && either(a, b));
  });

  const span = of(working);
  return span && { low: fromRatio(span.low), high: fromRatio(span.high) };
}

/** What a student can reach who keeps `digits` decimal places and significant figures, or more, at each step. */
export function reachOf(working: Working, digits: number): Interval | undefined {
  return carry(working, (_, { low, high }) => ({
    low: furthestRounding(low, digits, false),
    high: furthestRounding(high, digits, true),
  }));
}

/** The same, for one who keeps just `digits`, and rounds the answer itself only once. */
export function plainReachOf(working: Working, digits: number): Interval | undefined {
  const kept = (end: Ratio): Span => {
    const x = fromRatio(end);
    return only(round(x, placesKeeping(x, digits)));
  };
  return carry(working, (node, span) =>
    working.value && node.value?.equals(working.value) ? span : either(kept(span.low), kept(span.high)),
  );
}

/** What a student can reach whose every step is out by as much as `error`. */
export function driftOf(working: Working, error: Exact): Interval | undefined {
  const drift = { low: error.neg(), high: error };
  return carry(working, (_, span) => sum(span, drift));
}

/** What a student can reach who wrote down rounded answers but went on with the unrounded ones. */
export function spreadOf(working: Working): Interval | undefined {
  const widen: Widen = (node, span) =>
    node.kind === 'given' && node.spread ? sum(span, { low: node.spread.neg(), high: node.spread }) : span;
  // A count that is worked from a rounded rate may come out whole, and be no more certain for that.
  return carry(working, widen, (node) => node.kind !== 'step' && isCarriedExactly(node));
}
