import { exact, greatest, isZero, ONE } from '../number/exact.js';
import { toShortText } from '../number/format.js';
import { itemAt } from '../number/lists.js';
import {
  abs,
  add,
  divide,
  log2,
  mean,
  multiply,
  negate,
  power,
  sqrt,
  subtract,
  total,
} from '../working/arithmetic.js';
import { ln } from '../working/functions.js';
import { COUNT, literal, NON_NEGATIVE, PROPORTION, step } from '../working/step.js';
import type { Step, Working } from '../working/working.js';
import { comparable } from './dataset.js';
import { sumOver, symbol } from './label.js';
import { mistake, whereDifferent } from './mistake.js';
import type { Scored } from './scored.js';

interface Forecast {
  readonly isPositive: boolean;
  /** The probability given to the positive class. */
  readonly score: Working;
}

const forecastsOf = ({ labels, scores }: Scored): Forecast[] =>
  scores.map((score, i) => ({ score, isPositive: !isZero(comparable(itemAt(labels, i))) }));

const outcome = ({ isPositive }: Forecast): Working => literal(isPositive ? 1 : 0);
const UNAVERAGED = 'That is the total. Divide it by the number of cases.';

export function logLoss(s: Scored): Step {
  const forecasts = forecastsOf(s);
  const chances = forecasts.map(({ score, isPositive }) => (isPositive ? score : subtract(1, score)));
  const losses = chances.map((chance) => step('loss', negate(ln(chance))));
  const loss = mean(...losses);
  const mend = 'Each case costs −ln of the probability that was given to its actual class.';
  const wrongBase = 'You used another base. Log loss takes the natural logarithm, ln.';
  return step('log loss', loss, {
    range: NON_NEGATIVE,
    formula: { text: 'Σ(−ln q) / n', tex: '\\frac{\\sum (-\\ln q)}{n}' },
    table: () => ({
      caption: 'The probability q given to each case’s actual class, and its loss',
      columns: ['Outcome', 'Score', symbol('q'), { text: '−ln q', tex: '-\\ln q' }],
      rows: forecasts.map((each, i) => [outcome(each), each.score, itemAt(chances, i), itemAt(losses, i)]),
    }),
    routes: () => [divide(negate(ln(multiply(...chances))), chances.length)],
    mistakes: () =>
      whereDifferent(loss, [
        mistake('wrong-log-base', divide(loss, ln(literal(10))), wrongBase),
        mistake(
          'ignored-outcomes',
          mean(...forecasts.map(({ score }) => negate(ln(score)))),
          `You used the score itself for the negative cases, where 1 − score is needed. ${mend}`,
        ),
        mistake('sum-for-mean', add(...losses), UNAVERAGED),
        mistake('reversed-sign', negate(loss), `You lost the minus sign: a loss is never negative. ${mend}`),
        mistake('wrong-log-base', mean(...chances.map((chance) => negate(log2(chance)))), wrongBase),
      ]),
  });
}

export function brier(s: Scored): Step {
  const forecasts = forecastsOf(s);
  const errors = forecasts.map((each) => subtract(each.score, outcome(each)));
  const squares = errors.map((error) => step('squared error', power(error, 2)));
  const score = mean(...squares);
  const mend = 'The Brier score is the mean of (score − outcome)², where the outcome is 1 or 0.';
  return step('Brier score', score, {
    range: PROPORTION,
    formula: {
      text: 'Σ(score − outcome)^2 / n',
      tex: '\\frac{\\sum (\\text{score} - \\text{outcome})^2}{n}',
    },
    table: () => ({
      caption: 'The squared error of each score',
      columns: ['Outcome', 'Score', 'Error', 'Squared'],
      rows: forecasts.map((each, i) => [outcome(each), each.score, itemAt(errors, i), itemAt(squares, i)]),
    }),
    mistakes: () =>
      whereDifferent(score, [
        mistake('unsquared-difference', mean(...errors.map(abs)), `You did not square the errors. ${mend}`),
        mistake('sum-for-mean', add(...squares), UNAVERAGED),
        mistake('extra-square-root', sqrt(score), `You took a square root at the end. ${mend}`),
      ]),
  });
}

/** Cases whose scores are alike. It holds at least one. */
export interface Bin {
  readonly name: string;
  readonly cases: Working;
  readonly positives: Working;
  readonly meanScore: Working;
}

/** `count` bins of equal width. A score on an edge goes in the bin below, as in scikit-learn. */
export function binsOf(s: Scored, count: number): Bin[] {
  const groups = Array.from({ length: count }, (): Forecast[] => []);
  for (const each of forecastsOf(s)) {
    itemAt(groups, greatest(ONE, comparable(each.score).mul(count).ceil()).valueOf() - 1).push(each);
  }
  const edge = (i: number): string => toShortText(exact(i, count), 3);
  return groups.flatMap((group, i) => {
    if (group.length === 0) return [];
    return {
      name: `${edge(i)} to ${edge(i + 1)}`,
      cases: literal(group.length),
      positives: literal(group.filter(({ isPositive }) => isPositive).length),
      meanScore: mean(...group.map(({ score }) => score)),
    };
  });
}

export function expectedCalibrationError(bins: readonly Bin[]): Step {
  const n = step(symbol('n'), total(...bins.map(({ cases }) => cases)), { range: COUNT });
  const rows = bins.map((bin) => {
    const share = divide(bin.positives, bin.cases);
    const signed = subtract(share, bin.meanScore);
    return { ...bin, share, signed, gap: step('gap', abs(signed)) };
  });
  const error = divide(add(...rows.map(({ cases, gap }) => multiply(cases, gap))), n);
  const mend = 'Weight the size of each bin’s gap by that bin’s share of all the cases.';
  return step('ECE', error, {
    range: PROPORTION,
    formula: sumOver('cases × gap', symbol('n')),
    table: () => ({
      caption: 'The gap in each bin between the mean score and the share of positives',
      columns: ['Bin', 'Cases', 'Mean score', 'Share positive', 'Gap'],
      rows: rows.map(({ name, cases, meanScore, share, gap }) => [name, cases, meanScore, share, gap]),
    }),
    routes: () => [add(...rows.map(({ cases, gap }) => multiply(divide(cases, n), gap)))],
    mistakes: () =>
      whereDifferent(error, [
        mistake(
          'unweighted-bins',
          mean(...rows.map(({ gap }) => gap)),
          `You took the plain mean of the gaps. ${mend}`,
        ),
        mistake(
          'signed-gaps',
          abs(divide(add(...rows.map(({ cases, signed }) => multiply(cases, signed))), n)),
          `You let gaps of opposite sign cancel. ${mend}`,
        ),
        mistake('sum-for-mean', add(...rows.map(({ gap }) => gap)), `You only added the gaps. ${mend}`),
      ]),
  });
}
