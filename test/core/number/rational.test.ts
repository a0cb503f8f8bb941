import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { exact, parseDecimal } from '../../../src/core/number/exact.js';
import { toFixed } from '../../../src/core/number/format.js';

const euclid = (a, b) => (b === 0n ? a : euclid(b, a % b));
const sizes = fc.oneof(fc.bigInt(1n, 12n), fc.bigInt(1n, 10n ** 30n));

describe('exact numbers', () => {
  it('are in lowest terms, with the sign on top', () => {
    fc.assert(
      fc.property(sizes, sizes, sizes, (a, b, common) => {
        const { n, d } = exact(a * common, -b * common);
        expect([n, d]).toEqual([-a / euclid(a, b), b / euclid(a, b)]);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('have no negative zero, and take no floats', () => {
    const zeros = [
      exact(-0),
      parseDecimal('-000'),
      exact(-3).mul(0),
      exact(0, -2),
      exact(0).neg(),
      exact(-1, 2).ceil(),
    ];
    expect(zeros.map((x) => [String(x), x.valueOf()])).toEqual(zeros.map(() => ['0', 0]));
    expect(() => exact(0.5)).toThrow(RangeError);
    expect(() => exact(1).mul(0.5)).toThrow(RangeError);
  });

  it('keep apart two answers that a float cannot', () => {
    expect(parseDecimal('9007199254740993').equals(parseDecimal('9007199254740992'))).toBe(false);
    expect(toFixed(parseDecimal('0.66649999999999999999'), 3)).toBe('0.666');
    expect(exact(2n ** 53n + 1n, 2n ** 53n).gt(exact(2n ** 53n + 2n, 2n ** 53n + 1n))).toBe(true);
  });
});
