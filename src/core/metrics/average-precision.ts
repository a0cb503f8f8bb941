import { type Exact, exact, isZero } from '../number/exact.js';
import { toShortText } from '../number/format.js';
import { itemAt } from '../number/lists.js';
import { add, divide, max, mean, multiply } from '../working/arithmetic.js';
import { literal, mistakesOf, PROPORTION, step, words } from '../working/step.js';
import type { Step, Working, WorkingTable } from '../working/working.js';
import { comparable } from './dataset.js';
import { subscripted } from './label.js';
import { mistake, whereDifferent } from './mistake.js';
import { precisionAt, rankedAveragePrecision, type Ranking, recallAt } from './ranking.js';

/** Precision peaks only at the rank of a relevant item, so no other rank matters to interpolation. */
interface Peak {
  readonly rank: Working;
  readonly recall: Step;
  readonly precision: Step;
}

function peaksOf(r: Ranking): Peak[] {
  return r.grades.flatMap((grade, i) => {
    const rank = literal(i + 1);
    return isZero(comparable(grade))
      ? []
      : { rank, recall: recallAt(r, rank), precision: precisionAt(r, rank) };
  });
}

function tableOf(peaks: readonly Peak[]): (() => WorkingTable) | undefined {
  if (peaks.length === 0) return undefined;
  return () => ({
    caption: 'The recall and precision at the rank of each relevant item',
    columns: ['Rank', 'Recall', 'Precision'],
    rows: peaks.map(({ rank, recall, precision }) => [rank, recall, precision]),
  });
}

const reaching = (peaks: readonly Peak[], level: Exact): Working[] =>
  peaks.filter(({ recall }) => comparable(recall).gte(level)).map(({ precision }) => precision);
const highest = (precisions: readonly Working[]): Working =>
  precisions.length > 0 ? max(...precisions) : literal(0);
const first = (precisions: readonly Working[]): Working => precisions[0] ?? literal(0);

const INTERPOLATE = 'At each level, take the highest precision at that recall or any greater one.';

/** The highest precision at a recall of `level` or more; 0 if the ranking never gets so far. */
export function interpolatedPrecision(r: Ranking, level: Exact): Step {
  const peaks = peaksOf(r);
  const precisions = reaching(peaks, level);
  const best = highest(precisions);
  const text = toShortText(level, 3);
  const earlier = peaks.filter(({ recall }) => comparable(recall).lte(level));
  return step(subscripted('interpolated precision', text), best, {
    range: PROPORTION,
    formula: words(
      precisions.length > 0
        ? `highest precision from recall ${text} on`
        : 'the value at a recall not reached',
    ),
    // A student who gets this wrong may have the precision at that rank wrong, wherever else it is used.
    routes: () => precisions.filter(({ value }) => value && best.value?.equals(value)).slice(0, 1),
    table: tableOf(peaks),
    mistakes: () =>
      whereDifferent(best, [
        mistake(
          'uninterpolated',
          first(precisions),
          `That is the precision where this recall is first reached. ${INTERPOLATE}`,
        ),
        ...(earlier.length > 0
          ? [
              mistake(
                'looked-backwards',
                highest(earlier.map(({ precision }) => precision)),
                `You looked at lower recalls. ${INTERPOLATE}`,
              ),
            ]
          : []),
      ]),
  });
}

/** The mean interpolated precision at `points` evenly spaced recalls, from 0 to 1. */
export function interpolatedAveragePrecision(r: Ranking, points: number): Step {
  const peaks = peaksOf(r);
  const levels = Array.from({ length: points }, (_, i) => exact(i, points - 1));
  const precisions = levels.map((level) =>
    step(subscripted('interpolated precision', toShortText(level, 3)), highest(reaching(peaks, level)), {
      range: PROPORTION,
    }),
  );
  const average = mean(...precisions);
  return step('interpolated AP', average, {
    range: PROPORTION,
    formula: words(`mean of the ${points} interpolated precisions`),
    table: () => ({
      caption: 'The highest precision at each recall or any greater one',
      columns: ['Recall', 'Interpolated precision'],
      rows: levels.map((level, i) => [toShortText(level, 3), itemAt(precisions, i)]),
    }),
    mistakes: () =>
      whereDifferent(average, [
        mistake(
          'uninterpolated',
          rankedAveragePrecision(r),
          `That is the average precision with no interpolation. ${INTERPOLATE}`,
        ),
        mistake(
          'left-out-recall-zero',
          mean(...precisions.slice(1)),
          `You left out the level at recall 0. There are ${points} levels, with both ends.`,
        ),
      ]),
  });
}

/** The mean over queries, each of which counts the same. */
export function meanAveragePrecision(rankings: readonly Ranking[]): Step {
  const each = rankings.map((r, i) =>
    step(subscripted('AP', i + 1), rankedAveragePrecision(r), { range: PROPORTION }),
  );
  const average = mean(...each);
  const weighted = (): Working =>
    divide(
      add(...rankings.map(({ relevant }, i) => multiply(relevant, itemAt(each, i)))),
      add(...rankings.map(({ relevant }) => relevant)),
    );
  const listedOnly = (ap: Step): Working =>
    mistakesOf(ap).find(({ id }) => id === 'left-out-unranked')?.working ?? ap;
  const mend = 'Take the plain mean of the queries’ average precisions.';
  return step('MAP', average, {
    range: PROPORTION,
    mistakes: () =>
      whereDifferent(average, [
        mistake('weighted-queries', weighted(), `You weighted each query by its relevant items. ${mend}`),
        mistake('sum-for-mean', add(...each), `That is the total. ${mend}`),
        mistake(
          'left-out-unranked',
          mean(...each.map(listedOnly)),
          'You divided each sum by the relevant items in its list. Count those that were never retrieved as well.',
        ),
      ]),
  });
}
