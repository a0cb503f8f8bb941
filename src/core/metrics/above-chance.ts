import { add, divide, mean, multiply, subtract } from '../working/arithmetic.js';
import { COEFFICIENT, NON_NEGATIVE, step } from '../working/step.js';
import type { Step } from '../working/working.js';
import { prevalence } from './accuracy.js';
import { actualPositives, type Confusion, predictedPositives } from './confusion.js';
import { subscripted } from './label.js';
import { mistake } from './mistake.js';
import { fpr, precision, recall, specificity } from './ratios.js';

/** Youden's J: how far a point of a ROC curve lies above the diagonal. */
export function youden(m: Confusion): Step {
  const [found, cleared] = [recall(m), specificity(m)];
  const mend = 'Youden’s J is recall + specificity − 1.';
  return step(subscripted('J', m.subscript), subtract(add(found, cleared), 1), {
    range: COEFFICIENT,
    routes: () => [subtract(found, fpr(m))],
    mistakes: () => [
      mistake('arithmetic-mean', mean(found, cleared), `That is the balanced accuracy. ${mend}`),
      mistake('missing-minus-one', add(found, cleared), `You did not take away 1. ${mend}`),
      mistake(
        'swapped-precision-recall',
        subtract(add(precision(m), cleared), 1),
        `You used precision in place of recall. ${mend}`,
      ),
    ],
  });
}

/** How many times as common positives are among the cases flagged as among all cases. */
export function lift(m: Confusion): Step {
  const [among, overall] = [precision(m), prevalence(m)];
  const mend = 'Lift divides the precision by the share of all cases that are positive.';
  return step(subscripted('lift', m.subscript), divide(among, overall), {
    range: NON_NEGATIVE,
    routes: () => [
      divide(recall(m), divide(predictedPositives(m), m.total)),
      divide(multiply(m.tp, m.total), multiply(predictedPositives(m), actualPositives(m))),
    ],
    mistakes: () => [
      mistake('precision-for-lift', among, `That is the precision. ${mend}`),
      mistake('inverted-ratio', divide(overall, among), `The ratio is upside down. ${mend}`),
      mistake(
        'swapped-precision-recall',
        divide(recall(m), overall),
        `You used recall in place of precision. ${mend}`,
      ),
    ],
  });
}
