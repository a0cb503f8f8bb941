import { memo } from '../memo.js';
import { LIMITS } from '../message/limits.js';
import { type Exact, exact, HALF, isCount, isNegative, isZero, ONE, ZERO } from './exact.js';
import { type Computed, exp, quotientOf, root } from './irrational.js';
import { tenTo } from './whole.js';

/** 450! is the first with more than a thousand digits. */
export const LARGEST_FACTORIAL = 449;

/** The most that `choose` chooses from, and the most trials of a binomial. */
export const MOST_TRIALS: number = LIMITS.listLength;

const isCountUpTo = (x: Exact, most: number): boolean => isCount(x) && x.lte(most);

export function factorial(n: Exact): Exact | undefined {
  if (!isCountUpTo(n, LARGEST_FACTORIAL)) return undefined;
  let result = 1n;
  for (let i = n.n; i > 1n; i--) result *= i;
  return exact(result);
}

/** The ways to choose `k` things of `n`; 0 if there are not so many. */
export function combinations(n: Exact, k: Exact): Exact | undefined {
  if (!isCountUpTo(n, MOST_TRIALS) || !isCount(k)) return undefined;
  if (k.gt(n)) return ZERO;
  let ways = 1n;
  for (let i = 0n; i < k.n; i++) ways = (ways * (n.n - i)) / (i + 1n);
  return exact(ways);
}

/** A binomial sum is worked in whole numbers of as many digits as `p` has, once for each trial. */
const MOST_BINOMIAL_DIGITS = 40_000;

export function binomialIsHuge(n: Exact, p: Exact): boolean {
  return n.gt(MOST_TRIALS) || n.mul(String(p.d).length).gt(MOST_BINOMIAL_DIGITS);
}

/** The chance of at most `k` successes in `n` trials, each with the chance `p`. */
export function binomialCdf(k: Exact, n: Exact, p: Exact): Exact | Computed | undefined {
  if (!isCount(n) || isNegative(p) || p.gt(ONE) || binomialIsHuge(n, p)) return undefined;
  if (k.gte(n)) return ONE;
  if (isNegative(k) || p.equals(ONE)) return ZERO;
  const [trials, most] = [n.n, k.floor().n];
  const [yes, no] = [p.n, p.d - p.n];
  let sum = 0n;
  for (let i = 0n, term = no ** trials; i <= most; i++) {
    sum += term;
    term = (term * (trials - i) * yes) / ((i + 1n) * no);
  }
  return quotientOf(sum, (yes + no) ** trials);
}

const SCALE = tenTo(110);

/** arctan(1 / n) times SCALE. */
function scaledArctan(n: bigint): bigint {
  let sum = 0n;
  for (let term = SCALE / n, k = 1n; term !== 0n; term /= -n * n, k += 2n) sum += term / k;
  return sum;
}

/** π is by Machin's formula. */
const rootTwoPi = memo(() => root(exact(32n * scaledArctan(5n) - 8n * scaledArctan(239n), SCALE), 2n)?.value);

/** The height of the standard normal curve. */
function density(z: Exact): Exact | undefined {
  const divisor = rootTwoPi();
  return divisor && exp(z.mul(z).div(-2))?.value.div(divisor);
}

/** Further out than this, the series would lose figures, and the continued fraction is quick. */
const FAR = 6;
const FRACTION_TERMS = 400n;

/** The area above `z`, which is positive. */
function upperTail(z: Exact): Exact | undefined {
  const height = density(z);
  const x = (z.n * SCALE) / z.d;
  if (z.gt(FAR)) {
    // The height over z + 1/(z + 2/(z + 3/(z + ...))).
    let below = x;
    for (let k = FRACTION_TERMS; k > 0n; k--) below = x + (k * SCALE * SCALE) / below;
    return height?.div(exact(below, SCALE));
  }
  // The area from 0 to z is the height times z + z³/3 + z⁵/(3 × 5) + ...
  const square = (x * x) / SCALE;
  let sum = 0n;
  for (let term = x, k = 3n; term !== 0n; term = (term * square) / (SCALE * k), k += 2n) sum += term;
  return height && HALF.sub(height.mul(exact(sum, SCALE)));
}

/** Beyond this, a tail is too small to write within the limit on digits. */
const FURTHEST = 60;

/** The area under the standard normal curve below `z`. */
export function normalCdf(z: Exact): Exact | Computed | undefined {
  if (isZero(z)) return HALF;
  const tail = z.abs().gt(FURTHEST) ? ZERO : upperTail(z.abs());
  return tail && { value: isNegative(z) ? tail : ONE.sub(tail), exact: false };
}
