import { sumOf, ZERO } from '../number/exact.js';
import { itemAt } from '../number/lists.js';
import { add, divide, lookup, mean, power, sqrt, subtract } from '../working/arithmetic.js';
import { NON_NEGATIVE, step, words } from '../working/step.js';
import type { Step, Working } from '../working/working.js';
import { comparable } from './dataset.js';
import { symbol } from './label.js';
import { mistake, whereDifferent } from './mistake.js';

/** The middle one of `count` things in a row, or the mean of the middle two. */
function middle(count: number, at: (index: number) => Working): Working {
  const half = Math.floor(count / 2);
  return count % 2 === 1 ? at(half) : mean(at(half - 1), at(half));
}

export function median(values: readonly Working[]): Step {
  const inOrder = (index: number): Working =>
    lookup(`in order ${index}`, values, (all) => all.toSorted((a, b) => a.compare(b))[index]);
  const body = middle(values.length, inOrder);
  const mend = 'Put the values in order, and take the middle one, or the mean of the middle two.';
  return step('median', body, {
    formula: words(values.length % 2 === 1 ? 'middle value' : 'mean of the middle two'),
    table: () => ({
      caption: 'The values in order',
      columns: ['Place', 'Value'],
      rows: values
        .toSorted((a, b) => comparable(a).compare(comparable(b)))
        .map((value, i) => [String(i + 1), value]),
    }),
    mistakes: () =>
      whereDifferent(body, [
        mistake('mean-for-median', mean(...values), `That is the mean. ${mend}`),
        mistake(
          'unsorted-median',
          middle(values.length, (index) => itemAt(values, index)),
          `You took the middle of the list as it is printed. ${mend}`,
        ),
      ]),
  });
}

/**
 * Σx² − n × mean², for follow-through from a student's own mean. It is a lookup so that it does not widen the band:
 * two nearly equal terms cancel here, and allowing for their rounding would accept almost anything.
 */
function squaresByShortcut(centre: Working, values: readonly Working[]): Working {
  return lookup('sum of squares', [centre, ...values], ([average = ZERO, ...all]) =>
    sumOf(all.map((x) => x.mul(x))).sub(average.mul(average).mul(all.length)),
  );
}

/** The squared deviations over n − 1, as for a sample, and over n, as for a whole population. */
function spreadOf(values: readonly Working[]): Readonly<Record<'sample' | 'population', Working>> {
  const centre = step('mean', mean(...values), { formula: words(`mean of the ${values.length} values`) });
  const rows = values.map((value) => {
    const deviation = subtract(value, centre);
    return [value, deviation, power(deviation, 2)] as const;
  });
  const squares = step('sum of squares', add(...rows.map(([, , square]) => square)), {
    range: NON_NEGATIVE,
    routes: () => [squaresByShortcut(centre, values)],
    formula: { text: 'Σ(value − mean)^2', tex: '\\sum (\\text{value} - \\text{mean})^2' },
    table: () => ({
      caption: 'The deviations from the mean',
      columns: ['Value', 'Deviation', 'Squared'],
      rows,
    }),
  });
  return {
    sample: divide(squares, subtract(step(symbol('n'), add(values.length)), 1)),
    population: divide(squares, values.length),
  };
}

const OVER_N = 'You divided by n, as for a whole population.';

export function variance(values: readonly Working[]): Step {
  const { sample, population } = spreadOf(values);
  const mend = 'Divide the sum of the squared deviations by n − 1.';
  return step('variance', sample, {
    range: NON_NEGATIVE,
    mistakes: () => [
      mistake('population-variance', population, `${OVER_N} ${mend}`),
      mistake('extra-square-root', sqrt(sample), `That is the standard deviation. ${mend}`),
    ],
  });
}

export function standardDeviation(values: readonly Working[]): Step {
  const { sample, population } = spreadOf(values);
  const mend = 'Divide the sum of the squared deviations by n − 1, and take the square root.';
  return step('SD', sqrt(sample), {
    range: NON_NEGATIVE,
    mistakes: () => [
      mistake('population-sd', sqrt(population), `${OVER_N} ${mend}`),
      mistake('missing-square-root', sample, `That is the variance. ${mend}`),
    ],
  });
}
