import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { precisionRecallPoints, rocPoints } from '../../../src/core/metrics/curves.js';
import * as data from './formulas.js';

// Each metric against its textbook definition in floating point, where NaN or an infinity is undefined.

const sum = (xs) => xs.reduce((a, b) => a + b, 0);
const mean = (xs) => sum(xs) / xs.length;

function expectAll(scope, expected: Record<string, number>) {
  const of = data.given(scope);
  for (const [formula, value] of Object.entries(expected)) {
    const found = of(formula).value?.valueOf();
    if (Number.isFinite(value)) expect(found, formula).toBeCloseTo(value, 9);
    else expect(found, formula).toBeUndefined();
  }
}

const holds = (inputs, check) => fc.assert(fc.property(inputs, check), data.seeded(120));

describe('a 2×2 matrix', () => {
  it('has the textbook metrics', () =>
    holds(data.cells, ({ tp, fp, fn, tn }) => {
      const [n, tpr, tnr] = [tp + fp + fn + tn, tp / (tp + fn), tn / (tn + fp)];
      expectAll(
        { m: data.confusionOf({ tp, fp, fn, tn }) },
        {
          'accuracy(m)': (tp + tn) / n,
          'error_rate(m)': (fp + fn) / n,
          'baseline_accuracy(m)': Math.max(tp + fn, tn + fp) / n,
          'balanced_accuracy(m)': (tpr + tnr) / 2,
          'prevalence(m)': (tp + fn) / n,
          'precision(m)': tp / (tp + fp),
          'precision(m, class=2)': tn / (tn + fn),
          'precision(m, zero_division=1)': tp + fp ? tp / (tp + fp) : 1,
          'recall(m)': tpr,
          'specificity(m)': tnr,
          'npv(m)': tn / (tn + fn),
          'fpr(m)': 1 - tnr,
          'fnr(m)': 1 - tpr,
          'f1(m)': tp / (tp + (fp + fn) / 2),
          'fbeta(m, 2)': (5 * tp) / (5 * tp + 4 * fn + fp),
          'fbeta(m, 0.5)': (5 * tp) / (5 * tp + fn + 4 * fp),
          'lr_positive(m)': tpr / (fp / (fp + tn)),
          'lr_negative(m)': fn / (tp + fn) / tnr,
          'mcc(m)': (tp * tn - fp * fn) / Math.sqrt((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn)),
          'kappa(m)': (2 * (tp * tn - fp * fn)) / ((tp + fp) * (fp + tn) + (tp + fn) * (fn + tn)),
          'cost(m, fp=2, fn=7)': 2 * fp + 7 * fn,
        },
      );
    }));

  it('follows Bayes’ rule when made from rates', () => {
    const percent = fc.integer({ min: 1, max: 99 }).map((n) => n / 100);
    holds(fc.tuple(percent, percent, percent), ([p, r, s]) =>
      expectAll(
        { m: `rates(prevalence=${p}, recall=${r}, specificity=${s})` },
        {
          'precision(m)': (p * r) / (p * r + (1 - p) * (1 - s)),
          'npv(m)': ((1 - p) * s) / ((1 - p) * s + p * (1 - r)),
          'accuracy(m)': p * r + (1 - p) * s,
        },
      ),
    );
  });
});

describe('a K×K matrix', () => {
  const margins = (rows) => [rows.map(sum), rows.map((_, j) => sum(rows.map((row) => row[j])))];

  it('has the per-class and averaged metrics, and every micro average is the accuracy', () =>
    holds(data.grids, (rows) => {
      const [actual, predicted] = margins(rows);
      const accuracy = sum(rows.map((row, k) => row[k])) / sum(actual);
      const expected = { 'accuracy(m)': accuracy, 'error_rate(m)': 1 - accuracy };
      const perClass = {
        precision: rows.map((row, k) => row[k] / predicted[k]),
        recall: rows.map((row, k) => row[k] / actual[k]),
        f1: rows.map((row, k) => (2 * row[k]) / (actual[k] + predicted[k])),
      };
      for (const [name, values] of Object.entries(perClass)) {
        const zeroed = values.map((value) => value || 0);
        expected[`${name}(m, class=2)`] = values[1];
        expected[`${name}(m, average="macro")`] = mean(values);
        expected[`${name}(m, average="macro", zero_division=0)`] = mean(zeroed);
        expected[`${name}(m, average="micro")`] = accuracy;
        expected[`${name}(m, average="weighted", zero_division=0)`] =
          sum(zeroed.map((value, k) => value * actual[k])) / sum(actual);
      }
      expected['balanced_accuracy(m)'] = mean(perClass.recall);
      expected['baseline_accuracy(m)'] = Math.max(...actual) / sum(actual);
      expected['one_vs_rest(m, 1).tn'] = sum(actual) - actual[0] - predicted[0] + rows[0][0];
      expectAll({ m: data.multiclassOf(rows) }, expected);
    }));

  it('has the kappas and the correlation of its two sets of labels', () =>
    holds(data.grids, (rows) => {
      const [actual, predicted] = margins(rows);
      const n = sum(actual);
      const overCells = (term) => sum(rows.flatMap((row, i) => row.map((_, j) => term(i, j))));
      const kappa = (weight, a = actual, b = predicted) =>
        1 -
        overCells((i, j) => weight(i, j) * rows[i][j]) /
          overCells((i, j) => (weight(i, j) * a[i] * b[j]) / n);
      const differ = (i, j) => Number(i !== j);
      const pooled = actual.map((total, k) => (total + predicted[k]) / 2);
      const variance = (totals) => sum(totals.map((total) => total * (n - total)));
      const covariance = sum(rows.map((row, k) => n * row[k] - actual[k] * predicted[k]));
      expectAll(
        { m: data.multiclassOf(rows) },
        {
          'kappa(m)': kappa(differ),
          'kappa(m, weights="linear")': kappa((i, j) => Math.abs(i - j)),
          'kappa(m, weights="quadratic")': kappa((i, j) => (i - j) ** 2),
          'pooled_kappa(m)': kappa(differ, pooled, pooled),
          'chance_agreement(m, pooled=true)': sum(pooled.map((total) => (total / n) ** 2)),
          'mcc(m)': covariance / Math.sqrt(variance(actual) * variance(predicted)),
        },
      );
    }));
});

