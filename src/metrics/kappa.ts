import { add, divide, multiply, power, subtract } from '../working/arithmetic.js';
import { COEFFICIENT, PROPORTION, step } from '../working/step.js';
import type { Working } from '../working/working.js';
import {
  actualNegatives,
  actualPositives,
  type Confusion,
  predictedNegatives,
  predictedPositives,
} from './confusion.js';
import { mistake } from './mistake.js';

export function chanceAgreement(m: Confusion): Working {
  const margins = [
    [actualPositives(m), predictedPositives(m)],
    [actualNegatives(m), predictedNegatives(m)],
  ] as const;
  const products = margins.map(([row, column]) => multiply(row, column));
  return step({ text: 'p_e', tex: 'p_e' }, divide(add(...products), power(m.total, 2)), {
    range: PROPORTION,
    routes: () => [
      add(...margins.map(([row, column]) => multiply(divide(row, m.total), divide(column, m.total)))),
      divide(add(...products.map((product) => divide(product, m.total))), m.total),
    ],
  });
}

export function kappa(m: Confusion): Working {
  const observed = step({ text: 'p_o', tex: 'p_o' }, divide(add(m.tp, m.tn), m.total), { range: PROPORTION });
  const chance = chanceAgreement(m);
  const mend = 'Kappa is (p_o − p_e) / (1 − p_e), where p_e is the agreement expected by chance.';
  return step({ text: 'κ', tex: '\\kappa' }, divide(subtract(observed, chance), subtract(1, chance)), {
    range: COEFFICIENT,
    routes: () => [subtract(1, divide(subtract(1, observed), subtract(1, chance)))],
    mistakes: () => [
      mistake(
        'observed-agreement',
        observed,
        `That is the observed agreement, with no allowance for chance. ${mend}`,
      ),
      mistake('unscaled-kappa', subtract(observed, chance), `You did not divide by 1 − p_e. ${mend}`),
    ],
  });
}
