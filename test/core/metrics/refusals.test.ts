import { describe, expect, it } from 'vitest';
import { InputError } from '../../../src/core/message/input-error.js';
import { bandOf } from '../../../src/core/tolerance/band.js';
import { mistakesOf } from '../../../src/core/working/step.js';
import { given, solution, valueOf } from './formulas.js';

const M = 'multiclass([[1, 2, 3], [4, 5, 6], [7, 8, 9]])';

describe('bad data', () => {
  it.each([
    [
      `precision(${M})`,
      'no one positive class, so each class has its own precision; write precision(m, class=1)',
    ],
    [`f1(${M}, class=1, average="macro")`, 'both a class and an average'],
    [`recall(${M}, class=0)`, 'is 0; make it a whole number from 1 to 3'],
    [`recall(${M}, average="mean")`, '"macro", "micro" or "weighted"'],
    [`recall(${M}, class=1, zero_division=2)`, 'a proportion from 0 to 1'],
    [`specificity(${M})`, 'give it one_vs_rest(m, k)'],
    [`kappa(${M}, weights="square")`, '"linear" or "quadratic"'],
    ['f1(precision=0.5, recall=0.5, class=1)', 'a matrix or two rates'],
    ['multiclass([[1, 2], [3]])', 'row 2 of multiclass() has 1 count but row 1 has 2'],
    ['multiclass([[1, 2, 3], [4, 5, 6]])', 'has 2 rows of 3 counts'],
    ['multiclass([])', 'two or more classes'],
    ['multiclass([1, 2, 3, 4])', 'needs a list of rows'],
    ['multiclass([[1, 2], [-3, 4]])', 'row 2, column 1 of "rows" of multiclass() is -3'],
    ['multiclass([[1, 2], [3, 4]], classes=["a", "a"])', '2 different names'],
    ['multiclass([[1, 2], [3, 4]], classes=["a", "b}"])', 'names of letters, digits'],
    ['multiclass(repeat(51, repeat(51, 1)))', 'limit of 50 classes'],
    ['fleiss_kappa([[2, 1], [2, 2]])', 'row 2 of fleiss_kappa() adds up to 4 but row 1 to 3'],
    ['fleiss_kappa([[1, 0], [0, 1]])', 'two or more raters'],
    ['fleiss_kappa([])', 'two or more raters'],
    ['scored([1, 2], [0.5, 0.6])', 'item 2 of "labels" of scored() is 2; a label is 1 for positive'],
    ['scored([1, 0], [0.5])', '2 labels but 1 score'],
    ['scored([], [])', 'is empty'],
    ['scored([1], [1 / 0])', 'is undefined'],
    ['precision(scored([1], [1]))', 'give it at_threshold(s, t)'],
    ['average_precision([1, 0])', 'scored(labels, scores) or ranking(grades)'],
    ['ranking([1, -1])', 'item 2 of "grades" of ranking() is -1'],
    ['ranking([1, 0, 2], relevant=1)', 'fewer than the 2 relevant items in the list'],
    ['precision_at(ranking([1, 0]), 3)', 'is 3; make it a whole number from 1 to 2'],
    ['ndcg(ranking([1, 0]), 0)', 'is 0; make it a whole number from 1 to 2'],
    ['average_precision(ranking(repeat(1001, 1)))', 'limit of 1,000 ranks'],
    ['dcg(ranking(repeat(1001, 1)))', 'limit of 1,000 ranks'],
    ['roc_auc(scored(repeat(51, 1), range(1, 51)), method="trapezoids")', 'limit of 50 trapezoids'],
  ])('%s is refused', (formula, message) => {
    expect(() => valueOf(formula)).toThrow(InputError);
    expect(() => valueOf(formula)).toThrow(message);
  });
});

describe('the longest lists', () => {
  const of = given({
    odd: 'map(range(1, 10000), i -> i - 2 * floor(i / 2))',
    s: 'scored(odd, range(1, 10000))',
    r: 'ranking(odd)',
  });

  it.each([
    // The positive at 2j + 1 beats j negatives.
    ['roc_auc(s)', (4999 * 5000) / 2 / 5000 ** 2],
    ['recall(at_threshold(s, 5001))', 0.5],
    ['precision_at(r, 9999)', 5000 / 9999],
    ['ndcg(r, 2)', 1 / (1 + 1 / Math.log2(3))],
    ['fleiss_kappa(map(odd, x -> [2 * x, 2 - 2 * x]))', 1],
    ['f1(multiclass(repeat(50, repeat(50, 1))), average="macro")', 1 / 50],
  ])('give %s, with its band, solution and mistakes', (formula, expected) => {
    const metric = of(formula);
    const band = bandOf(metric, metric.value, { places: 3, count: false });
    expect(metric.value.valueOf()).toBeCloseTo(expected, 9);
    expect(band.high.sub(band.low).valueOf()).toBeLessThanOrEqual(0.01);
    expect(solution(metric).at(-1).links.at(-1).text).toBe(expected.toFixed(3));
    expect(mistakesOf(metric).every((mistake) => mistake.feedback.endsWith('.'))).toBe(true);
  });
});