it('finds Fleiss’ kappa as a count over pairs of raters does', () =>
  holds(data.votes, (items) => {
    const same = (xs) => sum(xs.flatMap((a) => xs.map((b) => Number(a === b))));
    const each = items.map((item) => (same(item) - 4) / 12);
    const chance = same(items.flat()) / (4 * items.length) ** 2;
    expectAll(
      { c: data.countsOf(items) },
      {
        'fleiss_agreement(c, item=1)': each[0],
        'fleiss_agreement(c)': mean(each),
        'fleiss_chance(c)': chance,
        'fleiss_kappa(c)': (mean(each) - chance) / (1 - chance),
      },
    );
  }));

describe('scored cases', () => {
  it('are counted at a threshold, paired for AUC and averaged for AP', () =>
    holds(fc.tuple(data.cases, fc.nat(20)), ([cases, twentieths]) => {
      const t = twentieths / 20;
      const [positives, negatives] = [1, 0].map((l) =>
        cases.filter((c) => c.label === l).map((c) => c.score),
      );
      const reaching = (scores, cut) => scores.filter((score) => score >= cut).length;
      const auc = mean(positives.flatMap((p) => negatives.map((n) => (Math.sign(p - n) + 1) / 2)));
      const precisionAt = (cut) => reaching(positives, cut) / reaching([...positives, ...negatives], cut);
      expectAll(
        { s: data.scoredOf(cases), t: String(t) },
        {
          'at_threshold(s, t).tp': reaching(positives, t),
          'at_threshold(s, t).fp': reaching(negatives, t),
          'at_threshold(s, t).fn': positives.length - reaching(positives, t),
          'at_threshold(s, t).tn': negatives.length - reaching(negatives, t),
          'length(s.thresholds)': new Set(cases.map((c) => c.score)).size,
          's.thresholds[1]': Math.max(...positives, ...negatives),
          'roc_auc(s)': auc,
          'roc_auc(s, method="trapezoids")': auc,
          'average_precision(s)': mean(positives.map(precisionAt)),
        },
      );
    }));

  it('give the points of both curves', () => {
    const { data: s } = data.valueOf('scored([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8])');
    const flat = (points) =>
      points.map(
        ({ threshold, x, y }) => `${threshold?.valueOf() ?? '-'} ${x.toFraction()} ${y.toFraction()}`,
      );
    expect(flat(rocPoints(s))).toEqual(['- 0 0', '0.8 0 1/2', '0.4 1/2 1/2', '0.35 1/2 1', '0.1 1 1']);
    expect(flat(precisionRecallPoints(s))).toEqual([
      '- 0 1',
      '0.8 1/2 1',
      '0.4 1/2 1/2',
      '0.35 1 2/3',
      '0.1 1 1/2',
    ]);
  });
});

it('finds the metrics of a ranking', () =>
  holds(fc.tuple(data.grades, fc.nat(11), fc.nat(3)), ([grades, cut, unranked]) => {
    const k = (cut % grades.length) + 1;
    const hits = (top) => grades.slice(0, top).filter(Boolean).length;
    const relevant = hits(grades.length) + unranked;
    const dcg = (gains) => sum(gains.slice(0, k).map((gain, i) => gain / Math.log2(i + 2)));
    const ideal = (gains) => dcg(gains.toSorted((a, b) => b - a));
    const steep = grades.map((grade) => 2 ** grade - 1);
    expectAll(
      { r: `ranking([${grades}], relevant=${relevant})`, k: String(k) },
      {
        'precision_at(r, k)': hits(k) / k,
        'recall_at(r, k)': hits(k) / relevant,
        'r_precision(r)': hits(relevant) / relevant,
        'reciprocal_rank(r)': grades.some(Boolean) ? 1 / (grades.findIndex(Boolean) + 1) : 0,
        'average_precision(r)': sum(grades.map((grade, i) => (grade ? hits(i + 1) / (i + 1) : 0))) / relevant,
        'dcg(r, k)': dcg(grades),
        'ideal_dcg(r, k)': ideal(grades),
        'ndcg(r, k)': dcg(grades) / ideal(grades),
        'ndcg(r, k, gain="exponential")': dcg(steep) / ideal(steep),
      },
    );
  }));
