import { add, multiply } from '../working/arithmetic.js';
import { step } from '../working/step.js';
import type { Step, Working } from '../working/working.js';
import type { Confusion } from './confusion.js';
import { subscripted } from './label.js';
import { mistake } from './mistake.js';

export function cost(m: Confusion, perFalsePositive: Working, perFalseNegative: Working): Step {
  const fp = step({ text: 'cost per FP', tex: 'c_{\\text{FP}}' }, perFalsePositive);
  const fn = step({ text: 'cost per FN', tex: 'c_{\\text{FN}}' }, perFalseNegative);
  return step(subscripted('cost', m.subscript), add(multiply(m.fp, fp), multiply(m.fn, fn)), {
    mistakes: () => [
      mistake(
        'swapped-costs',
        add(multiply(m.fp, fn), multiply(m.fn, fp)),
        'You swapped the two costs. A false positive is a false alarm, and a false negative is a miss.',
      ),
    ],
  });
}
