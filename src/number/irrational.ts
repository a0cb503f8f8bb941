import { type Exact, exact, isNegative, isZero } from './exact.js';
import { roundToFigures } from './round.js';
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
  const short = roundToFigures(x, TRUSTED);
  return short.equals(roundToFigures(x, TRUSTED / 2)) ? short : roundToFigures(x, CARRIED);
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
  const [top, bottom] = [BigInt(x.n), BigInt(x.d)];
  const [n, d] = [wholeRoot(top, degree), wholeRoot(bottom, degree)];
  if (n ** degree === top && d ** degree === bottom) return { value: exact(n, d), exact: true };
  const scale = BigInt(tenTo(CARRIED + String(bottom).length));
  return { value: exact(wholeRoot((top * scale ** degree) / bottom, degree), scale), exact: false };
}

const LOG_SCALE = BigInt(tenTo(CARRIED + 20));

/** ln(n / d) times LOG_SCALE, by the series for atanh; quick for a ratio between 1/2 and 2. */
function scaledLog(n: bigint, d: bigint): bigint {
  const z = ((n - d) * LOG_SCALE) / (n + d);
  const square = (z * z) / LOG_SCALE;
  let sum = 0n;
  for (let term = z, k = 1n; term !== 0n; term = (term * square) / LOG_SCALE, k += 2n) sum += term / k;
  return 2n * sum;
}

const LN_2 = scaledLog(2n, 1n);

export function log2(x: Exact): Computed | undefined {
  if (isNegative(x) || isZero(x)) return undefined;
  const [top, bottom] = [BigInt(x.n), BigInt(x.d)];
  const shift = BigInt(bitLength(top) - bitLength(bottom));
  const [n, d] = shift >= 0n ? [top, bottom << shift] : [top << -shift, bottom];
  if (n === d) return { value: exact(shift), exact: true };
  return { value: exact(shift * LN_2 + scaledLog(n, d), LN_2), exact: false };
}
