import { describe, expect, it } from 'vitest';
import { toFixed } from '../../../src/core/number/format.js';
import { float, given } from './formulas.js';
import published from './published.json' with { type: 'json' };

describe('published figures', () => {
  it.each(published)('$source: $published', ({ formula, published: figure, within }) => {
    const [top, bottom = 1] = figure.split('/').map(Number);
    expect(Math.abs(float(formula) - top / bottom)).toBeLessThanOrEqual(within);
  });
});

describe('the worked cases of the course', () => {
  const of = given({
    filter: 'confusion(tp=80, fp=40, fn=20, tn=860)',
    fraud: 'confusion(tp=150, fp=190, fn=50, tn=9610)',
    lazy: 'confusion(tp=0, fp=0, fn=5, tn=95)',
    x: 'confusion(tp=90, fp=300, fn=10, tn=600)',
    y: 'confusion(tp=60, fp=40, fn=40, tn=860)',
    raters: 'multiclass([[20, 20], [10, 50]])',
  });

  it.each([
    ['accuracy(filter)', '0.940'],
    ['precision(filter)', '0.667'],
    ['recall(filter)', '0.800'],
    ['f1(filter)', '0.727'],
    ['accuracy(fraud)', '0.9760'],
    ['precision(fraud)', '0.4412'],
    ['recall(fraud)', '0.7500'],
    ['specificity(fraud)', '0.9806'],
    ['f1(fraud)', '0.5556'],
    ['baseline_accuracy(fraud)', '0.9800'],
    ['fraud.total / (fraud.tp + fraud.fp)', '29'],
    ['(fraud.tp + fraud.fp) * 5 / 60', '28'],
    ['800 * (fraud.tp + fraud.fn) - cost(fraud, fp=0, fn=800)', '120000'],
    ['accuracy(lazy)', '0.95'],
    ['recall(lazy)', '0.00'],
    ['baseline_accuracy(rates(prevalence=1/1000, recall=0.9, specificity=0.9))', '0.999'],
    ['f1(precision=0.9, recall=0.1)', '0.18'],
    ['f1(precision=0.08, recall=0.99)', '0.148'],
    ['precision(x)', '0.2308'],
    ['recall(x)', '0.9000'],
    ['f1(x)', '0.3673'],
    ['precision(y)', '0.6000'],
    ['recall(y)', '0.6000'],
    ['f1(y)', '0.6000'],
    ['kappa(raters)', '0.348'],
    ['pooled_kappa(raters)', '0.341'],
    ['ndcg(ranking([2, 1, 2, 0]), 4)', '0.965'],
  ])('%s is %s', (formula, figure) => {
    expect(toFixed(of(formula).value, figure.split('.')[1]?.length ?? 0)).toBe(figure);
  });
});
