/**
 * A whole number of any size: a `number` whenever a float holds it exactly, and a `bigint` only past that.
 * Each value so has one form, and `===` and `<` work on it. Nearly every value here is a count or a short
 * decimal, for which big integers are several times slower.
 */
export type Whole = number | bigint;

const MOST = Number.MAX_SAFE_INTEGER;
const MOST_BIG = BigInt(MOST);

/** A float result in this range was not rounded, since rounding never brings a larger one back into it. */
const isSafe = (x: number): boolean => x <= MOST && x >= -MOST;

export function whole(x: number | bigint): Whole {
  // Adding zero takes the sign off -0.
  if (typeof x === 'number' && Number.isSafeInteger(x)) return x + 0;
  const big = BigInt(x);
  return big <= MOST_BIG && big >= -MOST_BIG ? Number(big) : big;
}

/** From decimal digits, with or without a sign. */
export function parseWhole(digits: string): Whole {
  const x = Number(digits);
  return whole(isSafe(x) ? x : BigInt(digits));
}

export function negative(x: Whole): Whole {
  return x === 0 ? x : -x;
}

export function absolute(x: Whole): Whole {
  return x < 0 ? -x : x;
}

export function sum(a: Whole, b: Whole): Whole {
  if (typeof a === 'number' && typeof b === 'number' && isSafe(a + b)) return a + b;
  return whole(BigInt(a) + BigInt(b));
}

export function product(a: Whole, b: Whole): Whole {
  if (a === 0 || b === 0) return 0;
  if (typeof a === 'number' && typeof b === 'number' && isSafe(a * b)) return a * b;
  return BigInt(a) * BigInt(b);
}

/** Cut towards zero. Among safe integers, a quotient is never so near a whole number that it rounds to it. */
export function quotient(a: Whole, b: Whole): Whole {
  if (typeof a === 'number' && typeof b === 'number') return Math.trunc(a / b) + 0;
  return whole(BigInt(a) / BigInt(b));
}

/** With the sign of `a`. */
export function remainder(a: Whole, b: Whole): Whole {
  if (typeof a === 'number' && typeof b === 'number') return a - b * Math.trunc(a / b);
  return whole(BigInt(a) % BigInt(b));
}

const MOST_INT = 2 ** 31 - 1;

function intGcd(a: number, b: number): number {
  let p = a;
  let q = b;
  while (q !== 0) {
    const rest = (p % q) | 0;
    p = q;
    q = rest;
  }
  return p;
}

function smallGcd(x: number, y: number): number {
  let a = x;
  let b = y;
  while (b > MOST_INT || (a > MOST_INT && b !== 0)) {
    const rest = a - b * Math.floor(a / b);
    a = b;
    b = rest;
  }
  return b === 0 ? a : intGcd(a | 0, b | 0);
}

/** Of two numbers that are not negative. */
export function gcd(x: Whole, y: Whole): Whole {
  if (typeof x === 'number' && typeof y === 'number') return smallGcd(x, y);
  let a = BigInt(x);
  let b = BigInt(y);
  while (b > MOST_BIG) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return b === 0n ? whole(a) : smallGcd(Number(b), Number(a % b));
}

const powers: Whole[] = [];

export function tenTo(power: number): Whole {
  return (powers[power] ??= whole(10n ** BigInt(power)));
}
