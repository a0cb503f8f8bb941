import { type Exact, fromUnits, magnitude } from './exact.js';
import { absolute, tenTo } from './whole.js';

const topOf = (x: Exact, places: number): bigint => (places > 0 ? x.n * tenTo(places) : x.n);
const bottomOf = (x: Exact, places: number): bigint => (places < 0 ? x.d * tenTo(-places) : x.d);

/** `x` as a whole number of units in the last place, with halves rounded away from zero. */
export function toUnits(x: Exact, places: number): bigint {
  const n = topOf(x, places);
  const d = bottomOf(x, places);
  const isHalfOrMore = absolute(n % d) * 2n >= d;
  return isHalfOrMore ? n / d + (n < 0 ? -1n : 1n) : n / d;
}

export function round(x: Exact, places: number): Exact {
  return fromUnits(toUnits(x, places), places);
}

export function cutOff(x: Exact, places: number): Exact {
  return fromUnits(topOf(x, places) / bottomOf(x, places), places);
}

export function roundToFigures(x: Exact, figures: number): Exact {
  return round(x, figures - 1 - magnitude(x));
}

/** The places that show `x` to so many significant figures: 3 figures of 0.09996 are 0.100, which has 3 places. */
export function placesForFigures(x: Exact, figures: number): number {
  return figures - 1 - magnitude(roundToFigures(x, figures));
}

/** The places that keep at least `digits` decimal places and at least `digits` significant figures. */
export function placesKeeping(x: Exact, digits: number): number {
  return absolute(x.n) >= x.d ? digits : digits - 1 - magnitude(x);
}
