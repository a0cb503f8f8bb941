import { amount, constant, type Desk, type Figure, shadowOf, share } from './desk.js';
import { descending } from './orderings.js';
import { Rational } from './rational.js';

const upTo = (last: number) => Array.from({ length: Math.max(0, last + 1) }, (_, i) => i);
const isCount = (x: Figure) => x.value.d === 1n && x.value.n >= 0n;
const markOf = (what: string, ...figures: Figure[]) =>
  shadowOf(what + figures.map((x) => x.shadow.toPrecision(9)).join());

/** By Pascal's rule along one row. */
function ways(n: Rational, k: Rational) {
  return upTo(k.float - 1).reduce(
    (result, i) => result.times(n.minus(Rational.of(i))).over(Rational.of(i + 1)),
    Rational.of(1),
  );
}

/** By Simpson's rule, which is as good as a printed table. */
function normalArea(z: number) {
  const height = (i: number) => Math.exp(-(((z * i) / 400) ** 2) / 2) / Math.sqrt(2 * Math.PI);
  const weight = (i: number) => (i === 0 || i === 400 ? 1 : 2 + 2 * (i % 2));
  return 0.5 + (upTo(400).reduce((sum, i) => sum + weight(i) * height(i), 0) * z) / 1200;
}

/** Summaries, distributions, intervals and tests. */
export function statistics(desk: Desk) {
  const { add, sub, mul, div, pow } = desk;
  const sqrt = (x: Figure) => pow(x, 0.5);
  const size = (x: Figure) => (x.value.n < 0n ? sub(0, x) : x);
  const choose = (n: Figure, k: Figure) => desk.step([n, k], ways, () => markOf('choose', n, k));

  function median(xs: Figure[]) {
    const middle = (list: Figure[]) => desk.mean(list.slice((list.length - 1) >> 1, (list.length >> 1) + 1));
    const mistakes = { 'mean-for-median': () => desk.mean(xs), 'unsorted-median': () => middle(xs) };
    return { ...middle(descending(xs)), mistakes };
  }

  function variance(xs: Figure[]) {
    const squares = add(...xs.map((x) => pow(sub(x, desk.mean(xs)), 2)));
    return amount(div(squares, xs.length - 1), {
      'population-variance': () => div(squares, xs.length),
      'extra-square-root': () => sqrt(div(squares, xs.length - 1)),
    });
  }

  function sd(xs: Figure[]) {
    const squares = add(...xs.map((x) => pow(sub(x, desk.mean(xs)), 2)));
    return amount(sqrt(div(squares, xs.length - 1)), {
      'population-sd': () => sqrt(div(squares, xs.length)),
      'missing-square-root': () => div(squares, xs.length - 1),
    });
  }

  function normalCdf(z: Figure) {
    const area = desk.step(
      [z],
      (x) => Rational.of(normalArea(x.float)),
      () => markOf('normal', z),
    );
    return share(area, { complement: () => sub(1, area) });
  }

  /** The chance of any one of `counts`. With a fair coin, the ways may be added up first. */
  function chanceOf(counts: number[], n: Figure, p: Figure) {
    if (!isCount(n)) return constant(NaN);
    const each = counts.map((i) => choose(n, constant(i)));
    if (p.shadow !== 0.5) {
      return add(0, ...counts.map((i, at) => mul(mul(each[at], pow(p, i)), pow(sub(1, p), sub(n, i)))));
    }
    return desk.route(
      'binomial',
      () => div(add(0, ...each), pow(2, n)),
      () => mul(add(0, ...each), pow(p, n)),
      () => add(0, ...each.map((x) => mul(x, pow(p, n)))),
    );
  }

  function binomialCdf(k: Figure, n: Figure, p: Figure) {
    const last = Math.min(k.value.floor().float, n.value.float);
    const tail = desk.recall({ ...chanceOf(upTo(last), n, p), shadow: markOf('binomial', k, n, p) });
    return share(tail, {
      'single-term': () => chanceOf([last], n, p),
      'left-out-observed': () => chanceOf(upTo(last - 1), n, p),
      complement: () => sub(1, tail),
    });
  }

  /** `roundUp` and `least` are the student's own ceil and min, so that a k already written down is known again. */
  const signTest = (roundUp, least) =>
    function twoSided(plus: Figure, minus: Figure, ties?: Figure): Figure {
      const each = ties ? roundUp(div(ties, 2)) : constant(0);
      const tail = binomialCdf(
        add(least([plus, minus]), each),
        add(plus, minus, mul(2, each)),
        constant(0.5),
      );
      const doubled = (x: Figure) => (x.value.float > 0.5 ? constant(1) : mul(2, x));
      return share(doubled(tail), {
        'one-sided': () => tail,
        'single-term': () => doubled(tail.mistakes['single-term']()),
        'left-out-observed': () => doubled(tail.mistakes['left-out-observed']()),
        'dropped-ties': ties && (() => twoSided(plus, minus)),
      });
    };

  function mcnemar(b: Figure, c: Figure, isCorrected = true) {
    const gap = size(sub(b, c));
    const less = (correction: number) => div(pow(sub(gap, correction), 2), add(b, c));
    return amount(less(+isCorrected), {
      'wrong-correction': () => less(+!isCorrected),
      'unsquared-difference': () => div(sub(gap, +isCorrected), add(b, c)),
      'signed-difference': isCorrected ? () => less(-1) : undefined,
    });
  }

  const spread = (p: Figure) => mul(p, sub(1, p));

  function standardError(p: Figure, n: Figure) {
    const error = desk.route(
      'standard error',
      () => sqrt(div(spread(p), n)),
      () => div(sqrt(spread(p)), sqrt(n)),
    );
    return amount(error, {
      'missing-square-root': () => div(spread(p), n),
      'n-outside-root': () => div(sqrt(spread(p)), n),
      'left-out-n': () => sqrt(spread(p)),
    });
  }

  /** Each field is worked only when it is asked for, at the places kept for that part. */
  const interval = (centre: () => Figure, margin: () => Figure, end) => ({
    get centre() {
      return centre();
    },
    get margin() {
      return margin();
    },
    get low() {
      return end(sub, () => add(centre(), margin()));
    },
    get high() {
      return end(add, () => sub(centre(), margin()));
    },
  });

  function wald(x: Figure, n: Figure, z = constant('1.96')) {
    const p = () => div(x, n);
    const margin = () => mul(z, standardError(p(), n));
    return interval(p, margin, (move, other) => ({
      ...move(p(), margin()),
      mistakes: {
        'left-out-z': () => move(p(), standardError(p(), n)),
        'whole-width': () => move(p(), mul(2, margin())),
        'missing-square-root': () => move(p(), mul(z, div(spread(p()), n))),
        'other-end': other,
      },
    }));
  }

  function wilson(x: Figure, n: Figure, z = constant('1.96')) {
    const [p, square] = [() => div(x, n), () => pow(z, 2)];
    const below = () => add(1, div(square(), n));
    const middle = () => add(p(), div(square(), mul(2, n)));
    const reach = () => mul(z, sqrt(add(div(spread(p()), n), div(square(), mul(4, pow(n, 2))))));
    const [centre, margin] = [() => div(middle(), below()), () => div(reach(), below())];
    return interval(centre, margin, (move, other) => {
      const limit = desk.route(
        'wilson',
        () => move(centre(), margin()),
        () => div(move(middle(), reach()), below()),
      );
      return share(limit, {
        'wald-for-wilson': () => move(p(), wald(x, n, z).margin),
        'uncentred-wilson': () => move(p(), margin()),
        'other-end': other,
      });
    });
  }

  return {
    median,
    sd,
    variance,
    choose,
    normalCdf,
    binomialCdf,
    signTest,
    mcnemar,
    standardError,
    wald,
    wilson,
  };
}
