import { divide, subtract } from '../working/arithmetic.js';
import { NON_NEGATIVE, PROPORTION, step } from '../working/step.js';
import type { Mistake, Step, Working } from '../working/working.js';
import {
  actualNegatives,
  actualPositives,
  type Confusion,
  predictedNegatives,
  predictedPositives,
} from './confusion.js';
import { subscripted } from './label.js';
import { complement, mistake } from './mistake.js';

/** Reading a predictive value straight from the test's own rate, as if the classes were equally common. */
function baseRateNeglect(rate: Working, name: string): Mistake {
  return mistake(
    'base-rate-neglect',
    rate,
    `You left out the prevalence. Weight each class by how common it is before working out the ${name}.`,
  );
}

function overAllCases(m: Confusion, mend: string): Mistake {
  return mistake(
    'wrong-denominator',
    divide(m.tp, m.total),
    `That is TP as a share of all the cases. ${mend}`,
  );
}

export function precision(m: Confusion): Step {
  const share = divide(m.tp, predictedPositives(m));
  const mend = 'Precision divides TP by everything predicted positive, TP + FP.';
  return step(subscripted('precision', m.subscript), share, {
    range: PROPORTION,
    mistakes: () => [
      ...(m.rates
        ? [recall(m), divide(recall(m), subtract(recall(m), subtract(specificity(m), 1)))].map((rate) =>
            baseRateNeglect(rate, 'share of positive results that are right'),
          )
        : [mistake('swapped-precision-recall', recall(m), `That is the recall. ${mend}`)]),
      complement(share, 'the share of positive predictions that are wrong', mend),
      overAllCases(m, mend),
    ],
  });
}

export function recall(m: Confusion): Step {
  const share = m.rates?.recall ?? divide(m.tp, actualPositives(m));
  const mend = 'Recall divides TP by everything actually positive, TP + FN.';
  return step(subscripted('recall', m.subscript), share, {
    range: PROPORTION,
    routes: () => (m.rates ? [] : [subtract(1, divide(m.fn, actualPositives(m)))]),
    mistakes: () => [
      mistake('swapped-precision-recall', precision(m), `That is the precision. ${mend}`),
      complement(share, 'the false negative rate', mend),
      overAllCases(m, mend),
    ],
  });
}

export function specificity(m: Confusion): Step {
  const share = m.rates?.specificity ?? divide(m.tn, actualNegatives(m));
  const mend = 'Specificity divides TN by everything actually negative, TN + FP.';
  return step(subscripted('specificity', m.subscript), share, {
    range: PROPORTION,
    routes: () => (m.rates ? [] : [subtract(1, divide(m.fp, actualNegatives(m)))]),
    mistakes: () => [
      complement(share, 'the false positive rate', mend),
      mistake('transposed-matrix', npv(m), `You divided by the predicted negatives, TN + FN. ${mend}`),
      mistake('wrong-class', recall(m), `That is the recall of the positive class. ${mend}`),
    ],
  });
}

export function npv(m: Confusion): Step {
  const share = divide(m.tn, predictedNegatives(m));
  const mend = 'The negative predictive value divides TN by everything predicted negative, TN + FN.';
  return step(subscripted('NPV', m.subscript), share, {
    range: PROPORTION,
    mistakes: () => [
      m.rates
        ? baseRateNeglect(specificity(m), 'share of negative results that are right')
        : mistake('transposed-matrix', specificity(m), `That is the specificity. ${mend}`),
      complement(share, 'the share of negative predictions that are wrong', mend),
    ],
  });
}

export function fpr(m: Confusion): Step {
  const share = m.rates ? subtract(1, specificity(m)) : divide(m.fp, actualNegatives(m));
  const mend = 'The false positive rate divides FP by everything actually negative, FP + TN.';
  return step(subscripted('FPR', m.subscript), share, {
    range: PROPORTION,
    routes: () => [subtract(1, specificity(m))],
    mistakes: () => [
      complement(share, 'the specificity', mend),
      mistake(
        'wrong-denominator',
        divide(m.fp, predictedPositives(m)),
        `You divided by the predicted positives. ${mend}`,
      ),
    ],
  });
}

export function fnr(m: Confusion): Step {
  const share = m.rates ? subtract(1, recall(m)) : divide(m.fn, actualPositives(m));
  const mend = 'The false negative rate divides FN by everything actually positive, TP + FN.';
  return step(subscripted('FNR', m.subscript), share, {
    range: PROPORTION,
    routes: () => [subtract(1, recall(m))],
    mistakes: () => [
      complement(share, 'the recall', mend),
      mistake(
        'wrong-denominator',
        divide(m.fn, predictedNegatives(m)),
        `You divided by the predicted negatives. ${mend}`,
      ),
    ],
  });
}

function likelihoodRatio(sign: '+' | '-', ifPositive: Working, ifNegative: Working, mend: string): Step {
  return step({ text: `LR${sign}`, tex: `\\text{LR}_{${sign}}` }, divide(ifPositive, ifNegative), {
    range: NON_NEGATIVE,
    mistakes: () => [
      mistake('inverted-ratio', divide(ifNegative, ifPositive), `The ratio is upside down. ${mend}`),
    ],
  });
}

export function lrPositive(m: Confusion): Step {
  return likelihoodRatio('+', recall(m), fpr(m), 'Divide the recall by the false positive rate.');
}

export function lrNegative(m: Confusion): Step {
  return likelihoodRatio('-', fnr(m), specificity(m), 'Divide the false negative rate by the specificity.');
}
