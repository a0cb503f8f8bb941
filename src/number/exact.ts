import { Rational } from './rational.js';

/** A rational number. It is never made from a float. */
export type Exact = Rational;

export function exact(numerator: number | bigint, denominator: number | bigint = 1n): Exact {
  return Rational.of(BigInt(numerator), BigInt(denominator));
}

export const ZERO: Exact = exact(0);
export const ONE: Exact = exact(1);
export const HALF: Exact = exact(1, 2);
export const HUNDRED: Exact = exact(100);

const powers: readonly bigint[] = Array.from({ length: 100 }, (_, power) => 10n ** BigInt(power));
const largePowers = new Map<number, bigint>();

export function tenTo(power: number): bigint {
  const known = power < powers.length ? powers[power] : largePowers.get(power);
  if (known !== undefined) return known;
  const value = 10n ** BigInt(power);
  largePowers.set(power, value);
  return value;
}

/** `units` in the last of `places` decimal places; negative places count tens, hundreds and so on. */
export function fromUnits(units: bigint, places: number): Exact {
  return places >= 0 ? Rational.of(units, tenTo(places)) : exact(units * tenTo(-places));
}

/** Reads `12`, `-0.5`, `.5` or `8e-1`. Undefined for anything else, or for an exponent past four digits. */
export function parseDecimal(text: string): Exact | undefined {
  const match = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d{1,4}))?$/i.exec(text);
  if (!match) return undefined;
  const [, sign = '', whole = '', fraction = '', exponent = '0'] = match;
  return fromUnits(BigInt(sign + whole + fraction), fraction.length - Number(exponent));
}

export function isWhole(x: Exact): boolean {
  return x.d === 1n;
}

export function isZero(x: Exact): boolean {
  return x.n === 0n;
}

export function isNegative(x: Exact): boolean {
  return x.s < 0n;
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
  return x.n >= tenTo(digits) || x.d >= tenTo(digits);
}

/** The power of ten of the first significant digit: 0 for 1.5, -2 for 0.08, and 0 for zero. */
export function magnitude(x: Exact): number {
  if (isZero(x)) return 0;
  const estimate = x.n.toString().length - x.d.toString().length;
  const reached = estimate >= 0 ? x.n >= x.d * tenTo(estimate) : x.n * tenTo(-estimate) >= x.d;
  return reached ? estimate : estimate - 1;
}

/** The decimal places that write `x` in full, or undefined if its decimal never ends. */
export function placesOf(x: Exact): number | undefined {
  if (isWhole(x)) return 0;
  let rest = x.d;
  let twos = 0;
  let fives = 0;
  for (; rest % 2n === 0n; rest /= 2n) twos++;
  for (; rest % 5n === 0n; rest /= 5n) fives++;
  return rest === 1n ? Math.max(twos, fives) : undefined;
}
