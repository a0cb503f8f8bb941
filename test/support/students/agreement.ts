import { coefficient, type Desk, type Figure, type Mistakes, share } from './desk.js';
import { diagonal, marginsOf } from './many-classes.js';
import { type Matrix, transposed } from './two-classes.js';

export function agreement(desk: Desk) {
  const { add, sub, mul, div, mean } = desk;
  const squared = (x: Figure) => mul(x, x);
  const observed = (m: Matrix) => div(add(...diagonal(m)), marginsOf(desk, m).all);

  function beyondChance(po: Figure, pe: Figure, mistakes: Mistakes = {}) {
    const usual = () => div(sub(po, pe), sub(1, pe));
    const figure = desk.route('kappa', usual, usual, () => sub(1, div(sub(1, po), sub(1, pe))));
    return coefficient(figure, {
      'observed-agreement': () => po,
      'unscaled-kappa': () => sub(po, pe),
      ...mistakes,
    });
  }

  function chance(m: Matrix, pooled = false): Figure {
    const { actual, predicted, all } = marginsOf(desk, m);
    const both = actual.map((x, k) => add(x, predicted[k]));
    const [rows, columns, n] = pooled ? [both, both, mul(2, all)] : [actual, predicted, all];
    const products = rows.map((x, k) => mul(x, columns[k]));
    const figure = desk.route(
      'chance agreement',
      () => div(add(...products), squared(n)),
      () => add(...rows.map((x, k) => mul(div(x, n), div(columns[k], n)))),
      () => add(...products.map((x) => div(x, squared(n)))),
      () => div(add(...products.map((x) => div(x, n))), n),
    );
    return share(figure, {
      'observed-agreement': () => observed(m),
      'one-class-only': () => div(products[0], squared(n)),
      'cohen-for-pooled': pooled ? () => chance(m) : undefined,
    });
  }

  function cohen(m: Matrix): Figure {
    const { actual, predicted, all } = marginsOf(desk, m);
    const usual = beyondChance(observed(m), chance(m));
    function fromCounts() {
      const expected = add(...actual.map((x, k) => div(mul(x, predicted[k]), all)));
      return div(sub(add(...diagonal(m)), expected), sub(all, expected));
    }
    return coefficient(
      desk.route(
        'cohen',
        () => usual,
        () => usual,
        fromCounts,
      ),
      usual.mistakes,
    );
  }

  const pooled = (m: Matrix) =>
    beyondChance(observed(m), chance(m, true), { 'cohen-for-pooled': () => cohen(m) });

  function weighted(m: Matrix, weights: string): Figure {
    const { actual, predicted, all } = marginsOf(desk, m);
    const power = weights === 'linear' ? 1 : 2;
    const distance = (i: number, j: number) => Math.abs(i - j) ** power;
    const scaled = (i: number, j: number) => div(distance(i, j), distance(0, m.rows.length - 1));
    const credit = (i: number, j: number) => sub(1, scaled(i, j));
    const sum = (weight, cell) =>
      add(...m.rows.flatMap((row, i) => row.map((_, j) => mul(weight(i, j), cell(i, j)))));
    const seen = (i: number, j: number) => m.rows[i][j];
    const expected = (i: number, j: number) => div(mul(actual[i], predicted[j]), all);
    const seenShare = (i: number, j: number) => div(seen(i, j), all);
    const expectedShare = (i: number, j: number) => mul(div(actual[i], all), div(predicted[j], all));
    const figure = desk.route(
      'weighted kappa',
      () => sub(1, div(sum(distance, seen), sum(distance, expected))),
      () => sub(1, div(sum(scaled, seen), sum(scaled, expected))),
      () => sub(1, div(sum(distance, seenShare), sum(distance, expectedShare))),
      () => beyondChance(div(sum(credit, seen), all), div(sum(credit, expected), all)),
      () => beyondChance(sum(credit, seenShare), sum(credit, expectedShare)),
    );
    return coefficient(figure, {
      complement: () => sub(1, figure),
      'unweighted-kappa': () => cohen(m),
      'wrong-weights': () => weighted(m, power === 1 ? 'quadratic' : 'linear'),
    });
  }

  const ratersOf = (counts: Figure[][]) => counts[0].reduce((sum, x) => sum + x.truth.float, 0);

  function fleissAgreement(counts: Figure[][], item?: number): Figure {
    const n = ratersOf(counts);
    const pairs = (row: Figure[]) => add(...row.map((x) => mul(x, sub(x, 1))));
    if (item !== undefined) {
      const withSelf = () => div(add(...counts[item].map(squared)), n * n);
      return share(div(pairs(counts[item]), n * (n - 1)), { 'self-agreement': withSelf });
    }
    return share(
      desk.route(
        'fleiss agreement',
        () => mean(counts.map((_, i) => fleissAgreement(counts, i))),
        () => div(add(...counts.map(pairs)), counts.length * n * (n - 1)),
      ),
    );
  }

  function fleissChance(counts: Figure[][]) {
    const ratings = counts.length * ratersOf(counts);
    const totals = transposed(counts).map((column) => add(...column));
    return share(
      desk.route(
        'fleiss chance',
        () => add(...totals.map((x) => squared(div(x, ratings)))),
        () => div(add(...totals.map(squared)), ratings ** 2),
      ),
    );
  }

  const fleiss = (counts: Figure[][]) =>
    beyondChance(fleissAgreement(counts), fleissChance(counts), {
      'equal-categories': () => beyondChance(fleissAgreement(counts), div(1, counts[0].length)),
    });

  return { chance, cohen, pooled, weighted, fleiss, fleissAgreement, fleissChance };
}
