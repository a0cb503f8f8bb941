import { amount, constant, type Desk, type Figure, shadowOf, share } from './desk.js';
import { cellsOf, type Matrix, matrixOf, twoClasses } from './two-classes.js';

interface Scored {
  readonly labels: Figure[];
  readonly scores: Figure[];
}

interface Ranking {
  readonly grades: Figure[];
  readonly relevant: Figure;
}

const floats = (figures: Figure[]) => figures.map((x) => x.value.float);
export const descending = (figures: Figure[]) => figures.toSorted((a, b) => b.value.compare(a.value));
/** Tells the counts of one list from those of another. */
const tally = (what: string, figures: Figure[]) =>
  shadowOf(what + figures.reduce((sum, x, i) => sum + x.shadow * (i + 1), 0));

/** The metrics of scored cases. */
export function scoring(desk: Desk) {
  const { add, sub, mul, div } = desk;
  const two = twoClasses(desk);
  const scoresOf = (s: Scored, label: number) =>
    floats(s.scores).filter((_, i) => s.labels[i].value.float === label);
  const shadow = (s: Scored, what: string) => tally(what, [...s.labels, ...s.scores]);
  const size = (s: Scored, label: number) =>
    desk.read(scoresOf(s, label).length, shadow(s, `class ${label}`));
  const thresholds = (s: Scored) =>
    descending(s.scores).filter((x, i, all) => !all[i - 1]?.value.equals(x.value));

  function atThreshold(s: Scored, t: Figure, isStrict = false): Matrix {
    const [[tp, fn], [fp, tn]] = [1, 0].map((label) => {
      const scores = scoresOf(s, label);
      const above = scores.filter((x) => (isStrict ? x > t.value.float : x >= t.value.float)).length;
      const mark = shadow(s, `${label} above ${t.shadow} ${isStrict}`);
      return [desk.read(above, mark), desk.read(scores.length - above, size(s, label).shadow - mark)];
    });
    return { ...matrixOf(tp, fn, fp, tn), strict: () => atThreshold(s, t, true) };
  }

  function auc(s: Scored): Figure {
    const pairs = scoresOf(s, 1).flatMap((p) => scoresOf(s, 0).map((n) => Math.sign(p - n)));
    const [wins, ties] = [1, 0].map((sign) => pairs.filter((x) => x === sign).length);
    const byPairs = (tie: number) =>
      div(desk.read(wins + tie * ties, shadow(s, `wins ${tie}`)), mul(size(s, 1), size(s, 0)));
    function byTrapezoids() {
      const curve = thresholds(s).map((t) => atThreshold(s, t));
      const [xs, ys] = [two.fpr, two.recall].map((rate) => [constant(0), ...curve.map((m) => rate(m))]);
      const strips = curve.map((_, i) => mul(sub(xs[i + 1], xs[i]), div(add(ys[i], ys[i + 1]), 2)));
      return desk.recall({ ...add(...strips), shadow: byPairs(0.5).shadow });
    }
    return two.rate(
      desk.route('auc', () => byPairs(0.5), byTrapezoids),
      {
        'ties-as-losses': () => byPairs(0),
        'ties-as-wins': () => byPairs(1),
      },
    );
  }

  function averagePrecision(s: Scored): Figure {
    const curve = thresholds(s).map((t) => atThreshold(s, t));
    const found = curve.map((m) => cellsOf(m).tp.truth.float);
    const rises = [...curve.keys()].filter((i) => found[i] > (found[i - 1] ?? 0));
    const recallAt = (i?: number) => (i === undefined ? 0 : two.recall(curve[i]));
    const gain = (i: number) => found[i] - (found[i - 1] ?? 0);
    const byCounts = div(add(...rises.map((i) => mul(gain(i), two.precision(curve[i])))), size(s, 1));
    const byRecall = () =>
      add(...rises.map((i, k) => mul(sub(recallAt(i), recallAt(rises[k - 1])), two.precision(curve[i]))));
    const figure = desk.route('average precision', () => byCounts, byRecall);
    return share(desk.recall({ ...figure, shadow: byCounts.shadow }), {
      'auc-for-average-precision': () => auc(s),
      'every-rank-averaged': () => desk.mean(curve.map((m) => two.precision(m))),
    });
  }

  return { size, thresholds, atThreshold, auc, averagePrecision };
}

