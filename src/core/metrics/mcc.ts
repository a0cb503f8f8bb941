import { add, divide, multiply, power, sqrt, subtract } from '../working/arithmetic.js';
import { COEFFICIENT, COUNT, step, words } from '../working/step.js';
import type { Step, Working } from '../working/working.js';
import {
  actualNegatives,
  actualPositives,
  type Confusion,
  predictedNegatives,
  predictedPositives,
} from './confusion.js';
import { subscripted } from './label.js';
import { mistake } from './mistake.js';
import { agreements, isBinary, type Matrix, type Multiclass } from './multiclass.js';

export function mcc(m: Matrix): Step {
  return isBinary(m) ? binaryMcc(m) : multiclassMcc(m);
}

function binaryMcc(m: Confusion): Step {
  const margins = [predictedPositives(m), actualPositives(m), actualNegatives(m), predictedNegatives(m)];
  const [right, wrong] = [multiply(m.tp, m.tn), multiply(m.fp, m.fn)];
  const scale = sqrt(multiply(...margins));
  return step(subscripted('MCC', m.subscript), divide(subtract(right, wrong), scale), {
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

function multiclassMcc(m: Multiclass): Step {
  const right = step('correct', agreements(m), { range: COUNT, formula: words('sum of the diagonal') });
  const sum = (name: string, tex: string, terms: readonly Working[]): Step => {
    const result = add(...terms);
    const label = { text: `Σ ${name}`, tex: `\\sum ${tex}` };
    return step(label, result, { range: COUNT, formula: label, table: m.totals });
  };
  const spread = (side: 'actual' | 'predicted'): Working => {
    const squares = m.classes.map((each) => power(each[side], 2));
    return subtract(power(m.total, 2), sum(`${side}^2`, `\\text{${side}}^2`, squares));
  };
  const products = m.classes.map(({ actual, predicted }) => multiply(actual, predicted));
  const byChance = sum('(actual × predicted)', '(\\text{actual} \\times \\text{predicted})', products);
  const excess = step('numerator', subtract(multiply(right, m.total), byChance));
  const spreads = [
    step('actual spread', spread('actual'), { range: COUNT }),
    step('predicted spread', spread('predicted'), { range: COUNT }),
  ];
  return step('MCC', divide(excess, sqrt(multiply(...spreads))), {
    range: COEFFICIENT,
    routes: () => [divide(excess, multiply(...spreads.map(sqrt)))],
    mistakes: () => [
      mistake(
        'missing-square-root',
        divide(excess, multiply(...spreads)),
        'You left out the square root. Divide by the root of the product of the two terms below the line.',
      ),
    ],
  });
}
