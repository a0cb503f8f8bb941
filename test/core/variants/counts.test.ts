import { describe, expect, it } from 'vitest';
import { unfairness } from '../../../src/core/variants/fairness.js';
import { questionOf } from '../../support/problems.js';

const faultsOf = (part) => [...unfairness(questionOf({ parts: [{ as: 'count', ...part }] }))];

describe('a count that is another value made whole', () => {
  it.each([
    // 28.43, but 3.00 / 0.11 is 27.3.
    'ceil(ln(0.05) / ln(0.9))',
    // 14.001 is 14.00 to two places.
    'ceil(14001 / 1000)',
    'floor(13999 / 1000)',
    'round(14499 / 1000)',
  ])('is unfair where keeping two places misses %s', (answer) =>
    expect(faultsOf({ answer })).toEqual(['a lies too close to a rounding boundary']),
  );

  // 58.40, and 3.00 / 0.051 is 58.8.
  it.each(['ceil(ln(0.05) / ln(0.95))', 'ceil(100 / 7)', 'floor(28 / 2)'])('is fair as %s', (answer) =>
    expect(faultsOf({ answer })).toEqual([]),
  );

  it('is left to the author who gives a tolerance', () =>
    expect(faultsOf({ answer: 'ceil(ln(0.05) / ln(0.9))', tolerance: { absolute: 1 } })).toEqual([]));
});
