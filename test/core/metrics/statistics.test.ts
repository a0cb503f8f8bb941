import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FUNCTIONS } from '../../../src/core/formula/functions/table.js';
import { parseDecimal } from '../../../src/core/number/exact.js';
import { keyOf } from '../../../src/core/question/key.js';
import { answersOf } from '../../../src/core/question/question.js';
import { plainText } from '../../../src/core/question/plain-text.js';
import { solve } from '../../../src/core/question/solve.js';
import { mistakesOf, namesOf, routesOf } from '../../../src/core/working/step.js';
import libraryValues from '../../fixtures/library-values.json' with { type: 'json' };
import longValues from '../../fixtures/long-values.json' with { type: 'json' };
import { marksOf, questionOf } from '../../support/problems.js';
import { float, given, seeded, working } from './formulas.js';

describe('values', () => {
  it.each(libraryValues)('$formula agrees with $source', ({ formula, published, within }) => {
    expect(Math.abs(float(formula) - Number(published))).toBeLessThanOrEqual(within);
  });

  // A code hashes 30 places of each answer. These are from mpmath, at 90 figures.
  it.each(Object.entries(longValues))('%s is right to 43 figures', (formula, figures) => {
    const error = working(formula).value.div(parseDecimal(figures)).sub(1).abs();
    expect(error.lt(parseDecimal('1e-43'))).toBe(true);
  });

  it.each([
    'ln(exp(3)) == 3',
    'exp(ln(0.7)) == 0.7',
    '(2 ^ sqrt(2)) ^ sqrt(2) == 4',
    '0 ^ sqrt(2) == 0',
    'abs(0.875 ^ 35.99 / 0.008182 - 1) < 0.001',
    'normal_cdf(0) == 0.5',
    'normal_cdf(1.3) + normal_cdf(-1.3) == 1',
    'factorial(0) == 1 and choose(3, 5) == 0 and choose(1000, 2) == 499500',
    'binomial_cdf(-1, 4, 0.3) == 0 and binomial_cdf(9, 4, 0.3) == 1 and binomial_cdf(1.5, 2, 0.5) == 0.75',
    'binomial_cdf(0, 4, 0) == 1 and binomial_cdf(3, 4, 1) == 0',
    'sign_test(plus=5, minus=5) == 1 and sign_test(plus=0, minus=0) == 1',
    'wilson_interval(0, 20).low == 0 and wilson_interval(20, 20).high == 1',
    'wald_interval(19, 20).high > 1',
    'interpolated_precision(ranking([1, 0], relevant=2), 0.6) == 0',
    'expected_calibration_error(cases=[10, 0, 30], positives=[1, 0, 27], scores=[0.2, 0.5, 0.7]) == 0.175',
    'tpr(multiclass([[6, 4], [1, 4]]), class=2) == 0.8 and tnr(confusion(tp=1, fp=1, fn=1, tn=3)) == 0.75',
  ])('%s', (formula) => {
    expect(solve(formula).value).toBe('true');
  });

  it('of a Wilson interval are the two at which the observed share is z standard errors away', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 300 }), fc.integer({ min: 1, max: 300 }), (right, wrong) => {
        const n = right + wrong;
        const distance = (end) => {
          const p = float(`wilson_interval(${right}, ${n}).${end}`);
          return (right / n - p) / Math.sqrt((p * (1 - p)) / n);
        };
        expect([distance('low'), distance('high')]).toEqual([
          expect.closeTo(1.96, 8),
          expect.closeTo(-1.96, 8),
        ]);
      }),
      seeded(40),
    );
  });
});

const of = given({
  m: 'confusion(tp=80, fp=40, fn=20, tn=860)',
  xs: '[4, 9, 1, 2]',
  s: 'scored([1, 0, 0], [0.9, 0.3, 0.6])',
  r: 'ranking([1, 0, 0, 1, 1])',
  q: 'ranking([0, 1], relevant=2)',
});

describe('routes', () => {
  it.each([
    'youden(m)',
    'lift(m)',
    'choose(9, 4)',
    'binomial_cdf(3, 12, 0.3)',
    'binomial_cdf(3, 12, 0.5)',
    'standard_error(0.8, 50)',
    'wilson_interval(17, 20).low',
    'wilson_interval(17, 20).high',
    'wilson_interval(17, 20).centre',
    'wilson_interval(17, 20).margin',
    'log_loss(s)',
    'expected_calibration_error(s, 2)',
  ])('of %s all reach its value', (formula) => {
    const values = routesOf(namesOf(of(formula))[0]).map((route) => route.value.valueOf());
    expect(values.length).toBeGreaterThan(1);
    expect(values).toEqual(values.map(() => expect.closeTo(values[0], 12)));
  });
});

