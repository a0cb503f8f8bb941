import { Rational } from './rational.js';
import { absolute, tenTo } from './whole.js';

/** A rational number. It is never made from a float. */
export type Exact = Rational;

export function exact(numerator: number | bigint, denominator: number | bigint = 1): Exact {
  return Rational.of(BigInt(numerator), BigInt(denominator));
}

export const ZERO: Exact = exact(0);
export const ONE: Exact = exact(1);
export const HALF: Exact = exact(1, 2);
export const HUNDRED: Exact = exact(100);

/** `units` in the last of `places` decimal places; negative places count tens, hundreds and so on. */
export function fromUnits(units: number | bigint, places: number): Exact {
  const n = BigInt(units);
  return places >= 0 ? Rational.of(n, tenTo(places)) : Rational.of(n * tenTo(-places), 1n);
}

/** Reads `12`, `-0.5`, `.5` or `8e-1`. Undefined for anything else, or for an exponent past four digits. */
export function parseDecimal(text: string): Exact | undefined {
  const match = /^([+-]?(?=\.?\d)\d*)(?:\.(\d*))?(?:e([+-]?\d{1,4}))?$/i.exec(text);
  if (!match) return undefined;
  const fraction = match[2] ?? '';
  return fromUnits(BigInt(match[1] + fraction), fraction.length - Number(match[3] ?? 0));
}

export function isWhole(x: Exact): boolean {
  return x.d === 1n;
}

export function isZero(x: Exact): boolean {
  return x.n === 0n;
}

export function isNegative(x: Exact): boolean {
  return x.n < 0;
}

export function isCount(x: Exact): boolean {
  return isWhole(x) && !isNegative(x);
}

export function least(a: Exact, b: Exact): Exact {
  return a.lte(b) ? a : b;
}

export function greatest(a: Exact, b: Exact): Exact {
  return a.gte(b) ? a : b;
}

export function sumOf(values: readonly Exact[]): Exact {
  return values.reduce((total, value) => total.add(value), ZERO);
}

export function hasMoreDigitsThan(x: Exact, digits: number): boolean {
  const limit = tenTo(digits);
  return absolute(x.n) >= limit || x.d >= limit;
}

/** The power of ten of the first significant digit: 0 for 1.5, -2 for 0.08, and 0 for zero. */
export function magnitude(x: Exact): number {
  if (isZero(x)) return 0;
  const n = absolute(x.n);
  const estimate = String(n).length - String(x.d).length;
  const reached = estimate >= 0 ? n >= x.d * tenTo(estimate) : n * tenTo(-estimate) >= x.d;
  return reached ? estimate : estimate - 1;
}

/** The decimal places that write `x` in full, or undefined if its decimal never ends. */
export function placesOf(x: Exact): number | undefined {
  if (isWhole(x)) return 0;
  let rest = x.d;
  let twos = 0;
  let fives = 0;
  for (; rest % 2n === 0n; rest = rest / 2n) twos++;
  for (; rest % 5n === 0n; rest = rest / 5n) fives++;
  return rest === 1n ? Math.max(twos, fives) : undefined;
}
