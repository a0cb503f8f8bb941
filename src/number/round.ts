import { type Exact, fromUnits, magnitude, tenTo } from './exact.js';

function scaled(x: Exact, places: number): readonly [bigint, bigint] {
  return places >= 0 ? [x.n * tenTo(places), x.d] : [x.n, x.d * tenTo(-places)];
}

/** `x` as a whole number of units in the last place, with halves rounded away from zero. */
export function toUnits(x: Exact, places: number): bigint {
  const [n, d] = scaled(x, places);
  return x.s * ((2n * n + d) / (2n * d));
}

export function round(x: Exact, places: number): Exact {
  return fromUnits(toUnits(x, places), places);
}

export function cutOff(x: Exact, places: number): Exact {
  const [n, d] = scaled(x, places);
  return fromUnits(x.s * (n / d), places);
}

export function roundToFigures(x: Exact, figures: number): Exact {
  return round(x, figures - 1 - magnitude(x));
}

/** The places that keep at least `digits` decimal places and at least `digits` significant figures. */
export function placesKeeping(x: Exact, digits: number): number {
  return x.n >= x.d ? digits : digits - 1 - magnitude(x);
}
