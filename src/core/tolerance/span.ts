import { ZERO } from '../number/exact.js';
import { fromRatio, isBelow, opposite, plus, type Ratio, reciprocal, times } from '../number/ratio.js';
import { literal } from '../working/step.js';
import type { Operator, Working } from '../working/working.js';

/** The [low, high] pair that is carried through a working. A single value has the same object at both ends. */
export interface Span {
  readonly low: Ratio;
  readonly high: Ratio;
}

export const only = (x: Ratio): Span => ({ low: x, high: x });

export function either(a: Span, b: Span): Span {
  return { low: isBelow(b.low, a.low) ? b.low : a.low, high: isBelow(a.high, b.high) ? b.high : a.high };
}

const ends = ({ low, high }: Span): Ratio[] => (low === high ? [low] : [low, high]);
const holdsZero = ({ low, high }: Span): boolean => low.n <= 0 && high.n >= 0;
const covering = (values: readonly Ratio[]): Span | undefined =>
  values.length > 0 ? values.map(only).reduce(either) : undefined;

export function sum(a: Span, b: Span): Span {
  if (a.low === a.high && b.low === b.high) return only(plus(a.low, b.low));
  return { low: plus(a.low, b.low), high: plus(a.high, b.high) };
}

function product(a: Span, b: Span): Span | undefined {
  if (a.low === a.high && b.low === b.high) return only(times(a.low, b.low));
  if (a.low.n >= 0 && b.low.n >= 0) return { low: times(a.low, b.low), high: times(a.high, b.high) };
  return covering(ends(a).flatMap((x) => ends(b).map((y) => times(x, y))));
}

/** Applies a function that reverses order. */
function flipped({ low, high }: Span, reverse: (x: Ratio) => Ratio): Span {
  return low === high ? only(reverse(low)) : { low: reverse(high), high: reverse(low) };
}

/** Every other operator is monotonic between the ends and zero, so its extremes lie among those. */
export function byCorners(operator: Operator, operands: readonly Span[]): Span | undefined {
  let corners: Working[][] = [[]];
  for (const [index, span] of operands.entries()) {
    const turns = index === 0 && span.low !== span.high && holdsZero(span);
    const values = (turns ? [...ends(span), ZERO] : ends(span)).map((x) => literal(fromRatio(x)));
    corners = corners.flatMap((corner) => values.map((value) => [...corner, value]));
  }
  return covering(corners.map((corner) => operator.apply(corner).value).filter((x) => x !== undefined));
}

/** What an operator can give for operands in these spans. Undefined if a divisor could be zero. */
export function image(operator: Operator, a: Span, b?: Span): Span | undefined {
  if (!b) return byCorners(operator, [a]);
  switch (operator.name) {
    case 'add':
      return sum(a, b);
    case 'subtract':
      return sum(a, flipped(b, opposite));
    case 'multiply':
      return product(a, b);
    case 'divide':
      return holdsZero(b) ? undefined : product(a, flipped(b, reciprocal));
    default:
      return byCorners(operator, [a, b]);
  }
}
