import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { exact, parseDecimal } from '../../../src/core/number/exact.js';
import { toFixed } from '../../../src/core/number/format.js';
import { gcd, parseWhole, product, quotient, remainder, sum, whole } from '../../../src/core/number/whole.js';

const SAFE = 2n ** 53n - 1n;
/** The one form that a value may have. */
const held = (x) => (x <= SAFE && x >= -SAFE ? Number(x) : x);
const euclid = (a, b) => (b === 0n ? a : euclid(b, a % b));

const near = (centre) => fc.bigInt(centre - 4n, centre + 4n);
/** Crowded where a float stops being exact: at 2^53, its half and its square root. */
const sizes = fc.oneof(
  fc.bigInt(0n, 12n),
  ...[2n ** 31n, 94_906_266n, SAFE / 3n, 2n ** 52n, SAFE].map(near),
  fc.bigInt(0n, SAFE),
  fc.bigInt(0n, 10n ** 30n),
);
const wholes = fc.tuple(sizes, fc.boolean()).map(([x, isNegative]) => (isNegative ? -x : x));

describe('whole numbers', () => {
  it('agree with big integers on both sides of 2^53', () => {
    fc.assert(
      fc.property(wholes, wholes, (a, b) => {
        const [x, y] = [whole(a), whole(b)];
        expect([x, parseWhole(String(a)), sum(x, y), product(x, y)]).toEqual([a, a, a + b, a * b].map(held));
        if (b !== 0n) expect([quotient(x, y), remainder(x, y)]).toEqual([a / b, a % b].map(held));
      }),
      { seed: 1, numRuns: 5000 },
    );
  });

  it('have the divisors that Euclid finds', () => {
    fc.assert(
      fc.property(sizes, sizes, sizes, (a, b, common) => {
        expect(gcd(whole(a), whole(b))).toBe(held(euclid(a, b)));
        expect(gcd(whole(a * common), whole(b * common))).toBe(held(euclid(a, b) * common));
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  it('have no negative zero, and no fractions', () => {
    expect([whole(-0), parseWhole('-000'), product(-3, 0), quotient(-1, 2)]).toEqual([0, 0, 0, 0]);
    expect(() => whole(0.5)).toThrow(RangeError);
  });

  it('keep apart two answers that a float cannot', () => {
    expect(parseDecimal('9007199254740993').equals(parseDecimal('9007199254740992'))).toBe(false);
    expect(toFixed(parseDecimal('0.66649999999999999999'), 3)).toBe('0.666');
    expect(exact(2n ** 53n + 1n, 2n ** 53n).gt(exact(2n ** 53n + 2n, 2n ** 53n + 1n))).toBe(true);
  });
});
