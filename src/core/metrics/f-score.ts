import { isZero } from '../number/exact.js';
import { toShortText } from '../number/format.js';
import { add, divide, mean, multiply, power } from '../working/arithmetic.js';
import { PROPORTION, step } from '../working/step.js';
import type { Label, Step, Working } from '../working/working.js';
import type { Confusion } from './confusion.js';
import { subscripted } from './label.js';
import { mistake } from './mistake.js';
import { precision, recall } from './ratios.js';

const F1: Label = { text: 'F1', tex: 'F_1' };

/** With no true positive, precision and recall give 0/0, yet the F-score from the counts is 0. */
function printedFirst(fromRates: Working, fromCounts: Working | undefined): readonly [Working, Working[]] {
  if (!fromCounts) return [fromRates, []];
  return fromRates.value ? [fromRates, [fromCounts]] : [fromCounts, []];
}

export function harmonicMean(p: Working, r: Working, fromCounts?: Working, label: Label = F1): Step {
  const [product, sum] = [multiply(p, r), add(p, r)];
  const [printed, others] = printedFirst(divide(multiply(2, product), sum), fromCounts);
  const mend = 'F1 is the harmonic mean: 2 × precision × recall / (precision + recall).';
  return step(label, printed, {
    range: PROPORTION,
    routes: () => [
      ...others,
      divide(multiply(multiply(2, p), r), sum),
      multiply(2, divide(product, sum)),
      divide(2, add(divide(1, p), divide(1, r))),
    ],
    mistakes: () => [
      mistake('arithmetic-mean', mean(p, r), `You took the plain mean of precision and recall. ${mend}`),
      mistake('missing-factor-two', divide(product, sum), `You left out the factor of 2. ${mend}`),
    ],
  });
}

function f1FromCounts(m: Confusion): Working {
  return divide(multiply(2, m.tp), add(multiply(2, m.tp), m.fp, m.fn));
}

export function f1(m: Confusion): Step {
  const label = m.subscript === undefined ? F1 : subscripted('F1', m.subscript);
  return harmonicMean(precision(m), recall(m), f1FromCounts(m), label);
}

export function fbeta(m: Confusion, beta: Working): Step {
  const [p, r] = [precision(m), recall(m)];
  const weighted = (weight: Working, a: Working, b: Working): Working =>
    divide(multiply(add(1, weight), multiply(a, b)), add(multiply(weight, a), b));
  const square = power(step({ text: 'β', tex: '\\beta' }, beta), 2);
  const scaledHits = multiply(add(1, square), m.tp);
  const fromCounts = divide(scaledHits, add(scaledHits, multiply(square, m.fn), m.fp));
  const [printed, others] = printedFirst(weighted(square, p, r), fromCounts);
  const suffix = beta.value && !isZero(beta.value) ? toShortText(beta.value, 3) : '0';
  const mend = 'Use (1 + β²) × precision × recall / (β² × precision + recall).';
  return step({ text: `F${suffix}`, tex: `F_{${suffix}}` }, printed, {
    range: PROPORTION,
    routes: () => [
      ...others,
      divide(multiply(add(1, square), p, r), add(multiply(square, p), r)),
      multiply(add(1, square), divide(multiply(p, r), add(multiply(square, p), r))),
    ],
    mistakes: () =>
      beta.value?.equals(1)
        ? []
        : [
            mistake('swapped-precision-recall', weighted(square, r, p), `You put β² on the recall. ${mend}`),
            mistake('unsquared-beta', weighted(beta, p, r), `You used β where the formula has β². ${mend}`),
            mistake('f1-for-fbeta', f1(m), `That is F1, which weights the two equally. ${mend}`),
          ],
  });
}