describe('named mistakes', () => {
  it.each([
    ['median(xs)', 'mean-for-median', 4],
    ['median(xs)', 'unsorted-median', 5],
    ['sd(xs)', 'population-sd', Math.sqrt(38 / 4)],
    ['choose(5, 2)', 'ordered-choices', 20],
    ['normal_cdf(1.959963985)', 'complement', 0.025],
    ['binomial_cdf(1, 4, 0.5)', 'single-term', 0.25],
    ['sensitivity(m)', 'swapped-precision-recall', 2 / 3],
    ['youden(m)', 'arithmetic-mean', (0.8 + 860 / 900) / 2],
    ['lift(m)', 'inverted-ratio', 0.15],
    ['standard_error(0.8, 100)', 'n-outside-root', 0.004],
    ['wald_interval(80, 100).low', 'left-out-z', 0.76],
    ['wilson_interval(80, 100).high', 'wald-for-wilson', 0.8784],
    ['sign_test(plus=5, minus=1)', 'one-sided', 7 / 64],
    ['sign_test(plus=5, minus=1)', 'left-out-observed', 2 / 64],
    ['sign_test(plus=5, minus=1, ties=3)', 'dropped-ties', 14 / 64],
    ['mcnemar(3, 9)', 'wrong-correction', 3],
    ['mcnemar(3, 9)', 'signed-difference', 49 / 12],
    ['log_loss(s)', 'wrong-log-base', -Math.log10(0.9 * 0.7 * 0.4) / 3],
    ['log_loss(s)', 'ignored-outcomes', -Math.log(0.9 * 0.3 * 0.6) / 3],
    ['brier(s)', 'sum-for-mean', 0.46],
    ['expected_calibration_error(s, 2)', 'unweighted-bins', 0.275],
    ['interpolated_precision(r, 0.5)', 'uninterpolated', 0.5],
    ['mean_average_precision(r, q)', 'weighted-queries', (2.1 + 0.5) / 5],
    ['mean_average_precision(r, q)', 'left-out-unranked', 0.6],
  ])('of %s include %s', (formula, id, expected) => {
    const values = mistakesOf(of(formula)).flatMap((each) =>
      each.id === id ? each.working.value.valueOf() : [],
    );
    expect(values).toContainEqual(expect.closeTo(expected, 9));
  });
});

describe('follow-through', () => {
  const variables = { won: 'given(9)', lost: 'given(2)', tied: 'given(3)', n: 'given(100)', p: '80 / n' };

  it.each([
    // With k = 3 of 15: 2 × (1 + 15 + 105 + 455) / 2^15.
    ['min(won, lost) + ceil(tied / 2)', '3', 'sign_test(plus=won, minus=lost, ties=tied)', '0.035'],
    ['lost', '4', 'mcnemar(won, lost)', '1.231'],
    ['standard_error(p, n)', '0.1', 'wald_interval(80, n).low', '0.604'],
    ['p', '0.5', 'standard_error(p, n)', '0.050'],
    ['won', '1', 'median(won, lost, tied)', '2'],
    ['mean(won, lost, tied)', '4', 'sd(won, lost, tied)', '3.873'],
  ])('goes from %s given as %s to %s', (first, a, second, b) => {
    const question = questionOf({ variables, parts: [{ answer: first }, { answer: second }] });
    expect(marksOf(question, { a, b }).b.verdict).toBe('follow-through');
  });
});

describe('a formula', () => {
  it.each([
    ['ln(0)', /undefined/],
    ['(-2) ^ sqrt(2)', /undefined/],
    ['mcnemar(0, 0)', /undefined/],
    ['log_loss(scored([1], [0]))', /undefined/],
    ['exp(1e6)', /limit of 1,000 digits/],
    ['0.5 ^ 1e6', /limit of 1,000 digits/],
    ['product(range(1, 10000))', /limit of 1,000 digits/],
    ['factorial(450)', /whole number from 0 to 449/],
    ['choose(2.5, 1)', /whole number/],
    ['sd([3])', /needs 2 or more numbers/],
    ['median([])', /needs 1 or more numbers/],
    ['binomial_cdf(3, 1e9, 0.5)', /limit of 10,000 trials/],
    ['binomial_cdf(3, 9000, 1 / sqrt(2))', /too many digits/],
    ['standard_error(80, 100)', /give a proportion/],
    ['wald_interval(100, 80).low', /more successes than cases/],
    ['wald_interval(8, 10)', /add .low or .high/],
    ['brier(scored([1], [7]))', /score 1 of "s" of brier\(\) is 7/],
    ['expected_calibration_error(bins=3)', /scored cases or a table of bins/],
    ['mean_average_precision([1, 0])', /a ranking\(grades\) for each query/],
  ])('%s is refused', (formula, message) => {
    expect(() => solve(formula)).toThrow(message);
  });

  it.each([
    ['sensitivty(1)', 'sensitivity'],
    ['sqtr(1)', 'sqrt'],
    ['MCC(1)', 'mcc'],
    ['signtest(1)', 'sign_test'],
    ['mcnemmar(1)', 'mcnemar'],
    ['wilson_intervall(1)', 'wilson_interval'],
  ])('%s is taken for a misspelling of %s', (formula, name) => {
    expect(() => solve(formula)).toThrow(`did you mean "${name}"?`);
  });

  it.each([
    'log(2)',
    'log10(2)',
    'fdr(1)',
    'f2(1)',
    'sin(1)',
    'mse(1)',
    'idcg(1)',
    'pr_auc(1)',
    'normal_pdf(1)',
    'binomial_pmf(1)',
    'unbalanced_accuracy(1)',
    'confusion(tp=1, fp=1, fn=1, tn=1).tpr',
    'map([1], macro_f1 -> micro_f1)',
  ])('%s is offered no other maths', (formula) => {
    expect(() => solve(formula)).toThrow(/^(?![^]*did you mean)[^]*(unknown|has no)/);
  });
});

it('a variable may have the name of any function', () => {
  for (const name of FUNCTIONS.keys()) {
    const question = questionOf({
      variables: { [name]: '7' },
      stem: `{{${name}}} and {{show ${name}}}`,
      parts: [{ answer: `2 * ${name}`, as: 'count' }],
    });
    expect([name, plainText(question.problem.stem, question), keyOf(answersOf(question)[0])]).toEqual([
      name,
      '7 and 7',
      '14',
    ]);
  }
});
