import { type Exact, exact, tenTo } from './exact.js';

/**
 * An exact value that is never reduced to lowest terms. Finding a reach takes hundreds of operations on
 * short decimals, and reducing each result would be most of the cost. `d` is positive.
 */
export interface Ratio {
  readonly n: bigint;
  readonly d: bigint;
}

export const toRatio = (x: Exact): Ratio => ({ n: x.signed, d: x.d });
export const fromRatio = (x: Ratio): Exact => exact(x.n, x.d);

export const opposite = (x: Ratio): Ratio => ({ n: -x.n, d: x.d });
export const times = (a: Ratio, b: Ratio): Ratio => ({ n: a.n * b.n, d: a.d * b.d });
export const reciprocal = (x: Ratio): Ratio => (x.n < 0n ? { n: -x.d, d: -x.n } : { n: x.d, d: x.n });
export const isBelow = (a: Ratio, b: Ratio): boolean => (a.d === b.d ? a.n < b.n : a.n * b.d < b.n * a.d);

export function plus(a: Ratio, b: Ratio): Ratio {
  if (a.d === b.d) return { n: a.n + b.n, d: a.d };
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
  if (n < 0n) return opposite(furthestRounding(opposite(x), digits, !up));
  let coarsest = digits;
  for (let scaled = n * 10n; scaled < d; scaled *= 10n) coarsest++;
  // The coarsest rounding that goes this way goes furthest.
  for (let places = coarsest; places <= coarsest + FINER_PLACES; places++) {
    const scaled = n * tenTo(places);
    const rest = scaled % d;
    if (rest === 0n) return { n: scaled / d, d: tenTo(places) };
    if (rest + rest >= d === up) return { n: up ? scaled / d + 1n : scaled / d, d: tenTo(places) };
  }
  return x;
}
