import { type Exact, isWhole, placesOf } from './exact.js';
import { round, toUnits } from './round.js';
import { absolute } from './whole.js';

/** Rounded to exactly `places` decimals, or to hundreds for -2. Never in exponent form, and never a negative zero. */
export function toFixed(x: Exact, places: number): string {
  if (places < 0) return toFixed(round(x, places), 0);
  const units = toUnits(x, places);
  const digits = String(absolute(units)).padStart(places + 1, '0');
  const point = digits.length - places;
  return `${units < 0 ? '-' : ''}${digits.slice(0, point)}${places > 0 ? '.' : ''}${digits.slice(point)}`;
}

/** In full: a decimal if it ends, else a fraction. */
export function toExactText(x: Exact): string {
  const places = isWhole(x) ? undefined : placesOf(x);
  return places === undefined ? x.toFraction() : toFixed(x, places);
}

/** Rounded to at most `places` decimals, with no trailing zeros. */
export function toShortText(x: Exact, places: number): string {
  return toExactText(isWhole(x) && places >= 0 ? x : round(x, places));
}
