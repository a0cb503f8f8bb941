import { type Exact, greatest, least } from './exact.js';
import { round } from './round.js';

/** Every value from `low` to `high`, ends included. */
export interface Interval {
  readonly low: Exact;
  readonly high: Exact;
}

export function point(x: Exact): Interval {
  return { low: x, high: x };
}

export function around(centre: Exact, radius: Exact): Interval {
  return { low: centre.sub(radius), high: centre.add(radius) };
}

export function hull(a: Interval, b: Interval): Interval {
  return { low: least(a.low, b.low), high: greatest(a.high, b.high) };
}

export function holds(interval: Interval, x: Exact): boolean {
  return x.gte(interval.low) && x.lte(interval.high);
}

export function encloses(outer: Interval, inner: Interval): boolean {
  return inner.low.gte(outer.low) && inner.high.lte(outer.high);
}

export function overlaps(a: Interval, b: Interval): boolean {
  return a.low.lte(b.high) && b.low.lte(a.high);
}

export function roundEnds(interval: Interval, places: number): Interval {
  return { low: round(interval.low, places), high: round(interval.high, places) };
}
