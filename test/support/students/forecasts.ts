import { amount, constant, type Desk, type Figure, share } from './desk.js';

interface Scored {
  readonly labels: Figure[];
  readonly scores: Figure[];
}

/** The metrics of scores that are probabilities. */
export function forecasts(desk: Desk) {
  const { add, sub, mul, div, pow, mean } = desk;
  const size = (x: Figure) => (x.value.n < 0n ? sub(0, x) : x);
  const isPositive = (s: Scored, i: number) => s.labels[i].value.float === 1;

  function logLoss(s: Scored) {
    const losses = (chances: Figure[], log = Math.log) => chances.map((q) => sub(0, desk.log(q, log)));
    const chances = s.scores.map((score, i) => (isPositive(s, i) ? score : sub(1, score)));
    const loss = mean(losses(chances));
    return amount(loss, {
      'wrong-log-base': () => mean(losses(chances, Math.log10)),
      'ignored-outcomes': () => mean(losses(s.scores)),
      'sum-for-mean': () => add(...losses(chances)),
      'reversed-sign': () => sub(0, loss),
    });
  }

  function brier(s: Scored) {
    const errors = s.scores.map((score, i) => sub(score, +isPositive(s, i)));
    const squares = errors.map((error) => pow(error, 2));
    return share(mean(squares), {
      'unsquared-difference': () => mean(errors.map(size)),
      'sum-for-mean': () => add(...squares),
      'extra-square-root': () => pow(mean(squares), 0.5),
    });
  }

  function ofBins(cases: Figure[], positives: Figure[], scores: Figure[]) {
    const all = desk.total(...cases);
    const signed = cases.map((count, i) => sub(div(positives[i], count), scores[i]));
    const weighted = (gaps: Figure[]) =>
      desk.route(
        'bins',
        () => div(add(...gaps.map((gap, i) => mul(cases[i], gap))), all),
        () => add(...gaps.map((gap, i) => mul(div(cases[i], all), gap))),
      );
    return share(weighted(signed.map(size)), {
      'unweighted-bins': () => mean(signed.map(size)),
      'signed-gaps': () => size(weighted(signed)),
      'sum-for-mean': () => add(...signed.map(size)),
    });
  }

  function calibrationError(s?: Scored, bins = constant(5), cases?, positives?, scores?) {
    if (!s) return ofBins(cases, positives, scores);
    const binOf = (score: Figure) => Math.max(1, Math.ceil(score.value.times(bins.value).float));
    const groups = [...new Set(s.scores.map(binOf))].map((bin) =>
      [...s.scores.keys()].filter((i) => binOf(s.scores[i]) === bin),
    );
    return ofBins(
      groups.map((group) => constant(group.length)),
      groups.map((group) => constant(group.filter((i) => isPositive(s, i)).length)),
      groups.map((group) => mean(group.map((i) => s.scores[i]))),
    );
  }

  return { logLoss, brier, calibrationError };
}
