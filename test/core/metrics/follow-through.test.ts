import { describe, expect, it } from 'vitest';
import { parseDecimal } from '../../../src/core/number/exact.js';
import { quantityOf } from '../../../src/core/working/quantity.js';
import { redoWith } from '../../../src/core/working/redo.js';
import { given, working } from './formulas.js';

const of = given({
  m: 'multiclass([[6, 2, 2], [1, 4, 0], [1, 2, 2]])',
  b: 'confusion(tp=20, fp=10, fn=20, tn=50)',
  s: 'scored([1, 0, 1, 0], [0.9, 0.7, 0.5, 0.2])',
  r: 'ranking([1, 0, 1, 0])',
  c: '[[2, 0], [1, 1]]',
  t: '0.7',
  k: '3',
});

function readings(formula: string, own: Record<string, string>) {
  const answers = Object.entries(own).map(([asked, typed]) => ({
    working: of(asked),
    value: parseDecimal(typed),
  }));
  return [...redoWith(answers)(of(formula))].map((each) => each.working.value?.valueOf());
}

describe('follow-through', () => {
  it.each([
    ['precision(m, class=2)', { 'one_vs_rest(m, 2).fp': '1' }, 4 / 5],
    ['precision(m, class=2)', { 'm.rows[1][2]': '4' }, 4 / 10],
    ['recall(m, class=1)', { 'sum(m.rows[1])': '12' }, 6 / 12],
    ['f1(m, class=2)', { 'precision(one_vs_rest(m, 2))': '0.2' }, 0.32],
    [
      'f1(m, average="macro")',
      { 'f1(m, class=1)': '0.1', 'f1(m, class=2)': '0.2', 'f1(m, class=3)': '0.6' },
      0.3,
    ],
    ['recall(m, average="weighted")', { 'recall(m, class=1)': '0.2' }, (2 + 4 + 2) / 20],
    ['f1(m, average="micro")', { 'accuracy(m)': '0.55' }, 0.55],
    ['recall(m, average="micro")', { 'precision(m, average="micro")': '0.55' }, 0.55],
    ['kappa(m)', { 'accuracy(m)': '0.7', 'chance_agreement(m)': '0.5' }, 0.4],
    ['kappa(b)', { 'accuracy(b)': '0.8', 'chance_agreement(b)': '0.5' }, 0.6],
    ['chance_agreement(b)', { 'b.tp + b.fn': '50' }, (50 * 30 + 60 * 70) / 100 ** 2],
    ['pooled_kappa(b)', { 'chance_agreement(b, pooled=true)': '0.5' }, 0.4],
    ['fleiss_kappa(c)', { 'fleiss_agreement(c)': '0.8', 'fleiss_chance(c)': '0.5' }, 0.6],
    ['fleiss_agreement(c)', { 'fleiss_agreement(c, item=2)': '0.5' }, 0.75],
    ['precision(at_threshold(s, t))', { 'at_threshold(s, t).fp': '3' }, 1 / 4],
    ['precision(at_threshold(s, t))', { t: '0.5' }, 2 / 3],
    ['precision(at_threshold(s, s.thresholds[2]))', { 's.thresholds[2]': '0.5' }, 2 / 3],
    ['precision(at_threshold(s, mean(s.scores)))', { 'mean(s.scores)': '0.3' }, 2 / 3],
    ['at_threshold(scored([1, 1], [t / 2, 0.9]), 0.5).tp', { 't / 2': '0.6' }, 2],
    ['roc_auc(s)', { 'recall(at_threshold(s, 0.7))': '0.7' }, 0.5 * 0.6 + 0.5],
    ['roc_auc(s)', { 'fpr(at_threshold(s, t))': '0.3' }, 0.3 * 0.5 + 0.2 * 0.75 + 0.5],
    ['average_precision(s)', { 'precision(at_threshold(s, s.scores[3]))': '0.5' }, 0.75],
    ['average_precision(r)', { 'precision_at(r, k)': '0.5' }, 0.75],
    ['r_precision(r)', { 'precision_at(r, 2)': '0.3' }, 0.3],
    ['ndcg(r, 4)', { 'dcg(r, 4)': '1.2', 'ideal_dcg(r, 4)': '1.6' }, 0.75],
    ['dcg(r, 4)', { 'r.grades[3] / log2(4)': '0.7' }, 1.7],
  ])('redoes %s from %j', (formula, own, expected) => {
    expect(readings(formula, own)).toContainEqual(expect.closeTo(expected, 9));
  });

  it.each([
    ['precision(m, class=2)', { 'precision(m, class=1)': '0.5' }],
    ['recall(at_threshold(s, 0.5))', { 'at_threshold(s, 0.7).tp': '2' }],
    ['precision_at(r, 4)', { 'precision_at(r, 2)': '0.3' }],
    ['roc_auc(s)', { 's.scores[1]': '0.1' }],
  ])('does not redo %s from %j', (formula, own) => {
    expect(readings(formula, own)).toEqual([]);
  });

  it('keeps apart two cells that are typed as the same number', () => {
    const cell = (place: string) => quantityOf(working(`multiclass([[5, 2], [2, 5]]).rows${place}`));
    expect(cell('[1][2]')).not.toBe(cell('[2][1]'));
    expect(cell('[1][2]')).toBe(cell('[1][2]'));
  });
});
