import { itemAt } from '../number/lists.js';
import { add, divide, multiply, subtract, total } from '../working/arithmetic.js';
import { COEFFICIENT, literal, NON_NEGATIVE, step, words } from '../working/step.js';
import type { Step, Working, WorkingTable } from '../working/working.js';
import { beyondChance, kappa, kappaLabel } from './kappa.js';
import { subscripted, sumOver } from './label.js';
import { mistake } from './mistake.js';
import { asMulticlass, type Matrix, type Multiclass } from './multiclass.js';

export const WEIGHTS = ['linear', 'quadratic'] as const;
type Weights = (typeof WEIGHTS)[number];

const MEANINGS: Readonly<Record<Weights, string>> = {
  linear: 'Linear weights count each disagreement by the number of classes between the two ratings.',
  quadratic:
    'Quadratic weights count each disagreement by the square of the distance between the two ratings.',
};

/** The cases whose two ratings are `distance` classes apart. */
function apart(m: Multiclass, distance: number): Record<'observed' | 'expected', Step> {
  const pairs = m.classes.flatMap((_, i) =>
    [...new Set([i - distance, i + distance])].filter((j) => j in m.classes).map((j) => [i, j] as const),
  );
  const products = pairs.map(([i, j]) =>
    multiply(itemAt(m.classes, i).actual, itemAt(m.classes, j).predicted),
  );
  const cells = pairs.map(([i, j]) => itemAt(itemAt(m.cells, i), j));
  return {
    observed: step(subscripted('O', distance), total(...cells), {
      range: m.total.range,
      formula: words(`cases rated ${distance} apart`),
    }),
    expected: step(subscripted('E', distance), divide(add(...products), m.total), {
      range: NON_NEGATIVE,
      formula: sumOver(`row total × column total, ${distance} apart`, m.total.label),
      table: m.totals,
      routes: () => [add(...products.map((product) => divide(product, m.total)))],
    }),
  };
}

export function weightedKappa(matrix: Matrix, weights: Weights): Step {
  const m = asMulticlass(matrix);
  const furthest = m.classes.length - 1;
  // With two classes there is only one kind of disagreement to weigh.
  if (furthest === 1) return kappa(matrix);

  const weigh = (distance: number): number => (weights === 'linear' ? distance : distance ** 2);
  const groups = m.classes.map((_, distance) => ({
    distance,
    weight: weigh(distance),
    ...apart(m, distance),
  }));
  const table = (): WorkingTable => ({
    caption: `The ${weights} weights; O counts the cases observed, and E those expected by chance`,
    columns: ['Classes apart (d)', 'Weight (w)'],
    rows: groups.map(({ distance, weight }) => [String(distance), literal(weight)]),
  });
  const disagreement = (side: 'observed' | 'expected', letter: string): Step =>
    step(
      `${side} disagreement`,
      add(...groups.slice(1).map((group) => multiply(group.weight, group[side]))),
      {
        range: NON_NEGATIVE,
        formula: { text: `Σ w[d] × ${letter}[d]`, tex: `\\sum_d w_d \\times \\text{${letter}}_d` },
        table,
      },
    );
  const [observed, expected] = [disagreement('observed', 'O'), disagreement('expected', 'E')];
  const most = weigh(furthest);
  const share = (sum: Working): Working => divide(divide(sum, most), m.total);
  const agreement = (side: 'observed' | 'expected'): Working =>
    divide(
      add(...groups.slice(0, -1).map((group) => divide(multiply(most - group.weight, group[side]), most))),
      m.total,
    );

  /** As textbooks set it out: each cell as a share of the whole, times the agreement that it counts for. */
  const cellByCell = (shareAt: (i: number, j: number) => Working): Working =>
    add(
      ...m.cells.flatMap((row, i) =>
        row.map((_, j) => multiply(divide(most - weigh(Math.abs(i - j)), most), shareAt(i, j))),
      ),
    );
  const margin = (k: number, side: 'actual' | 'predicted'): Working =>
    divide(itemAt(m.classes, k)[side], m.total);

  const other = weights === 'linear' ? 'quadratic' : 'linear';
  const mend = 'Weighted kappa is 1 − observed disagreement / expected disagreement, each weighted.';
  return step(kappaLabel(weights), subtract(1, divide(observed, expected)), {
    range: COEFFICIENT,
    routes: () => [
      beyondChance(agreement('observed'), agreement('expected')),
      beyondChance(
        cellByCell((i, j) => divide(itemAt(itemAt(m.cells, i), j), m.total)),
        cellByCell((i, j) => multiply(margin(i, 'actual'), margin(j, 'predicted'))),
      ),
      subtract(1, divide(share(observed), share(expected))),
    ],
    mistakes: () => [
      mistake('unweighted-kappa', kappa(m), `You counted every disagreement alike. ${MEANINGS[weights]}`),
      mistake('wrong-weights', weightedKappa(m, other), `You used ${other} weights. ${MEANINGS[weights]}`),
      mistake('complement', divide(observed, expected), `You did not take the ratio from 1. ${mend}`),
      mistake(
        'observed-agreement',
        agreement('observed'),
        `That is the weighted agreement, with no allowance for chance. ${mend}`,
      ),
    ],
  });
}
