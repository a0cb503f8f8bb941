import { add, divide, multiply, power, subtract } from '../working/arithmetic.js';
import { COEFFICIENT, PROPORTION, step } from '../working/step.js';
import type { Label, Mistake, Step, Working } from '../working/working.js';
import { accuracy } from './accuracy.js';
import { subscripted, sumOver, symbol } from './label.js';
import { mistake, whereFarApart } from './mistake.js';
import { asMulticlass, type Matrix } from './multiclass.js';

export const OBSERVED: Label = symbol('p_o');
export const CHANCE: Label = symbol('p_e');

export function kappaLabel(kind?: string): Label {
  return kind ? { text: `${kind} κ`, tex: `\\text{${kind} }\\kappa` } : { text: 'κ', tex: '\\kappa' };
}

export function beyondChance(observed: Working, chance: Working): Working {
  return divide(subtract(observed, chance), subtract(1, chance));
}

/** Every kappa is the same correction; they differ in what they expect by chance. */
export function corrected(label: Label, observed: Step, chance: Step, more: () => Mistake[]): Step {
  const mend = 'Kappa is (observed agreement − chance agreement) / (1 − chance agreement).';
  return step(label, beyondChance(observed, chance), {
    range: COEFFICIENT,
    routes: () => [subtract(1, divide(subtract(1, observed), subtract(1, chance)))],
    mistakes: () => [
      mistake(
        'observed-agreement',
        observed,
        `That is the observed agreement, with no allowance for chance. ${mend}`,
      ),
      mistake('unscaled-kappa', subtract(observed, chance), `You left out the division. ${mend}`),
      ...more(),
    ],
  });
}

function chanceMistakes(matrix: Matrix, terms: readonly Working[], mend: string): Mistake[] {
  return [
    mistake('observed-agreement', accuracy(matrix), `That is the agreement that was observed. ${mend}`),
    mistake('one-class-only', add(...terms.slice(0, 1)), `You counted only the first class. ${mend}`),
  ];
}

const CHANCE_FORMULA = sumOver('row total × column total', symbol('N^2'));

export function chanceAgreement(matrix: Matrix): Step {
  const { classes, total, totals } = asMulticlass(matrix);
  const products = classes.map(({ actual, predicted }) => multiply(actual, predicted));
  const shares = classes.map(({ actual, predicted }) =>
    multiply(divide(actual, total), divide(predicted, total)),
  );
  const mend = 'For each class multiply its two shares, one from each margin; then add over all the classes.';
  return step(CHANCE, divide(add(...products), power(total, 2)), {
    range: PROPORTION,
    formula: CHANCE_FORMULA,
    table: totals,
    routes: () => [add(...shares), divide(add(...products.map((product) => divide(product, total))), total)],
    mistakes: () => chanceMistakes(matrix, shares, mend),
  });
}

/** As if both raters drew from one distribution, the mean of their two. */
export function pooledChanceAgreement(matrix: Matrix): Step {
  const { classes, total, totals } = asMulticlass(matrix);
  const ratings = multiply(2, total);
  const counts = classes.map(({ actual, predicted }) => add(actual, predicted));
  const shares = classes.map(({ name, actual, predicted }) =>
    step(subscripted('pooled share', name), divide(add(actual, predicted), ratings), {
      range: PROPORTION,
      formula: {
        text: '(row total + column total) / 2N',
        tex: '\\frac{\\text{row total} + \\text{column total}}{2N}',
      },
      table: totals,
    }),
  );
  const squares = shares.map((share) => power(share, 2));
  const chance = add(...squares);
  return step({ text: 'pooled p_e', tex: '\\text{pooled }p_e' }, chance, {
    range: PROPORTION,
    formula: { text: 'Σ pooled share[k]^2', tex: `\\sum_k ${subscripted('pooled share', 'k').tex}^2` },
    routes: () => [divide(add(...counts.map((count) => power(count, 2))), power(ratings, 2))],
    mistakes: () => [
      ...whereFarApart(chance, mistake('cohen-for-pooled', chanceAgreement(matrix), POOL)),
      ...chanceMistakes(
        matrix,
        squares,
        'Square the pooled share of each class; then add over all the classes.',
      ),
    ],
  });
}

const POOL =
  'You kept the two raters’ totals apart, as Cohen’s kappa does. Pool them, then square each share.';

function observedAgreement(m: Matrix): Step {
  return step(OBSERVED, accuracy(m), { range: PROPORTION });
}

export function kappa(m: Matrix): Step {
  return corrected(kappaLabel(), observedAgreement(m), chanceAgreement(m), () => []);
}

/** Scott's pi. */
export function pooledKappa(m: Matrix): Step {
  const [observed, chance] = [observedAgreement(m), pooledChanceAgreement(m)];
  return corrected(kappaLabel('pooled'), observed, chance, () =>
    whereFarApart(beyondChance(observed, chance), mistake('cohen-for-pooled', kappa(m), POOL)),
  );
}
