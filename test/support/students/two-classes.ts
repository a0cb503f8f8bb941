import { amount, coefficient, constant, type Desk, type Figure, type Mistakes, share } from './desk.js';

/** Rows are actual and columns predicted. Of two classes, the positive comes first. */
export interface Matrix {
  readonly rows: Figure[][];
  /** For a matrix of proportions: the rates that the question states. */
  readonly stated?: Record<'prevalence' | 'recall' | 'specificity', Figure>;
  /** For a matrix at a threshold: the one that > gives in place of ≥. */
  readonly strict?: () => Matrix;
}

export const transposed = <T>(rows: T[][]) => rows[0].map((_, j) => rows.map((row) => row[j]));
export const matrixOf = (tp, fn, fp, tn): Matrix => ({
  rows: [
    [tp, fn],
    [fp, tn],
  ],
});
export const cellsOf = ({ rows: [[tp, fn], [fp, tn]] }: Matrix) => ({ tp, fn, fp, tn });

/** The metrics of a 2×2 matrix, by each route that textbooks give. */
export function twoClasses(desk: Desk) {
  const { add, sub, mul, div, total } = desk;
  const flip = (m: Matrix): Matrix => ({ rows: transposed(m.rows) });
  const other = (m: Matrix): Matrix => ({ rows: m.rows.map((row) => row.toReversed()).toReversed() });
  const outOf = (part: Figure, rest: Figure) => div(part, total(part, rest));
  const all = (m: Matrix) => (m.stated ? constant(1) : total(...m.rows.flat()));
  const rate = (figure: Figure, mistakes: Mistakes = {}) =>
    share(figure, { complement: () => sub(1, figure), ...mistakes });
  /** Either directly, or as 1 minus its opposite. */
  const eitherWay = (name: string, part: Figure, rest: Figure) =>
    desk.route(
      name,
      () => outOf(part, rest),
      () => outOf(part, rest),
      () => sub(1, outOf(rest, part)),
    );

  function precision(m: Matrix): Figure {
    const { tp, fp } = cellsOf(m);
    return rate(outOf(tp, fp), {
      'swapped-precision-recall': () => recall(m),
      'wrong-denominator': () => div(tp, all(m)),
      'base-rate-neglect': m.stated && (() => outOf(recall(m), fpr(m))),
    });
  }

  function recall(m: Matrix): Figure {
    const { tp, fn } = cellsOf(m);
    return rate(m.stated?.recall ?? outOf(tp, fn), {
      'swapped-precision-recall': () => precision(m),
      'wrong-denominator': () => div(tp, all(m)),
    });
  }

  function specificity(m: Matrix): Figure {
    const { tn, fp } = cellsOf(m);
    return rate(m.stated?.specificity ?? eitherWay('specificity', tn, fp), {
      'transposed-matrix': () => npv(m),
      'wrong-class': () => recall(m),
    });
  }

  function lift(m: Matrix): Figure {
    const { tp, fp, fn } = cellsOf(m);
    const base = () => div(total(tp, fn), all(m));
    const ratio = desk.route(
      'lift',
      () => div(precision(m), base()),
      () => div(recall(m), div(total(tp, fp), all(m))),
    );
    return amount(ratio, {
      'precision-for-lift': () => precision(m),
      'inverted-ratio': () => div(base(), precision(m)),
      'swapped-precision-recall': () => div(recall(m), base()),
    });
  }

  function npv(m: Matrix): Figure {
    return rate(precision(other(m)), {
      'transposed-matrix': () => specificity(m),
      'base-rate-neglect': m.stated && (() => specificity(m)),
    });
  }

  function fpr(m: Matrix): Figure {
    const { tp, fp, tn } = cellsOf(m);
    return rate(m.stated ? sub(1, m.stated.specificity) : eitherWay('fpr', fp, tn), {
      'wrong-denominator': () => outOf(fp, tp),
    });
  }

  const fnr = (m: Matrix) => (m.stated ? rate(sub(1, m.stated.recall)) : fpr(other(m)));
  const prevalence = (m: Matrix): Figure =>
    rate(m.stated?.prevalence ?? div(total(...m.rows[0]), all(m)), {
      'transposed-matrix': () => prevalence(flip(m)),
    });

  function harmonic(p: Figure, r: Figure): Figure {
    const usual = () => div(mul(2, mul(p, r)), add(p, r));
    const figure = desk.route(
      'harmonic mean',
      usual,
      () => div(mul(mul(2, p), r), add(p, r)),
      () => mul(2, div(mul(p, r), add(p, r))),
      () => (p.value.n && r.value.n ? div(2, add(div(1, p), div(1, r))) : usual()),
    );
    return share(figure, {
      'arithmetic-mean': () => div(add(p, r), 2),
      'missing-factor-two': () => div(mul(p, r), add(p, r)),
    });
  }

  function f1(m: Matrix): Figure {
    const { tp, fp, fn } = cellsOf(m);
    const fromRates = harmonic(precision(m), recall(m));
    const fromCounts = () => div(mul(2, tp), add(mul(2, tp), fp, fn));
    if (!fromRates.value.isDefined) return share(fromCounts());
    const halving = () => div(tp, add(tp, div(add(fp, fn), 2)));
    return share(
      desk.route(
        'f1',
        () => fromRates,
        () => fromRates,
        fromCounts,
        halving,
      ),
      fromRates.mistakes,
    );
  }

  function fbeta(m: Matrix, beta: Figure): Figure {
    const { tp, fp, fn } = cellsOf(m);
    const square = mul(beta, beta);
    const weighted = (w: Figure, p = precision(m), r = recall(m)) =>
      desk.route(
        'f-beta from rates',
        () => div(mul(add(1, w), mul(p, r)), add(mul(w, p), r)),
        () => div(mul(mul(add(1, w), p), r), add(mul(w, p), r)),
        () => mul(add(1, w), div(mul(p, r), add(mul(w, p), r))),
      );
    const top = mul(add(1, square), tp);
    const fromCounts = () => div(top, add(top, mul(square, fn), fp));
    return share(tp.value.n ? desk.route('f-beta', () => weighted(square), fromCounts) : fromCounts(), {
      'unsquared-beta': () => weighted(beta),
      'f1-for-fbeta': () => f1(m),
      'swapped-precision-recall': () => weighted(square, recall(m), precision(m)),
    });
  }

  const likelihood = (a: Figure, b: Figure) => amount(div(a, b), { 'inverted-ratio': () => div(b, a) });

  function cost(m: Matrix, ofFp: Figure, ofFn: Figure) {
    const { fp, fn } = cellsOf(m);
    return amount(add(mul(fp, ofFp), mul(fn, ofFn)), {
      'swapped-costs': () => add(mul(fp, ofFn), mul(fn, ofFp)),
    });
  }

  function rates(common: Figure, sensitivity: Figure, specific: Figure): Matrix {
    const rare = sub(1, common);
    const [missed, alarmed] = [sub(1, sensitivity), sub(1, specific)];
    const rows = [
      [mul(common, sensitivity), mul(common, missed)],
      [mul(rare, alarmed), mul(rare, specific)],
    ];
    return {
      rows: rows.map((row) => row.map((cell) => share(cell))),
      stated: { prevalence: common, recall: sensitivity, specificity: specific },
    };
  }

  return {
    precision,
    recall,
    specificity,
    npv,
    fpr,
    fnr,
    prevalence,
    harmonic,
    f1,
    fbeta,
    cost,
    rates,
    rate,
    youden: (m: Matrix) =>
      coefficient(
        desk.route(
          'youden',
          () => sub(add(recall(m), specificity(m)), 1),
          () => sub(recall(m), fpr(m)),
        ),
        {
          'arithmetic-mean': () => desk.mean([recall(m), specificity(m)]),
          'missing-minus-one': () => add(recall(m), specificity(m)),
          'swapped-precision-recall': () => sub(add(precision(m), specificity(m)), 1),
        },
      ),
    lift,
    lr_positive: (m: Matrix) => likelihood(recall(m), fpr(m)),
    lr_negative: (m: Matrix) => likelihood(fnr(m), specificity(m)),
  };
}
