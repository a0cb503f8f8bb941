import { sumOf } from '../number/exact.js';
import { toExactText } from '../number/format.js';
import { itemAt, transposed } from '../number/lists.js';
import { add, divide, mean, multiply, power, subtract, total } from '../working/arithmetic.js';
import { COUNT, literal, PROPORTION, step, words } from '../working/step.js';
import type { Step, Working, WorkingTable } from '../working/working.js';
import { comparable, distinctCells } from './dataset.js';
import { beyondChance, CHANCE, corrected, kappaLabel, OBSERVED } from './kappa.js';
import { subscripted } from './label.js';
import { mistake, whereDifferent } from './mistake.js';

/** A row for each item and a column for each category: how many raters put that item in that category. */
type RaterCounts = readonly (readonly Working[])[];

const ratersOf = (counts: RaterCounts): Working => literal(sumOf(itemAt(counts, 0).map(comparable)));

/** For each item, the share of pairs of raters who agree. */
export function itemAgreements(counts: RaterCounts): Step[] {
  const raters = ratersOf(counts);
  const pairs = multiply(raters, subtract(raters, 1));
  const mend = 'Add up n × (n − 1) over the categories, and divide by raters × (raters − 1).';
  return distinctCells(counts).map((row, i) => {
    const squares = (): Working => add(...row.map((n) => power(n, 2)));
    const agreeing = add(...row.map((n) => multiply(n, subtract(n, 1))));
    return step(subscripted('agreement', i + 1), divide(agreeing, pairs), {
      range: PROPORTION,
      routes: () => [divide(subtract(squares(), raters), pairs)],
      mistakes: () =>
        whereDifferent(divide(agreeing, pairs), [
          mistake(
            'self-agreement',
            divide(squares(), power(raters, 2)),
            `You paired each rater with themselves. ${mend}`,
          ),
        ]),
    });
  });
}

export function fleissAgreement(counts: RaterCounts): Step {
  const items = itemAgreements(counts);
  const table = (): WorkingTable => ({
    caption: 'The share of pairs of raters who agree on each item',
    columns: ['Item', 'Counts (n)', 'Σ n(n − 1)', 'Raters × (raters − 1)', 'Agreement'],
    rows: items.map((item, i) => [
      String(i + 1),
      itemAt(counts, i)
        .map((n) => toExactText(comparable(n)))
        .join(', '),
      ...(item.body.kind === 'operation' ? item.body.operands : []),
      item,
    ]),
  });
  return step(OBSERVED, mean(...items), {
    range: PROPORTION,
    formula: words('mean agreement on an item'),
    table,
  });
}

export function fleissChance(counts: RaterCounts): Step {
  const ratings = step('ratings', multiply(counts.length, ratersOf(counts)), { range: COUNT });
  const categories = transposed(distinctCells(counts)).map((column, j) => {
    const count = total(...column);
    return { count, share: step(subscripted('share', j + 1), divide(count, ratings), { range: PROPORTION }) };
  });
  return step(CHANCE, add(...categories.map(({ share }) => power(share, 2))), {
    range: PROPORTION,
    formula: { text: 'Σ share^2', tex: '\\sum \\text{share}^2' },
    table: () => ({
      caption: 'The share of all ratings in each category',
      columns: ['Category', 'Ratings', 'Out of', 'Share'],
      rows: categories.map(({ count, share }, j) => [String(j + 1), count, ratings, share]),
    }),
    routes: () => [divide(add(...categories.map(({ count }) => power(count, 2))), power(ratings, 2))],
  });
}

export function fleissKappa(counts: RaterCounts): Step {
  const [observed, chance] = [fleissAgreement(counts), fleissChance(counts)];
  return corrected(kappaLabel('Fleiss'), observed, chance, () => {
    const even = divide(1, itemAt(counts, 0).length);
    const feedback =
      'You took every category to be equally likely. Find chance agreement from the share of all ratings in each.';
    return whereDifferent(beyondChance(observed, chance), [
      mistake('equal-categories', beyondChance(observed, even), feedback),
    ]);
  });
}
