import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../../src/core/message/input-error.js';
import { solve } from '../../../src/core/question/solve.js';

describe('a formula', () => {
  it.each([
    ['0.1 + 0.2 == 0.3', 'true'],
    ['2 + 3 * 4 ^ 2', '50.000'],
    ['-2 ^ 2', '-4.000'],
    ['2 ^ 3 ^ 2', '512.000'],
    ['2 ^ -2', '0.250'],
    ['27 ^ (2/3)', '9.000'],
    ['10 - 4 - 3', '3.000'],
    ['sqrt(2) ^ 2 == 2', 'true'],
    ['log2(9) == 2 * log2(3)', 'true'],
    ['not 1 > 2 and (false or "a" != "b")', 'true'],
    ['false and [1][5] > 0', 'false'],
    ['if(1 > 2, [1][5], 7)', '7.000'],
    ['[10, 20, 30][2]', '20.000'],
    ['sum(map(range(1, 4), x -> x * x))', '30.000'],
    ['filter(sort([3, 1, 2]), x -> x > 1)', '[2, 3]'],
    ['mean(1, 2) + min([4, 3]) + max(1, 5) + abs(-1)', '10.500'],
    ['round(-0.125, 2) + floor(-1.5) + ceil(1.2)', '-0.130'],
    ['confusion(tn=4, fn=3, fp=2, tp=1).total', '10.000'],
    [`1${' + 1'.repeat(300)}`, '301.000'],
    ['(-1) ^ (10 ^ 30 + 1)', '-1.000'],
  ])('%s is %s', (formula, value) => {
    expect(solve(formula).value).toBe(value);
  });

  it.each([
    ['0/0', /1:1: the value is undefined/],
    ['tp fp', /1:4: unexpected "fp"; put an operator/],
    ['1 < 2 < 3', /a < b and b < c/],
    ['2 ** 3', /write \^ for a power/],
    ['15%', /as a proportion/],
    ['(1 + 2', /"\)" or an operator is missing/],
    ['precison(1)', /did you mean "precision"\?/],
    ['confusion(1, 2, 3, 4)', /takes only named arguments; write confusion\(tp=, fp=, fn=, tn=\)/],
    ['f1(confusion(tp=-1, fp=2, fn=3, tn=4))', /"tp" of confusion\(\) is -1/],
    ['random(1, 5)', /only a variable may/],
    ['routes(1/2, 2/3)', /routes give different values/],
    ['[1, 2][0]', /count from 1 to 2/],
    ['"a" + 1', /was given text/],
    ['constructor(1)', /unknown function/],
    [`${'('.repeat(101)}1${')'.repeat(101)}`, /limit of 100 deep/],
    [`${'-'.repeat(5000)}1`, /limit of 100 deep/],
    ['9'.repeat(1001), /limit of 1,000 digits/],
    ['9 ^ 9 ^ 9', /limit of 1,000 digits/],
    ['1e999999999', /limit of 1,000 digits/],
    ['range(1, 10001)', /limit of 10,000 items/],
    [`[${'1,'.repeat(10001)}]`, /limit of 10,000 items/],
    [`1${'+1'.repeat(50000)}`, /limit of 500 operations/],
    ['map(range(1, 10000), x -> map(range(1, 10000), y -> x))', /limit of 1,000,000 terms/],
    [`${'map('.repeat(60)}[1]${', x -> x * x)'.repeat(60)}[1]`, /limit of 1,000,000 terms/],
  ])('refuses case %#', (formula, message) => {
    expect(() => solve(formula)).toThrow(message);
  });

  it('returns or refuses, whatever the text', () => {
    const tokens =
      '1 0 2.5 1e3 x ( ) [ ] , . + - * / ^ == < and not " "a" -> = if( map( sum( sqrt( log2( round( range( f1( kappa( multiclass( ranking( ndcg( true'.split(
        ' ',
      );
    const soup = fc.array(fc.constantFrom(...tokens), { maxLength: 14 }).map((parts) => parts.join(' '));
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: 'binary' }), soup), (text) => {
        let outcome;
        try {
          outcome = solve(text).value;
        } catch (error) {
          outcome = error;
        }
        expect(typeof outcome === 'string' || outcome instanceof InputError).toBe(true);
      }),
      { seed: 1, numRuns: 5000 },
    );
  });
});
