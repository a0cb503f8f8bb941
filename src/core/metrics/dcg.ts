import { exact } from '../number/exact.js';
import { add, divide, log2, multiply, power, subtract } from '../working/arithmetic.js';
import { literal, NON_NEGATIVE, PROPORTION, step } from '../working/step.js';
import type { Mistake, Step, Working } from '../working/working.js';
import { comparable } from './dataset.js';
import { subscripted } from './label.js';
import { mistake, whereDifferent } from './mistake.js';
import type { Ranking } from './ranking.js';

export const GAINS = ['linear', 'exponential'] as const;
export type Gain = (typeof GAINS)[number];

type Grades = readonly Working[];
type Discount = (rank: number) => Working;

const LOGARITHMIC: Discount = (rank) => log2(add(rank, 1));
const LOG2_E = literal(exact(1_442_695_040_889n, 10n ** 12n));

const gainOf = (grade: Working, gain: Gain): Working =>
  gain === 'linear' ? grade : subtract(power(2, grade), 1);
const bestFirst = (grades: Grades): Grades => grades.toSorted((a, b) => comparable(b).compare(comparable(a)));

function discountedSum(grades: Grades, gain: Gain, discount: Discount = LOGARITHMIC): Working {
  return add(...grades.map((grade, i) => divide(gainOf(grade, gain), discount(i + 1))));
}

/** The slips that spoil any sum of discounted gains, as they come out in `metric`. */
function slips(gain: Gain, metric: (gain: Gain, discount?: Discount) => Working): Mistake[] {
  const [other, meaning] =
    gain === 'linear' ? (['exponential', 'the grade itself'] as const) : (['linear', '2^grade − 1'] as const);
  const discounting = (discount: Discount, slip: string): Mistake =>
    mistake('wrong-discount', metric(gain, discount), `${slip}. Divide each gain by log2(rank + 1).`);
  return [
    mistake('wrong-gain', metric(other), `You used the ${other} gain. Here the gain is ${meaning}.`),
    discounting((rank) => log2(Math.max(rank, 2)), 'You divided by log2(rank)'),
    discounting(literal, 'You divided by the rank'),
    discounting(() => literal(1), 'You did not discount the gains'),
  ];
}

function cumulative(name: string, order: string, grades: Grades, gain: Gain, more: () => Mistake[]): Step {
  const rows = grades.map((grade, i) => {
    const [worth, discount] = [gainOf(grade, gain), LOGARITHMIC(i + 1)];
    const term = step(subscripted(`${name} term`, i + 1), divide(worth, discount), {
      routes: () => [divide(worth, log2(i + 2)), multiply(worth, divide(1, discount))],
    });
    return { term, cells: [String(i + 1), grade, ...(gain === 'linear' ? [] : [worth]), discount, term] };
  });
  const sum = add(...rows.map(({ term }) => term));
  const base = 'Use logarithms to base 2: log2(x) is ln(x) / ln(2).';
  return step(`${name}@${grades.length}`, sum, {
    range: NON_NEGATIVE,
    formula: {
      text: 'Σ gain / log2(rank + 1)',
      tex: '\\sum \\frac{\\text{gain}}{\\log_2(\\text{rank} + 1)}',
    },
    table: () => ({
      caption: `The discounted gains, ${order}`,
      columns: [
        'Rank',
        ...(gain === 'linear'
          ? ['Gain (the grade)']
          : ['Grade', { text: 'Gain, 2^grade − 1', tex: '\\text{Gain, }2^{\\text{grade}} - 1' }]),
        { text: 'log2(rank + 1)', tex: '\\log_2(\\text{rank} + 1)' },
        'Discounted gain',
      ],
      rows: rows.map(({ cells }) => cells),
    }),
    mistakes: () =>
      whereDifferent(sum, [
        ...more(),
        ...slips(gain, (other, discount) => discountedSum(grades, other, discount)),
        mistake('wrong-log-base', multiply(sum, LOG2_E), `You used natural logarithms. ${base}`),
        mistake('wrong-log-base', multiply(sum, log2(10)), `You used logarithms to base 10. ${base}`),
      ]),
  });
}

export function dcg(r: Ranking, k: number, gain: Gain): Step {
  return cumulative('DCG', 'in the order ranked', r.grades.slice(0, k), gain, () => []);
}

const SORT = 'The ideal ranking sorts all the items by grade, highest first, and then takes the top k.';
const topSorted = (r: Ranking, k: number, gain: Gain): Working =>
  discountedSum(bestFirst(r.grades.slice(0, k)), gain);

/** The DCG of the ranked items in their best order. */
export function idealDcg(r: Ranking, k: number, gain: Gain): Step {
  return cumulative('IDCG', 'in the ideal order', bestFirst(r.grades).slice(0, k), gain, () => [
    mistake('unsorted-ideal', dcg(r, k, gain), `That is the DCG of the ranking as it stands. ${SORT}`),
    mistake('ideal-of-top-k', topSorted(r, k, gain), `You sorted only the top k. ${SORT}`),
  ]);
}

export function ndcg(r: Ranking, k: number, gain: Gain): Step {
  const [actual, ideal] = [dcg(r, k, gain), idealDcg(r, k, gain)];
  const ratio = (other: Gain, discount?: Discount): Working =>
    divide(
      discountedSum(r.grades.slice(0, k), other, discount),
      discountedSum(bestFirst(r.grades).slice(0, k), other, discount),
    );
  const mend = 'NDCG divides the DCG by the DCG of the ideal ranking.';
  return step(`NDCG@${k}`, divide(actual, ideal), {
    range: PROPORTION,
    mistakes: () =>
      whereDifferent(divide(actual, ideal), [
        mistake('dcg-for-ndcg', actual, `That is the DCG. ${mend}`),
        mistake('inverted-ratio', divide(ideal, actual), `The ratio is upside down. ${mend}`),
        mistake(
          'ideal-of-top-k',
          divide(actual, topSorted(r, k, gain)),
          `You sorted only the top k. ${SORT}`,
        ),
        ...slips(gain, ratio),
      ]),
  });
}
