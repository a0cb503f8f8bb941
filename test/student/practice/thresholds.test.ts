import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cutAt, scoredIn } from '../../../src/student/practice/thresholds.js';
import { questionOf } from '../../support/problems.js';
import { FILTER } from '../../web/examples.js';

const casesOf = (labels, scores) =>
  scoredIn(
    questionOf({ variables: { s: `scored([${labels}], [${scores}])` }, parts: [{ answer: 's.positives' }] }),
  )[0].cases;

it('agrees with counting the cases, at every stop of the slider', () => {
  const cases = fc.array(fc.tuple(fc.integer({ min: 0, max: 1 }), fc.integer({ min: -3, max: 6 })), {
    maxLength: 10,
  });
  const holds = (drawn) => {
    const all = [[1, 2], [0, 1], ...drawn];
    const scored = casesOf(
      all.map(([label]) => label),
      all.map(([, score]) => score),
    );
    const stops = [...new Set(all.map(([, score]) => score))].sort((a, b) => a - b);
    for (const [stop, threshold] of [...stops, Infinity].entries()) {
      const count = (actual, isFlagged) =>
        all.filter(([label, score]) => label === actual && score >= threshold === isFlagged).length;
      const [tp, fp, fn, tn] = [count(1, true), count(0, true), count(1, false), count(0, false)];
      const { matrix, onRoc, onPrecisionRecall } = cutAt(scored, stop);
      expect([matrix.tp, matrix.fp, matrix.fn, matrix.tn].map((cell) => Number(cell.value))).toEqual([
        tp,
        fp,
        fn,
        tn,
      ]);
      expect([Number(onRoc.x), Number(onRoc.y)]).toEqual([fp / (fp + tn), tp / (tp + fn)]);
      expect(Number(onPrecisionRecall?.y)).toBe(tp / (tp + fp));
    }
  };
  fc.assert(fc.property(cases, holds), { seed: 5, numRuns: 40 });
});

it('has no precision above the highest score', () => {
  const { threshold, metrics } = cutAt(casesOf([1, 0], [0.9, 0.1]), 2);
  expect(threshold).toBe('above 0.9');
  expect(Object.fromEntries(metrics)).toMatchObject({ Precision: 'undefined', 'Recall (TPR)': '0.000' });
});

it('offers no slider where there are no scores', () => {
  expect(scoredIn(questionOf(FILTER))).toEqual([]);
});
