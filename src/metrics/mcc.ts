import { divide, multiply, sqrt, subtract } from '../working/arithmetic.js';
import { COEFFICIENT, step } from '../working/step.js';
import type { Working } from '../working/working.js';
import {
  actualNegatives,
  actualPositives,
  type Confusion,
  predictedNegatives,
  predictedPositives,
} from './confusion.js';
import { mistake } from './mistake.js';

export function mcc(m: Confusion): Working {
  const margins = [predictedPositives(m), actualPositives(m), actualNegatives(m), predictedNegatives(m)];
  const [right, wrong] = [multiply(m.tp, m.tn), multiply(m.fp, m.fn)];
  const scale = sqrt(multiply(...margins));
  return step('MCC', divide(subtract(right, wrong), scale), {
    range: COEFFICIENT,
    routes: () => [divide(subtract(right, wrong), multiply(...margins.map(sqrt)))],
    mistakes: () => [
      mistake(
        'reversed-sign',
        divide(subtract(wrong, right), scale),
        'The sign is reversed. The numerator is TP × TN − FP × FN.',
      ),
      mistake(
        'missing-square-root',
        divide(subtract(right, wrong), multiply(...margins)),
        'You left out the square root. Divide by the root of the product of the four totals.',
      ),
    ],
  });
}
