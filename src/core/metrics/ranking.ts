import { type Exact, exact, isWhole, isZero, ZERO } from '../number/exact.js';
import { toExactText } from '../number/format.js';
import { itemAt } from '../number/lists.js';
import { add, divide, mean } from '../working/arithmetic.js';
import { COUNT, isDatum, literal, PROPORTION, step, words } from '../working/step.js';
import type { Step, Working, WorkingTable } from '../working/working.js';
import { comparable, type Dataset, dataset } from './dataset.js';
import { sumOver } from './label.js';
import { mistake, whereDifferent } from './mistake.js';

/** Items in ranked order, best first. An item is relevant if its grade is above 0. */
export interface Ranking {
  readonly grades: readonly Working[];
  /** How many relevant items there are in all, whether ranked or not. */
  readonly relevant: Working;
  /** Item k is the number of relevant items in the top k. */
  readonly hits: Dataset<readonly number[]>;
  readonly counting: () => WorkingTable;
}

function runningHits(grades: readonly Exact[]): number[] {
  let hits = 0;
  return [0, ...grades.map((grade) => (isZero(grade) ? hits : ++hits))];
}

export function ranking(grades: readonly Working[], relevant?: Working): Ranking {
  const hits = dataset<readonly number[]>('ranking', grades, runningHits);
  const count = relevant ?? hits.read('relevant', [], (tally) => exact(tally.at(-1) ?? 0));
  return {
    grades,
    hits,
    relevant: step('all relevant', count, { range: COUNT }),
    counting: () => ({
      caption: 'The relevant items, counted down the ranking',
      columns: ['Rank', 'Relevant', 'Relevant so far'],
      rows: grades.map((grade, i) => [
        String(i + 1),
        isZero(comparable(grade)) ? 'no' : 'yes',
        literal(itemAt(hits.tally, i + 1)),
      ]),
    }),
  };
}

/** However an author names a printed rank, it is the same rank. */
const asRank = (k: Working): Working => (isDatum(k) ? literal(k.value) : k);
const written = (k: Working): string => toExactText(comparable(k));

function hitsAt(r: Ranking, k: Working): Step {
  const count = r.hits.read('hits', [k], (tally, [top = ZERO]) => {
    // Past the end of the ranking nothing more is found.
    const hits = isWhole(top) ? tally[Math.min(top.valueOf(), tally.length - 1)] : undefined;
    return hits === undefined ? undefined : exact(hits);
  });
  return step(`relevant in top ${written(k)}`, count, { range: COUNT, table: r.counting });
}

export function precisionAt(r: Ranking, cutOff: Working): Step {
  const k = asRank(cutOff);
  const hits = hitsAt(r, k);
  const mend = 'Precision at k divides the relevant items in the top k by k.';
  return step(`precision@${written(k)}`, divide(hits, k), {
    range: PROPORTION,
    mistakes: () =>
      whereDifferent(divide(hits, k), [
        mistake(
          'swapped-precision-recall',
          divide(hits, r.relevant),
          `You divided by all the relevant items. ${mend}`,
        ),
        mistake('ignored-cut-off', wholeList(r), `That is the precision of the whole list. ${mend}`),
      ]),
  });
}

const found = (r: Ranking): Working => hitsAt(r, literal(r.grades.length));
const wholeList = (r: Ranking): Working => divide(found(r), r.grades.length);
const UNRANKED =
  'You divided by the relevant items in the list. Count those that were never retrieved as well.';

export function recallAt(r: Ranking, cutOff: Working): Step {
  const k = asRank(cutOff);
  const hits = hitsAt(r, k);
  const mend = 'Recall at k divides the relevant items in the top k by all the relevant items.';
  return step(`recall@${written(k)}`, divide(hits, r.relevant), {
    range: PROPORTION,
    mistakes: () =>
      whereDifferent(divide(hits, r.relevant), [
        mistake('swapped-precision-recall', divide(hits, k), `You divided by k. ${mend}`),
        mistake('left-out-unranked', divide(hits, found(r)), UNRANKED),
      ]),
  });
}

/** The precision at rank R, where R is the number of relevant items. */
export function rPrecision(r: Ranking): Step {
  const share = divide(hitsAt(r, r.relevant), r.relevant);
  const mend = 'With R relevant items in all, R-precision is the precision of the top R.';
  return step('R-precision', share, {
    range: PROPORTION,
    routes: () => [precisionAt(r, literal(r.relevant.value))],
    mistakes: () =>
      whereDifferent(share, [
        mistake('ignored-cut-off', wholeList(r), `That is the precision of the whole list. ${mend}`),
        mistake(
          'left-out-unranked',
          precisionAt(r, found(r)),
          `You left out the relevant items that were never retrieved. ${mend}`,
        ),
      ]),
  });
}

export function reciprocalRank(r: Ranking): Step {
  const position = r.hits.read('first', [], (tally) =>
    tally.includes(1) ? exact(tally.indexOf(1)) : undefined,
  );
  if (!position.value) {
    return step('reciprocal rank', literal(0), {
      range: PROPORTION,
      formula: words('the value when nothing is relevant'),
    });
  }
  const first = step('rank of first relevant', position, { range: COUNT, table: r.counting });
  const mend = 'The reciprocal rank is 1 divided by the rank of the first relevant item.';
  return step('reciprocal rank', divide(1, first), {
    range: PROPORTION,
    mistakes: () =>
      whereDifferent(divide(1, first), [
        mistake('inverted-ratio', first, `That is the rank itself. ${mend}`),
      ]),
  });
}

export function rankedAveragePrecision(r: Ranking): Step {
  const ranks = r.grades.map((grade, i) => ({ grade, k: literal(i + 1) }));
  const rows = ranks
    .filter(({ grade }) => !isZero(comparable(grade)))
    .map(({ k }) => [k, hitsAt(r, k), precisionAt(r, k)] as const);
  const sum = add(...rows.map(([, , precision]) => precision));
  const body = divide(sum, r.relevant);
  const mend =
    'Add the precision at the rank of each relevant item, and divide by the number of relevant items.';
  return step('AP', body, {
    range: PROPORTION,
    formula: sumOver('precision@k', words('all relevant')),
    table:
      rows.length === 0
        ? undefined
        : () => ({
            caption: 'The precision at the rank of each relevant item',
            columns: ['Rank (k)', 'Relevant in top k', 'Precision@k'],
            rows,
          }),
    mistakes: () =>
      whereDifferent(body, [
        mistake('left-out-unranked', divide(sum, found(r)), UNRANKED),
        mistake(
          'wrong-denominator',
          divide(sum, ranks.length),
          `You divided by the length of the list. ${mend}`,
        ),
        mistake(
          'every-rank-averaged',
          mean(...ranks.map(({ k }) => precisionAt(r, k))),
          `You averaged the precision at every rank. ${mend}`,
        ),
      ]),
  });
}
