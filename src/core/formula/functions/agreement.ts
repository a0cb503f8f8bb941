import { comparable } from '../../metrics/dataset.js';
import { fleissAgreement, fleissChance, fleissKappa, itemAgreements } from '../../metrics/fleiss.js';
import { chanceAgreement, kappa, pooledChanceAgreement, pooledKappa } from '../../metrics/kappa.js';
import { weightedKappa, WEIGHTS } from '../../metrics/weighted-kappa.js';
import { sumOf } from '../../number/exact.js';
import { toExactText } from '../../number/format.js';
import { itemAt } from '../../number/lists.js';
import { isTrue } from '../../working/logic.js';
import type { Working } from '../../working/working.js';
import type { Arguments } from '../arguments.js';
import type { FunctionDefinition, FunctionTable } from '../signature.js';
import { numberValue } from '../value.js';
import { countGrid } from './data.js';
import { ofMatrix } from './matrices.js';

/** A count is worked on about as much as this many plain terms. */
const TERMS_PER_COUNT = 10;

function ratings(args: Arguments): Working[][] {
  const rows = countGrid(args, 'counts');
  args.evaluator.spend(rows.flat().length * TERMS_PER_COUNT, args.at);
  const totals = rows.map((row) => sumOf(row.map(comparable)));
  const [raters] = totals;
  if (!raters?.gte(2)) {
    const mend = 'give a row for each item, with the number of raters who chose each category';
    throw args.reject(`${args.name}() needs two or more raters of each item; ${mend}`, 'counts');
  }
  const odd = totals.findIndex((each) => !each.equals(raters));
  if (odd < 0) return rows;
  const sums = `adds up to ${toExactText(itemAt(totals, odd))} but row 1 to ${toExactText(raters)}`;
  throw args.reject(
    `row ${odd + 1} of ${args.name}() ${sums}; give every item the same number of raters`,
    'counts',
  );
}

function ofRatings(
  metric: (counts: Working[][], args: Arguments) => Working,
  ...more: string[]
): FunctionDefinition {
  return { parameters: ['counts', ...more], call: (args) => numberValue(metric(ratings(args), args)) };
}

export const AGREEMENT: FunctionTable = {
  kappa: ofMatrix(
    (m, args) => (args.has('weights') ? weightedKappa(m, args.option('weights', WEIGHTS)) : kappa(m)),
    'weights=?',
  ),
  chance_agreement: ofMatrix(
    (m, args) =>
      args.has('pooled') && isTrue(args.truth('pooled')) ? pooledChanceAgreement(m) : chanceAgreement(m),
    'pooled=?',
  ),
  pooled_kappa: ofMatrix(pooledKappa),
  fleiss_kappa: ofRatings(fleissKappa),
  fleiss_agreement: ofRatings(
    (counts, args) =>
      args.has('item')
        ? itemAt(itemAgreements(counts), args.whole('item', 1, counts.length) - 1)
        : fleissAgreement(counts),
    'item=?',
  ),
  fleiss_chance: ofRatings(fleissChance),
};
