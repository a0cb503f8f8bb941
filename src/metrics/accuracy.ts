import { add, divide, max, mean, min, subtract } from '../working/arithmetic.js';
import { PROPORTION, step } from '../working/step.js';
import type { Working } from '../working/working.js';
import { actualNegatives, actualPositives, type Confusion, predictedPositives } from './confusion.js';
import { complement, mistake } from './mistake.js';
import { recall, specificity } from './ratios.js';

const shareRight = (m: Confusion): Working => divide(add(m.tp, m.tn), m.total);
const shareWrong = (m: Confusion): Working => divide(add(m.fp, m.fn), m.total);

export function accuracy(m: Confusion): Working {
  const mend = 'Divide the correct predictions, TP + TN, by all the cases.';
  return step('accuracy', shareRight(m), {
    range: PROPORTION,
    routes: () => [subtract(1, shareWrong(m))],
    mistakes: () => [
      complement(shareRight(m), 'the error rate', mend),
      mistake('left-out-true-negatives', divide(m.tp, m.total), `You left out the true negatives. ${mend}`),
    ],
  });
}

export function errorRate(m: Confusion): Working {
  return step('error rate', shareWrong(m), {
    range: PROPORTION,
    routes: () => [subtract(1, shareRight(m))],
    mistakes: () => [
      complement(shareWrong(m), 'the accuracy', 'Divide the wrong predictions, FP + FN, by all the cases.'),
    ],
  });
}

export function prevalence(m: Confusion): Working {
  const share = m.rates?.prevalence ?? divide(actualPositives(m), m.total);
  const mend = 'Divide the actual positives, TP + FN, by all the cases.';
  return step('prevalence', share, {
    range: PROPORTION,
    mistakes: () => [
      complement(share, 'the share of negatives', mend),
      mistake(
        'transposed-matrix',
        divide(predictedPositives(m), m.total),
        `That is the share predicted positive, not the share that is positive. ${mend}`,
      ),
    ],
  });
}

/** The accuracy of always predicting the larger class. */
export function baselineAccuracy(m: Confusion): Working {
  const classes = [actualPositives(m), actualNegatives(m)];
  const minority = divide(min(...classes), m.total);
  const mend = 'Always predicting the larger class is right on every case of that class, and on no other.';
  return step('baseline accuracy', divide(max(...classes), m.total), {
    range: PROPORTION,
    routes: () => [subtract(1, minority)],
    mistakes: () => [
      mistake('complement', minority, `That is the share of the smaller class. ${mend}`),
      mistake('model-for-baseline', shareRight(m), `That is the accuracy of the model itself. ${mend}`),
    ],
  });
}

export function balancedAccuracy(m: Confusion): Working {
  const [positive, negative] = [recall(m), specificity(m)];
  const mend = 'Balanced accuracy is the mean of recall and specificity.';
  return step('balanced accuracy', mean(positive, negative), {
    range: PROPORTION,
    routes: () => [add(divide(positive, 2), divide(negative, 2))],
    mistakes: () => [
      mistake(
        'plain-accuracy',
        shareRight(m),
        `That is the plain accuracy, which favours the larger class. ${mend}`,
      ),
      mistake(
        'swapped-precision-recall',
        mean(divide(m.tp, predictedPositives(m)), negative),
        `You used precision in place of recall. ${mend}`,
      ),
    ],
  });
}
