import { LIMITS } from '../message/limits.js';
import { type Exact, exact, fromUnits, isNegative, isZero, magnitude, ONE, ZERO } from './exact.js';
import { roundToFigures, toUnits } from './round.js';
import { tenTo } from './whole.js';

/** Significant figures carried by a value that has no exact form. */
const CARRIED = 60;
/** The figures of such a value that are trusted, so that sqrt(2)^2 compares equal to 2. */
const TRUSTED = 50;

export interface Computed {
  readonly value: Exact;
  readonly exact: boolean;
}

/** Keeps an inexact value from growing without bound, and snaps it to a short decimal it all but equals. */
export function carried(x: Exact): Exact {
  // Whole numbers of units are compared, since reducing long fractions is the slowest part of marking a DCG.
  const unitsTo = (figures: number): bigint => toUnits(x, figures - 1 - magnitude(x));
  const isShort = unitsTo(TRUSTED) === unitsTo(TRUSTED / 2) * tenTo(TRUSTED / 2);
  return roundToFigures(x, isShort ? TRUSTED : CARRIED);
}

export function trusted(x: Exact): Exact {
  return roundToFigures(x, TRUSTED);
}

function bitLength(n: bigint): number {
  return n.toString(2).length;
}

function wholeRoot(n: bigint, degree: bigint): bigint {
  if (n < 2n) return n;
  let guess = 1n << (BigInt(bitLength(n)) / degree + 1n);
  for (;;) {
    const better = ((degree - 1n) * guess + n / guess ** (degree - 1n)) / degree;
    if (better >= guess) return guess;
    guess = better;
  }
}

export function root(x: Exact, degree: bigint): Computed | undefined {
  if (isNegative(x)) return undefined;
  const [top, bottom] = [x.n, x.d];
  const [n, d] = [wholeRoot(top, degree), wholeRoot(bottom, degree)];
  if (n ** degree === top && d ** degree === bottom) return { value: exact(n, d), exact: true };
  const scale = tenTo(CARRIED + String(bottom).length);
  return { value: exact(wholeRoot((top * scale ** degree) / bottom, degree), scale), exact: false };
}

/** Series are summed in whole numbers of this many places, since floats differ from one engine to another. */
const SERIES_PLACES = CARRIED + 20;
const LOG_SCALE = tenTo(SERIES_PLACES);

/** ln(n / d) times LOG_SCALE, by the series for atanh; quick for a ratio between 1/2 and 2. */
function scaledLog(n: bigint, d: bigint): bigint {
  const z = ((n - d) * LOG_SCALE) / (n + d);
  const square = (z * z) / LOG_SCALE;
  let sum = 0n;
  for (let term = z, k = 1n; term !== 0n; term = (term * square) / LOG_SCALE, k += 2n) sum += term / k;
  return 2n * sum;
}

const LN_2 = scaledLog(2n, 1n);

/** A positive number as 2^shift × n / d, where n / d is between 1/2 and 2. */
function nearOne(x: Exact): { shift: bigint; n: bigint; d: bigint } {
  const [top, bottom] = [x.n, x.d];
  const shift = BigInt(bitLength(top) - bitLength(bottom));
  return shift >= 0n ? { shift, n: top, d: bottom << shift } : { shift, n: top << -shift, d: bottom };
}

export function log2(x: Exact): Computed | undefined {
  if (isNegative(x) || isZero(x)) return undefined;
  const { shift, n, d } = nearOne(x);
  if (n === d) return { value: exact(shift), exact: true };
  return { value: exact(shift * LN_2 + scaledLog(n, d), LN_2), exact: false };
}

export function ln(x: Exact): Computed | undefined {
  if (isNegative(x) || isZero(x)) return undefined;
  if (x.equals(ONE)) return { value: ZERO, exact: true };
  // So near 1 that the series would lose figures, its first two terms give all that are carried.
  const ratio = x.sub(1).div(x.add(1));
  if (ratio.abs().lt(fromUnits(1, SERIES_PLACES - CARRIED))) {
    return { value: ratio.add(ratio.mul(ratio).mul(ratio).div(3)).mul(2), exact: false };
  }
  const { shift, n, d } = nearOne(x);
  return { value: exact(shift * LN_2 + scaledLog(n, d), LOG_SCALE), exact: false };
}

/** Whether e^x, or its reciprocal, would pass the limit on digits. ln(10) is just over 2.3. */
export const expIsHuge = (x: Exact): boolean => x.abs().gt(fromUnits(23 * LIMITS.digits, 1));

export function exp(x: Exact): Computed | undefined {
  if (isZero(x)) return { value: ONE, exact: true };
  if (expIsHuge(x)) return undefined;
  const scaled = (x.n * LOG_SCALE) / x.d;
  const [doublings, rest] = [scaled / LN_2, scaled % LN_2];
  let sum = 0n;
  for (let term = LOG_SCALE, k = 1n; term !== 0n; term = (term * rest) / (LOG_SCALE * k++)) sum += term;
  const value = doublings >= 0n ? exact(sum << doublings, LOG_SCALE) : exact(sum, LOG_SCALE << -doublings);
  return { value, exact: false };
}

/** `n` / `d`, both positive: exact if it is within the limit on digits, and otherwise carried. */
export function quotientOf(n: bigint, d: bigint): Computed {
  if (n === 0n || d < tenTo(LIMITS.digits)) return { value: exact(n, d), exact: true };
  const shift = BigInt(Math.max(0, bitLength(d) - bitLength(n)) + 4 * SERIES_PLACES);
  return { value: exact((n << shift) / d, 1n << shift), exact: false };
}
