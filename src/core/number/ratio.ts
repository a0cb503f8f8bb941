import type { Exact } from './exact.js';
import { Rational } from './rational.js';
import { tenTo } from './whole.js';

/**
 * An exact value that need not be in lowest terms. Finding a reach takes hundreds of operations on short
 * decimals, and reducing each result would be most of the cost. `d` is positive.
 */
export interface Ratio {
  readonly n: bigint;
  readonly d: bigint;
}

export const fromRatio = (x: Ratio): Exact => Rational.of(x.n, x.d);

export const opposite = (x: Ratio): Ratio => ({ n: -x.n, d: x.d });
export const reciprocal = (x: Ratio): Ratio => (x.n < 0 ? { n: -x.d, d: -x.n } : { n: x.d, d: x.n });
export const isBelow = (a: Ratio, b: Ratio): boolean => (a.d === b.d ? a.n < b.n : a.n * b.d < b.n * a.d);

export function times(a: Ratio, b: Ratio): Ratio {
  // Where one decimal is divided by another of as many places, the powers of ten cancel.
  return a.d === b.n ? { n: a.n, d: b.d } : { n: a.n * b.n, d: a.d * b.d };
}

export function plus(a: Ratio, b: Ratio): Ratio {
  if (a.d === b.d) return { n: a.n + b.n, d: a.d };
  if (a.d < b.d) return plus(b, a);
  // A long sum of decimals keeps its largest denominator, rather than multiplying them all.
  return a.d % b.d === 0n
    ? { n: a.n + b.n * (a.d / b.d), d: a.d }
    : { n: a.n * b.d + b.n * a.d, d: a.d * b.d };
}

/** Roundings finer than this many extra places move nothing that is printed. */
const FINER_PLACES = 4;

/** The furthest up or down that `x` can go when rounded to `digits` or more places and significant figures. */
export function furthestRounding(x: Ratio, digits: number, up: boolean): Ratio {
  const { n, d } = x;
  if (d === 1n || n === 0n) return x;
  if (n < 0) return opposite(furthestRounding(opposite(x), digits, !up));
  let coarsest = digits;
  for (let scaled = n * 10n; scaled < d; scaled = scaled * 10n) coarsest++;
  // The coarsest rounding that goes this way goes furthest.
  for (let places = coarsest; places <= coarsest + FINER_PLACES; places++) {
    const scale = tenTo(places);
    const scaled = n * scale;
    const rest = scaled % d;
    if (rest === 0n) return { n: scaled / d, d: scale };
    if (rest + rest >= d === up) return { n: scaled / d + (up ? 1n : 0n), d: scale };
  }
  return x;
}
