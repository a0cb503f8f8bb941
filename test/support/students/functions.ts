import { agreement } from './agreement.js';
import { constant, type Desk, type Figure, shadowOf } from './desk.js';
import { forecasts } from './forecasts.js';
import { manyClasses, marginsOf } from './many-classes.js';
import { descending, ranking, scoring } from './orderings.js';
import { Rational } from './rational.js';
import { statistics } from './statistics.js';
import { cellsOf, type Matrix, matrixOf, transposed, twoClasses } from './two-classes.js';

const float = (x?: Figure) => x?.value.float;
const place = (x?: Figure) => x && x.value.float - 1;
const negated = (x: Rational) => Rational.of(0).minus(x);

/** Each function of the formula language: the names of its arguments, and how a student works it out. */
export function functionsAt(desk: Desk) {
  const [two, many, raters] = [twoClasses(desk), manyClasses(desk), agreement(desk)];
  const [scores, ranks] = [scoring(desk), ranking(desk)];
  const [stats, chances] = [statistics(desk), forecasts(desk)];
  const ofList = (use) => ['', (...items) => use(items.flat())];
  const unary =
    (name: string, exactly) =>
    (x: Figure, ...rest: Figure[]) =>
      desk.step([x, ...rest], exactly, (shadow) => shadowOf(name + shadow.toPrecision(9)));

  /** Any metric of a matrix at a threshold can be worked from the wrong matrix. */
  const ofMatrix = (metric, more = '') => [
    `m ${more}`,
    (m?: Matrix, ...rest) => {
      const figure = metric(m, ...rest);
      const strict = m?.strict && (() => metric(m.strict(), ...rest));
      return { ...figure, mistakes: { ...figure.mistakes, 'strict-threshold': strict } };
    },
  ];
  const averageable = (name: string) =>
    ofMatrix((m, k, average, ifUndefined, p, r) => {
      if (!m) return two.harmonic(p, r);
      return average
        ? many.averaged(name, m, average, ifUndefined)
        : many.ofClass(name, m, place(k) ?? 0, ifUndefined);
    }, 'class average zero_division precision recall');
  const graded = (metric) => [
    'r k gain',
    (r, k, gain = 'linear') => metric(r, float(k) ?? r.grades.length, gain),
  ];
  const plain = 'prevalence specificity npv fpr fnr lr_positive lr_negative youden lift'.split(' ');
  const ceil = unary('ceil', (x) => negated(negated(x).floor()));
  const least = (xs) => descending(xs).at(-1);

  function tally(actual, predicted, positive = constant(1), classes?) {
    const word = (label) => String(label.value?.float ?? label);
    const [truths, guesses] = [actual.map(word), predicted.map(word)];
    const count = (name, isRow, isColumn) =>
      desk.read(
        truths.filter((truth, i) => isRow(truth) && isColumn(guesses[i])).length,
        shadowOf(`${name} of ${truths.join()} and ${guesses.join()}`),
      );
    const tests = classes
      ? classes.map((each) => (label) => label === word(each))
      : [(label) => label === word(positive), (label) => label !== word(positive)];
    return {
      rows: tests.map((row, i) =>
        tests.map((column, j) => count(`${word(positive)} ${i} ${j}`, row, column)),
      ),
    };
  }

  return {
    min: ofList(least),
    max: ofList((xs) => descending(xs)[0]),
    sum: ofList((xs) => desk.add(...xs)),
    mean: ofList(desk.mean),
    abs: ['x', (x) => (x.value.n < 0n ? desk.sub(0, x) : x)],
    floor: ['x', unary('floor', (x) => x.floor())],
    ceil: ['x', ceil],
    round: [
      'x places',
      (x, places = constant(0)) =>
        unary('round', (y, n) => y.round(n.float))({ ...x, value: x.unrounded }, places),
    ],
    sqrt: ['x', (x) => desk.pow(x, 0.5)],
    log2: ['x', (x) => desk.log(x)],
    ln: ['x', (x) => desk.log(x, Math.log)],
    exp: ['x', (x) => desk.pow(Math.E, x)],
    product: ofList((xs) => xs.reduce((a, b) => desk.mul(a, b))),
    factorial: [
      'n',
      (n) =>
        Array.from({ length: float(n) }).reduce(
          (all: Figure, _, i) => desk.mul(all, desk.sub(n, i)),
          constant(1),
        ),
    ],
    length: [
      'list',
      (list) => desk.read(list.length, shadowOf(`length ${list.map((x) => x.shadow).join()}`)),
    ],
    sort: ['list', (list) => descending(list).reverse()],
    range: [
      'lo hi',
      (lo, hi) => Array.from({ length: float(hi) - float(lo) + 1 }, (_, i) => constant(float(lo) + i)),
    ],
    map: ['list rule', (list, rule) => list.map((x) => rule(x))],
    filter: ['list rule', (list, rule) => list.filter((x) => rule(x))],

    median: ofList(stats.median),
    sd: ofList(stats.sd),
    variance: ofList(stats.variance),
    choose: ['n k', stats.choose],
    normal_cdf: ['z', stats.normalCdf],
    binomial_cdf: ['k n p', stats.binomialCdf],
    standard_error: ['p n', stats.standardError],
    wald_interval: ['successes n z', stats.wald],
    wilson_interval: ['successes n z', stats.wilson],
    sign_test: ['plus minus ties', stats.signTest(ceil, least)],
    mcnemar: ['b c correction', stats.mcnemar],

    confusion: ['tp fn fp tn', matrixOf],
    confusion_matrix: ['actual predicted positive classes', tally],
    rates: ['prevalence recall specificity', two.rates],
    multiclass: ['rows', (rows) => ({ rows })],
    one_vs_rest: ['m k', (m, k) => many.oneVsRest(m, place(k))],
    ...Object.fromEntries(plain.map((name) => [name, ofMatrix(two[name])])),
    precision: averageable('precision'),
    recall: averageable('recall'),
    sensitivity: averageable('recall'),
    tpr: averageable('recall'),
    tnr: ofMatrix(two.specificity),
    ppv: averageable('precision'),
    f1: averageable('f1'),
    fbeta: ofMatrix(two.fbeta, 'beta'),
    cost: ofMatrix(two.cost, 'fp fn'),
    accuracy: ofMatrix(many.accuracy),
    error_rate: ofMatrix(many.errorRate),
    baseline_accuracy: ofMatrix(many.baseline),
    balanced_accuracy: ofMatrix(many.balancedAccuracy),
    mcc: ofMatrix(many.mcc),

    kappa: ofMatrix((m, weights) => (weights ? raters.weighted(m, weights) : raters.cohen(m)), 'weights'),
    chance_agreement: ofMatrix(raters.chance, 'pooled'),
    pooled_kappa: ofMatrix(raters.pooled),
    fleiss_kappa: ['counts', raters.fleiss],
    fleiss_agreement: ['counts item', (counts, item) => raters.fleissAgreement(counts, place(item))],
    fleiss_chance: ['counts', raters.fleissChance],

    scored: ['labels scores', (labels, values) => ({ labels, scores: values })],
    at_threshold: ['s t', scores.atThreshold],
    roc_auc: ['s', scores.auc],
    average_precision: ['of', (of) => (of.grades ? ranks : scores).averagePrecision(of)],
    log_loss: ['s', chances.logLoss],
    brier: ['s', chances.brier],
    expected_calibration_error: ['s bins cases positives scores', chances.calibrationError],
    ranking: ['grades relevant', (grades, relevant = ranks.hits(grades)) => ({ grades, relevant })],
    precision_at: ['r k', ranks.precisionAt],
    recall_at: ['r k', ranks.recallAt],
    r_precision: ['r', ranks.rPrecision],
    reciprocal_rank: ['r', ranks.reciprocalRank],
    interpolated_precision: ['r recall', (r, level) => ranks.interpolated(r, float(level))],
    interpolated_average_precision: ['r points', (r, points) => ranks.interpolatedAverage(r, float(points))],
    mean_average_precision: ofList(ranks.overQueries),
    dcg: graded(ranks.dcg),
    ideal_dcg: graded(ranks.idealDcg),
    ndcg: graded(ranks.ndcg),
  };
}

/** A cell, with the mistakes of reading it from the wrong place. */
export function cellOf(m: Matrix, i: number, j: number): Figure {
  const mistakes = {
    'transposed-matrix': i === j ? undefined : () => transposed(m.rows)[i][j],
    'strict-threshold': m.strict && (() => m.strict().rows[i][j]),
  };
  return { range: [0, Infinity], ...m.rows[i][j], mistakes };
}

export function fieldOf(desk: Desk, of, name: string) {
  if (of instanceof Map) return of.get(name);
  if (name in of) return of[name];
  if (of.scores)
    return name === 'thresholds'
      ? scoring(desk).thresholds(of)
      : scoring(desk).size(of, +(name === 'positives'));
  const at = Object.keys(cellsOf(of)).indexOf(name);
  return at >= 0 ? cellOf(of, at >> 1, at & 1) : marginsOf(desk, of)[name === 'total' ? 'all' : name];
}
