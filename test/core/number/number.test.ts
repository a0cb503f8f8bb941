import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { exact, magnitude, parseDecimal } from '../../../src/core/number/exact.js';
import { groupThousands } from '../../../src/core/message/phrase.js';
import { toExactText, toFixed } from '../../../src/core/number/format.js';
import { log2, root } from '../../../src/core/number/irrational.js';
import { fromRatio, furthestRounding } from '../../../src/core/number/ratio.js';
import { cutOff, round } from '../../../src/core/number/round.js';

const ratios = fc
  .tuple(fc.integer({ min: -1e6, max: 1e6 }), fc.integer({ min: 1, max: 1e6 }))
  .map(([n, d]) => exact(n, d));

describe('rationals', () => {
  const whole = fc.oneof(
    fc.bigInt(-50n, 50n),
    fc.bigInt(-(2n ** 33n), 2n ** 33n),
    fc.bigInt(94_906_260n, 94_906_270n),
    fc.bigInt(2n ** 53n - 5n, 2n ** 53n + 5n),
    fc.bigInt(-(10n ** 30n), 10n ** 30n),
  );
  const pair = fc.tuple(
    whole,
    whole.filter((d) => d !== 0n),
  );
  const gcd = (a, b) => (b === 0n ? a : gcd(b, a % b));
  const expectRatio = (x, n, d) => {
    const [top, bottom] = [BigInt(x.n), BigInt(x.d)];
    expect([top * d, gcd(top < 0n ? -top : top, bottom), bottom > 0n]).toEqual([n * bottom, 1n, true]);
  };

  it('agree with cross-multiplication, in lowest terms', () => {
    fc.assert(
      fc.property(pair, pair, ([a, b], [c, d]) => {
        const [x, y] = [exact(a, b), exact(c, d)];
        expectRatio(x.add(y), a * d + c * b, b * d);
        expectRatio(x.sub(y), a * d - c * b, b * d);
        expectRatio(x.mul(y), a * c, b * d);
        if (c !== 0n) expectRatio(x.div(y), a * d, b * c);
        expect([x.lt(y), x.equals(y)]).toEqual([(a * d - c * b) * b * d < 0n, a * d === c * b]);
        expect([
          x.floor().lte(x),
          x.floor().add(1).gt(x),
          x.ceil().gte(x),
          x.ceil().sub(1).lt(x),
        ]).not.toContain(false);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

describe('rounding and writing', () => {
  it.each([
    ['0.285', 2, '0.29'],
    ['-0.125', 2, '-0.13'],
    ['1.005', 2, '1.01'],
    ['-0.0004', 3, '0.000'],
    ['5e-7', 7, '0.0000005'],
    ['1e21', 0, '1000000000000000000000'],
    ['0.9995', 3, '1.000'],
  ])('writes %s to %i places as %s', (text, places, written) => {
    expect(toFixed(parseDecimal(text), places)).toBe(written);
  });

  it('writes a decimal if it ends, and else a fraction', () => {
    expect([exact(1, 500), exact(-2, 3), exact(7)].map(toExactText)).toEqual(['0.002', '-2/3', '7']);
  });

  it('groups the thousands of the whole part, as Intl does', () => {
    expect(groupThousands('-1234567.1234')).toBe('-1,234,567.1234');
    fc.assert(
      fc.property(fc.bigInt(), fc.nat(), (whole, places) => {
        expect(groupThousands(`${whole}.${places}`)).toBe(`${whole.toLocaleString('en')}.${places}`);
      }),
      { seed: 1 },
    );
  });

  it('rounds to within half a unit, and cuts towards zero', () => {
    fc.assert(
      fc.property(ratios, fc.nat(6), (x, places) => {
        expect(
          round(x, places)
            .sub(x)
            .abs()
            .mul(2 * 10 ** places)
            .lte(1),
        ).toBe(true);
        expect(cutOff(x, places).abs().lte(x.abs())).toBe(true);
        expect(parseDecimal(toFixed(x, places)).equals(round(x, places))).toBe(true);
      }),
      { seed: 1 },
    );
  });

  it('finds the first significant digit', () => {
    expect(['0.001', '0.0999', '0.1', '9.99', '10'].map((text) => magnitude(parseDecimal(text)))).toEqual([
      -3, -2, -1, 0, 1,
    ]);
  });

  it('bounds every rounding to the digits kept, or to more', () => {
    fc.assert(
      fc.property(ratios, fc.nat(4), (x, more) => {
        const rounded = round(x, Math.max(3, 2 - magnitude(x)) + more);
        expect(fromRatio(furthestRounding(x, 3, false)).lte(rounded)).toBe(true);
        expect(fromRatio(furthestRounding(x, 3, true)).gte(rounded)).toBe(true);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('roots and logarithms', () => {
  it('are exact where they can be', () => {
    expect(root(exact(9, 4), 2n)).toEqual({ value: exact(3, 2), exact: true });
    expect(log2(exact(1, 8))).toEqual({ value: exact(-3), exact: true });
  });

  it('are otherwise right to 30 places', () => {
    // From an arbitrary-precision calculator.
    expect(toFixed(root(exact(2), 2n).value, 30)).toBe('1.414213562373095048801688724210');
    expect(toFixed(log2(exact(3)).value, 30)).toBe('1.584962500721156181453738943948');
  });

  it('are undefined outside their domains', () => {
    expect([root(exact(-1), 2n), log2(exact(0))]).toEqual([undefined, undefined]);
  });
});