/** The metrics of a ranked list. */
export function ranking(desk: Desk) {
  const { add, sub, mul, div, log } = desk;
  const ranksOf = (grades: Figure[]) => floats(grades).flatMap((grade, i) => (grade > 0 ? [i + 1] : []));
  const hits = (grades: Figure[], k = grades.length) =>
    desk.read(ranksOf(grades).filter((rank) => rank <= k).length, tally(`top ${k}`, grades));
  const precisionOf = (r: Ranking, k: number) => div(hits(r.grades, k), k);
  const listedOnly = (r: Ranking): Ranking => ({ ...r, relevant: hits(r.grades) });

  const precisionAt = (r: Ranking, k: Figure): Figure =>
    share(precisionOf(r, k.value.float), {
      'swapped-precision-recall': () => recallAt(r, k),
      'ignored-cut-off': () => precisionOf(r, r.grades.length),
    });

  const recallAt = (r: Ranking, k: Figure): Figure =>
    share(div(hits(r.grades, k.value.float), r.relevant), {
      'swapped-precision-recall': () => precisionAt(r, k),
      'left-out-unranked': () => recallAt(listedOnly(r), k),
    });

  const rPrecision = (r: Ranking): Figure =>
    share(precisionOf(r, r.relevant.value.float), {
      'ignored-cut-off': () => precisionOf(r, r.grades.length),
      'left-out-unranked': () => rPrecision(listedOnly(r)),
    });

  function reciprocalRank(r: Ranking) {
    const [first] = ranksOf(r.grades);
    if (!first) return share(constant(0));
    const rank = desk.read(first, tally('first', r.grades));
    return share(div(1, rank), { 'inverted-ratio': () => rank });
  }

  function averagePrecision(r: Ranking) {
    const sum = add(0, ...ranksOf(r.grades).map((k) => precisionOf(r, k)));
    return share(div(sum, r.relevant), {
      'left-out-unranked': () => div(sum, hits(r.grades)),
      'wrong-denominator': () => div(sum, r.grades.length),
      'every-rank-averaged': () => desk.mean(r.grades.map((_, i) => precisionOf(r, i + 1))),
    });
  }

  /** The precision at every relevant rank whose recall is `level` or more. */
  function precisionsFrom(r: Ranking, level: number) {
    const reaches = (k: number) => hits(r.grades, k).truth.over(r.relevant.truth).float >= level;
    return ranksOf(r.grades)
      .filter(reaches)
      .map((k) => precisionOf(r, k));
  }

  function interpolated(r: Ranking, level: number) {
    const precisions = [...precisionsFrom(r, level), constant(0)];
    return share(descending(precisions)[0], { uninterpolated: () => precisions[0] });
  }

  function interpolatedAverage(r: Ranking, points = 11) {
    const levels = Array.from({ length: points }, (_, i) => interpolated(r, i / (points - 1)));
    return share(desk.mean(levels), {
      uninterpolated: () => averagePrecision(r),
      'left-out-recall-zero': () => desk.mean(levels.slice(1)),
    });
  }

  function overQueries(rankings: Ranking[]) {
    const each = rankings.map(averagePrecision);
    const sizes = rankings.map((r) => r.relevant);
    return share(desk.mean(each), {
      'weighted-queries': () => div(add(...each.map((ap, i) => mul(sizes[i], ap))), add(...sizes)),
      'sum-for-mean': () => add(...each),
      'left-out-unranked': () => desk.mean(rankings.map((r) => averagePrecision(listedOnly(r)))),
    });
  }

  function discounted(grades: Figure[], k: number, gain: string, discount = (rank: number) => log(rank + 1)) {
    const terms = grades.slice(0, k).map((grade, i) => {
      const worth = gain === 'exponential' ? sub(desk.pow(2, grade), 1) : grade;
      return desk.route(
        'discount',
        () => div(worth, discount(i + 1)),
        () => mul(worth, div(1, discount(i + 1))),
      );
    });
    return add(...terms);
  }

  /** `of` works the metric out from a way of summing a list. */
  function graded(k: number, gain: string, of: (sum: (grades: Figure[]) => Figure) => Figure) {
    const using = (which: string, discount?) => () => of((grades) => discounted(grades, k, which, discount));
    const mistakes = {
      'wrong-gain': using(gain === 'linear' ? 'exponential' : 'linear'),
      'wrong-discount': using(gain, (rank) => log(Math.max(rank, 2))),
      'wrong-log-base': using(gain, (rank) => log(rank + 1, Math.log)),
    };
    return { figure: using(gain)(), mistakes };
  }

  function dcg({ grades }: Ranking, k: number, gain: string) {
    const { figure, mistakes } = graded(k, gain, (sum) => sum(grades));
    return amount(figure, mistakes);
  }

  function idealDcg(r: Ranking, k: number, gain: string) {
    const { figure, mistakes } = graded(k, gain, (sum) => sum(descending(r.grades)));
    return amount(figure, {
      ...mistakes,
      'unsorted-ideal': () => dcg(r, k, gain),
      'ideal-of-top-k': () => discounted(descending(r.grades.slice(0, k)), k, gain),
    });
  }

  function ndcg(r: Ranking, k: number, gain: string) {
    const { figure, mistakes } = graded(k, gain, (sum) => div(sum(r.grades), sum(descending(r.grades))));
    return share(figure, {
      ...mistakes,
      'inverted-ratio': () => div(idealDcg(r, k, gain), dcg(r, k, gain)),
      'dcg-for-ndcg': () => dcg(r, k, gain),
      'ideal-of-top-k': () => ndcg({ ...r, grades: r.grades.slice(0, k) }, k, gain),
    });
  }

  return {
    hits,
    precisionAt,
    recallAt,
    rPrecision,
    reciprocalRank,
    averagePrecision,
    interpolated,
    interpolatedAverage,
    overQueries,
    dcg,
    idealDcg,
    ndcg,
  };
}
