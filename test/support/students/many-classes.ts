import { coefficient, constant, type Desk, type Figure, share } from './desk.js';
import { cellsOf, type Matrix, matrixOf, transposed, twoClasses } from './two-classes.js';

export const diagonal = (m: Matrix) => m.rows.map((row, k) => row[k]);
export const marginsOf = ({ total }: Desk, { rows, stated }: Matrix) => ({
  actual: rows.map((row) => total(...row)),
  predicted: transposed(rows).map((column) => total(...column)),
  all: stated ? constant(1) : total(...rows.flat()),
});

/** The metrics of a matrix of any size. */
export function manyClasses(desk: Desk) {
  const { add, sub, mul, div, pow, mean } = desk;
  const two = twoClasses(desk);
  const errors = (m: Matrix) => m.rows.flatMap((row, i) => row.filter((_, j) => j !== i));

  function oneVsRest(m: Matrix, k: number): Matrix {
    if (m.rows.length === 2)
      return k === 0 ? m : { rows: m.rows.map((row) => row.toReversed()).toReversed() };
    const { actual, predicted, all } = marginsOf(desk, m);
    const others = <T>(items: T[]) => items.filter((_, i) => i !== k);
    const tp = m.rows[k][k];
    const [fn, fp] = desk.route(
      'errors of a class',
      () => [add(...others(m.rows[k])), add(...others(transposed(m.rows)[k]))],
      () => [sub(actual[k], tp), sub(predicted[k], tp)],
    );
    const summed = () => add(...others(m.rows).flatMap(others));
    return matrixOf(
      tp,
      fn,
      fp,
      desk.route('the rest', summed, () => sub(all, add(tp, fn, fp))),
    );
  }

  const classesOf = (m: Matrix) => m.rows.map((_, k) => oneVsRest(m, k));

  function accuracy(m: Matrix): Figure {
    const { all } = marginsOf(desk, m);
    const isBinary = m.rows.length === 2;
    return two.rate(div(add(...diagonal(m)), all), {
      'left-out-true-negatives': isBinary ? () => div(m.rows[0][0], all) : undefined,
      'macro-for-micro': isBinary ? undefined : () => averaged('recall', m, 'macro'),
    });
  }

  const errorRate = (m: Matrix) =>
    two.rate(
      desk.route(
        'error rate',
        () => div(add(...errors(m)), marginsOf(desk, m).all),
        () => sub(1, accuracy(m)),
      ),
    );

  function baseline(m: Matrix) {
    const { actual, all } = marginsOf(desk, m);
    const largest = actual.reduce((a, b) => (b.value.compare(a.value) > 0 ? b : a));
    return two.rate(div(largest, all), { 'model-for-baseline': () => accuracy(m) });
  }

  function ofClass(metric: string, m: Matrix, k: number, ifUndefined?: Figure): Figure {
    const figure = two[metric](oneVsRest(m, k));
    return figure.value.isDefined ? figure : (ifUndefined ?? figure);
  }

  function averaged(metric: string, m: Matrix, how: string, ifUndefined?: Figure): Figure {
    const { actual, all } = marginsOf(desk, m);
    const each = () => m.rows.map((_, k) => ofClass(metric, m, k, ifUndefined));
    const pooled = (cell: string) => add(...classesOf(m).map((one) => cellsOf(one)[cell]));
    const ways = {
      macro: () => mean(each()),
      micro: () => two[metric](matrixOf(pooled('tp'), pooled('fn'), pooled('fp'), constant(0))),
      weighted: () =>
        desk.route(
          'weighted average',
          () => div(add(...each().map((x, k) => mul(actual[k], x))), all),
          () => add(...each().map((x, k) => mul(div(actual[k], all), x))),
        ),
    };
    const again = (name: string) => averaged(name, m, how, ifUndefined);
    const opposite = { precision: 'recall', recall: 'precision' }[metric];
    const mixUps = Object.keys(ways).filter((way) => way !== how);
    return share(ways[how](), {
      ...Object.fromEntries(mixUps.map((way) => [`${way}-for-${how}`, ways[way]])),
      'swapped-precision-recall': opposite && (() => again(opposite)),
      'f1-of-averages': opposite ? undefined : () => two.harmonic(again('precision'), again('recall')),
    });
  }

  function balancedAccuracy(m: Matrix) {
    const recalls = m.rows.length === 2 ? [two.recall(m), two.specificity(m)] : classesOf(m).map(two.recall);
    return share(mean(recalls), {
      'plain-accuracy': () => accuracy(m),
      'swapped-precision-recall': () => averaged('precision', m, 'macro'),
    });
  }

  function mcc(m: Matrix) {
    const { actual, predicted, all } = marginsOf(desk, m);
    const dot = (xs: Figure[], ys: Figure[]) => add(...xs.map((x, k) => mul(x, ys[k])));
    const { tp, fn, fp, tn } = cellsOf(m);
    const [top, left, right] =
      m.rows.length === 2
        ? [sub(mul(tp, tn), mul(fp, fn)), mul(actual[0], actual[1]), mul(predicted[0], predicted[1])]
        : [
            sub(mul(add(...diagonal(m)), all), dot(actual, predicted)),
            ...[actual, predicted].map((totals) => sub(mul(all, all), dot(totals, totals))),
          ];
    const root = desk.route(
      'mcc',
      () => pow(mul(left, right), 0.5),
      () => mul(pow(left, 0.5), pow(right, 0.5)),
    );
    return coefficient(div(top, root), {
      'reversed-sign': () => div(sub(0, top), root),
      'missing-square-root': () => div(top, mul(left, right)),
    });
  }

  return { oneVsRest, ofClass, averaged, accuracy, errorRate, baseline, balancedAccuracy, mcc };
}
