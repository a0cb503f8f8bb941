import { add, divide, max, mean, min, subtract } from '../working/arithmetic.js';
import { PROPORTION, step, words } from '../working/step.js';
import type { Label, Step, Working } from '../working/working.js';
import { actualNegatives, actualPositives, type Confusion, predictedPositives } from './confusion.js';
import { subscripted } from './label.js';
import { complement, mistake } from './mistake.js';
import { agreements, disagreements, isBinary, type Matrix, asMulticlass } from './multiclass.js';
import { precision, recall, specificity } from './ratios.js';

const shareRight = (m: Matrix): Working => divide(agreements(asMulticlass(m)), m.total);
const shareWrong = (m: Matrix): Working => divide(disagreements(asMulticlass(m)), m.total);

const labelFor = (name: string, m: Matrix): Label => subscripted(name, isBinary(m) ? m.subscript : undefined);

/** The names of a K×K matrix's cells would only lengthen the line. */
function shareOfAll(m: Matrix, part: string): Label | undefined {
  return isBinary(m) ? undefined : { text: `${part} / N`, tex: `\\frac{\\text{${part}}}{N}` };
}

export function accuracy(m: Matrix): Step {
  const mend = `Divide the correct predictions, ${isBinary(m) ? 'TP + TN' : 'on the diagonal'}, by all the cases.`;
  return step(labelFor('accuracy', m), shareRight(m), {
    range: PROPORTION,
    formula: shareOfAll(m, 'sum of the diagonal'),
    routes: () => [subtract(1, shareWrong(m))],
    mistakes: () => [
      complement(shareRight(m), 'the error rate', mend),
      isBinary(m)
        ? mistake(
            'left-out-true-negatives',
            divide(m.tp, m.total),
            `You left out the true negatives. ${mend}`,
          )
        : mistake('macro-for-micro', balancedAccuracy(m), `That is the mean recall of the classes. ${mend}`),
    ],
  });
}

export function errorRate(m: Matrix): Step {
  const mend = `Divide the wrong predictions, ${isBinary(m) ? 'FP + FN' : 'off the diagonal'}, by all the cases.`;
  return step(labelFor('error rate', m), shareWrong(m), {
    range: PROPORTION,
    formula: shareOfAll(m, 'sum off the diagonal'),
    routes: () => [subtract(1, shareRight(m))],
    mistakes: () => [complement(shareWrong(m), 'the accuracy', mend)],
  });
}

export function prevalence(m: Confusion): Step {
  const share = m.rates?.prevalence ?? divide(actualPositives(m), m.total);
  const mend = 'Divide the actual positives, TP + FN, by all the cases.';
  return step(labelFor('prevalence', m), share, {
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

/** The accuracy of always predicting the largest class. */
export function baselineAccuracy(m: Matrix): Step {
  const { classes } = asMulticlass(m);
  const sizes = isBinary(m) ? [actualPositives(m), actualNegatives(m)] : classes.map(({ actual }) => actual);
  const largest = divide(max(...sizes), m.total);
  const mend = 'Always predicting the commonest class is right on every case of that class, and on no other.';
  return step('baseline accuracy', largest, {
    range: PROPORTION,
    formula: shareOfAll(m, 'largest actual class'),
    routes: () => (classes.length === 2 ? [subtract(1, divide(min(...sizes), m.total))] : []),
    mistakes: () => [
      complement(largest, 'the share of cases outside the commonest class', mend),
      mistake('model-for-baseline', shareRight(m), `That is the accuracy of the model itself. ${mend}`),
    ],
  });
}

export function balancedAccuracy(m: Matrix): Step {
  const matrices = (): Confusion[] => asMulticlass(m).classes.map((each) => each.againstRest());
  const recalls = isBinary(m) ? [recall(m), specificity(m)] : matrices().map(recall);
  const precisions = (): Working[] =>
    isBinary(m) ? [precision(m), specificity(m)] : matrices().map(precision);
  const mend = `Balanced accuracy is the mean ${isBinary(m) ? 'of recall and specificity' : 'recall of the classes'}.`;
  return step(labelFor('balanced accuracy', m), mean(...recalls), {
    range: PROPORTION,
    formula: isBinary(m) ? undefined : words(`mean recall of the ${recalls.length} classes`),
    routes: () => [add(...recalls.map((each) => divide(each, recalls.length)))],
    mistakes: () => [
      mistake(
        'plain-accuracy',
        shareRight(m),
        `That is the plain accuracy, which favours large classes. ${mend}`,
      ),
      mistake(
        'swapped-precision-recall',
        mean(...precisions()),
        `You used precision in place of recall. ${mend}`,
      ),
    ],
  });
}
