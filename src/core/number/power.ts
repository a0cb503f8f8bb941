import { LIMITS } from '../message/limits.js';
import { type Exact, exact, hasMoreDigitsThan, isNegative, isWhole, isZero, ONE, ZERO } from './exact.js';
import { type Computed, exp, expIsHuge, ln, root } from './irrational.js';
import { absolute } from './whole.js';

/** A power with a larger denominator goes by logarithms. */
const HIGHEST_ROOT = 100;

/** Whether the exact power would certainly pass the limit on digits, though its size might not, as in 0.99^5000. */
function isLong(base: Exact, exponent: Exact): boolean {
  const bits = Math.max(absolute(base.n).toString(2).length, base.d.toString(2).length) - 1;
  return BigInt(bits) * absolute(exponent.n) > BigInt(LIMITS.digits * 4) * exponent.d;
}

/** The logarithm of the size of a power whose base is not zero. */
const logOfPower = (base: Exact, exponent: Exact): Exact => (ln(base.abs())?.value ?? ZERO).mul(exponent);

/** Whether a power is too large or too small to write within the limit on digits. */
export function powerIsHuge(base: Exact, exponent: Exact): boolean {
  return isLong(base, exponent) && expIsHuge(logOfPower(base, exponent));
}

function wholePower(base: Exact, exponent: bigint): Exact | undefined {
  if (exponent < 0n) return isZero(base) ? undefined : wholePower(ONE.div(base), -exponent);
  // Only 0, 1 and -1 come here with a vast exponent, of which only the parity matters.
  const times = isWhole(base) && absolute(base.n) <= 1 && exponent > 2n ? 2n - (exponent % 2n) : exponent;
  return exact(base.n ** times, base.d ** times);
}

function byLogarithms(base: Exact, exponent: Exact): Computed | undefined {
  if (isZero(base)) return isNegative(exponent) ? undefined : { value: ZERO, exact: true };
  const size = exp(logOfPower(base, exponent));
  const isOdd = isNegative(base) && exponent.n % 2n !== 0n;
  return size && isOdd ? { ...size, value: size.value.neg() } : size;
}

/** Any real power. A negative base has only whole ones. */
export function raise(base: Exact, exponent: Exact): Computed | undefined {
  if (isNegative(base) && !isWhole(exponent)) return undefined;
  if (isLong(base, exponent) || exponent.d > HIGHEST_ROOT) return byLogarithms(base, exponent);
  const rooted = isWhole(exponent) ? { value: base, exact: true } : root(base, exponent.d);
  // A root carried to 60 figures, raised exactly to the 3,599th power, would have some 200,000 digits.
  if (rooted && !rooted.exact && absolute(exponent.n) > 1) {
    return byLogarithms(rooted.value, exact(exponent.n));
  }
  const value = rooted && wholePower(rooted.value, exponent.n);
  return value && { value, exact: rooted.exact && !hasMoreDigitsThan(value, LIMITS.digits) };
}
