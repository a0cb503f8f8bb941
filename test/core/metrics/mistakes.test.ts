import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { FUNCTIONS } from '../../../src/core/formula/functions/table.js';
import { mistakesOf } from '../../../src/core/working/step.js';
import { given } from './formulas.js';

const of = given({
  b: 'confusion(tp=80, fp=40, fn=20, tn=860)',
  m: 'multiclass([[6, 2, 2], [1, 4, 0], [2, 2, 1]])',
  raters: 'multiclass([[20, 20], [10, 50]])',
  s: 'scored([1, 1, 0, 0], [0.9, 0.6, 0.6, 0.2])',
  r: 'ranking([1, 0, 2], relevant=4)',
});

const valuesOf = (formula: string, id: string) =>
  mistakesOf(of(formula))
    .filter((mistake) => mistake.id === id)
    .map((mistake) => mistake.working.value?.valueOf());

describe('named mistakes', () => {
  it.each([
    ['precision(b)', 'swapped-precision-recall', 0.8],
    ['recall(b)', 'wrong-denominator', 0.08],
    ['f1(b)', 'arithmetic-mean', (2 / 3 + 0.8) / 2],
    ['f1(b)', 'missing-factor-two', 4 / 11],
    ['b.fp', 'transposed-matrix', 20],
    ['precision(rates(prevalence=0.01, recall=0.9, specificity=0.9))', 'base-rate-neglect', 0.9],
    ['m.rows[1][2]', 'transposed-matrix', 1],
    ['recall(m, average="micro")', 'macro-for-micro', (0.6 + 0.8 + 0.2) / 3],
    ['recall(m, average="macro")', 'micro-for-macro', 0.55],
    ['precision(m, average="macro")', 'weighted-for-macro', (10 * (6 / 9) + 5 * 0.5 + 5 / 3) / 20],
    ['f1(m, average="macro")', 'f1-of-averages', 2 / (1 / 0.5 + 3 / 1.6)],
    ['kappa(raters)', 'observed-agreement', 0.7],
    ['pooled_kappa(raters)', 'cohen-for-pooled', 0.16 / 0.46],
    ['kappa(m, weights="linear")', 'unweighted-kappa', (0.55 - 145 / 400) / (1 - 145 / 400)],
    ['fleiss_kappa([[3, 0], [2, 1]])', 'equal-categories', 1 / 3],
    ['at_threshold(s, 0.6).tp', 'strict-threshold', 1],
    ['precision(at_threshold(s, 0.6))', 'strict-threshold', 1],
    ['accuracy(at_threshold(s, 0.9))', 'strict-threshold', 0.5],
    ['roc_auc(s)', 'ties-as-losses', 0.75],
    ['average_precision(r)', 'left-out-unranked', (1 + 2 / 3) / 2],
    ['precision_at(r, 3)', 'swapped-precision-recall', 0.5],
    ['dcg(r, 3)', 'wrong-gain', 2.5],
    ['dcg(r, 3)', 'wrong-discount', 1 + 2 / Math.log2(3)],
    ['dcg(r, 3)', 'wrong-log-base', 1 / Math.log(2) + 2 / Math.log(4)],
    ['ndcg(r, 2)', 'ideal-of-top-k', 1],
    ['ln(8)', 'wrong-log-base', 3],
    ['ln(100)', 'wrong-log-base', 2],
    ['exp(-2)', 'power-of-ten', 0.01],
    ['exp(-2)', 'inverted-ratio', Math.E ** 2],
    ['factorial(5)', 'sum-for-product', 15],
    ['factorial(5)', 'left-out-last-factor', 24],
    ['product([2, 3, 4])', 'sum-for-product', 9],
  ])('of %s include %s', (formula, id, expected) => {
    expect(valuesOf(formula, id)).toContainEqual(expect.closeTo(expected, 9));
  });

  it.each([
    ['precision(at_threshold(s, 0.5))', 'strict-threshold'],
    ['recall(at_threshold(s, 0.2))', 'strict-threshold'],
    ['roc_auc(scored([1, 0, 1], [3, 2, 1]))', 'ties-as-losses'],
    ['dcg(ranking([1, 0, 1]), 3)', 'wrong-gain'],
    ['recall(m, average="micro")', 'weighted-for-micro'],
    ['m.rows[1][3]', 'transposed-matrix'],
    ['pooled_kappa(b)', 'cohen-for-pooled'],
    ['ln(1)', 'wrong-log-base'],
    ['factorial(3)', 'sum-for-product'],
  ])('of %s leave out %s, which changes nothing there', (formula, id) => {
    expect(valuesOf(formula, id)).toEqual([]);
  });
});

describe('the reference', () => {
  const read = (path: string) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');
  const reference = read('docs/formulas.md');

  it('lists every function', () => {
    expect([...FUNCTIONS.keys()].filter((name) => !reference.includes(`\`${name}(`))).toEqual([]);
  });

  it('lists every mistake', () => {
    const files = readdirSync(new URL('../../../src/core/metrics', import.meta.url));
    const source = files.map((file) => read(`src/core/metrics/${file}`)).join();
    const ids = [...source.matchAll(/(?:mistake\(\s*|id: )'([a-z\d-]+)'/g)].map(([, id]) => id);
    expect(ids).toContain('strict-threshold');
    expect(ids.filter((id) => !reference.includes(`\`${id}\``))).toEqual([]);
  });
});
