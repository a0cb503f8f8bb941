import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { doubtsAbout } from '../../../src/class/results/faulty-parts.js';
import { histogramOf } from '../../../src/class/results/histogram.js';
import { analyseParts } from '../../../src/class/results/parts.js';
import { correlationOf, statisticText, summaryOf } from '../../../src/class/results/statistics.js';
import { exact } from '../../../src/core/number/exact.js';
import { graded, issued, overridden } from '../../support/graded-class.js';
import { problemOf } from '../../support/problems.js';

const PROBLEM = problemOf({
  parts: [
    { answer: '1 / 8' },
    {
      answer: '2 / 3',
      marks: 2,
      mistakes: [{ id: 'upside-down', answer: '3 / 2', feedback: 'Turn it over.' }],
    },
    { type: 'matrix', answer: 'confusion(tp=11, fp=22, fn=33, tn=44)', rows: 'actual', marks: 4 },
  ],
});

/** A script from the marks wanted: 0 or 1, then 0, 1 or 2, then the number of right cells. */
const earning = ([a, b, c]) => ({
  '1a': ['7', '0.125'][a],
  '1b': ['1.5', '0.67', '0.667'][b],
  ...Object.fromEntries([11, 33, 22, 44].map((key, i) => [`1c.${i + 1}`, String(i < c ? key : 900 + i)])),
});
const classOf = (answers) => graded(issued([PROBLEM], answers.length), answers);

// prettier-ignore
const MARKS = [[1, 2, 4], [1, 2, 3], [1, 1, 4], [0, 2, 2], [1, 0, 1], [0, 0, 2], [0, 1, 0], [1, 0, 0]];
const CLASS = classOf(MARKS.map(earning));

describe('the statistics', () => {
  // Expected figures are from NumPy: mean, median, std(ddof=1), and corrcoef(part, total - part).
  it('summarises totals as NumPy does', () => {
    const summary = summaryOf([7, 6, 6, 4, 2, 2, 1, 1]);
    expect(summary).toMatchObject({ mean: 3.625, median: 3, lowest: 1, highest: 7 });
    expect(summary.deviation).toBeCloseTo(2.445841952609, 10);
  });

  it("gives each part's facility and corrected item-total correlation, with a table as one part", () => {
    const parts = analyseParts(CLASS.scripts);
    expect(parts.map(({ label, facility }) => [label, facility])).toEqual([
      ['1a', 0.625],
      ['1b', 0.5],
      ['1c', 0.5],
    ]);
    [0.24343224778, 0.501307191773, 0.671936840905].forEach((r, i) =>
      expect(parts[i].discrimination).toBeCloseTo(r, 10),
    );
  });

  it('leaves a void part out of the rest of the paper, and gives it no figures', () => {
    const [a, b, c] = analyseParts(overridden(CLASS, '*', '1a', 'void').scripts);
    expect(a).toMatchObject({ marked: 0, facility: undefined, discrimination: undefined });
    expect(b.discrimination).toBeCloseTo(0.57735026919, 10);
    expect(c.discrimination).toBeCloseTo(0.57735026919, 10);
  });

  it('counts overridden marks as they now stand', () => {
    expect(analyseParts(overridden(CLASS, '*', '1b', 'full').scripts)[1].facility).toBe(1);
  });

  it('counts a mistake once for each student, in however many cells it shows', () => {
    const transposed = { ...earning([1, 0, 4]), '1c.2': '22', '1c.3': '33' };
    const [, b, c] = analyseParts(classOf([transposed, transposed, earning([1, 0, 4])]).scripts);
    expect(b.mistakes).toEqual([{ id: 'upside-down', students: 3, feedback: 'Turn it over.' }]);
    expect(c.mistakes).toMatchObject([{ id: 'transposed-matrix', students: 2 }]);
  });

  it('agrees with the correlation worked from whole-number sums', () => {
    const pair = fc.tuple(fc.nat(5), fc.nat(40));
    const property = fc.property(fc.array(pair, { minLength: 3, maxLength: 60 }), (pairs) => {
      const sum = (term) => pairs.reduce((total, each) => total + term(each), 0);
      const spread = (i, j) => pairs.length * sum((p) => p[i] * p[j]) - sum((p) => p[i]) * sum((p) => p[j]);
      const expected = spread(0, 1) / Math.sqrt(spread(0, 0) * spread(1, 1));
      const found = correlationOf(pairs.map(([x, y]) => [x / 3, y / 7]));
      expect(found).toEqual(Number.isNaN(expected) ? undefined : expect.closeTo(expected, 9));
    });
    fc.assert(property, { seed: 1 });
  });

  it('never writes a negative zero', () => {
    expect([statisticText(-0.001, 2), statisticText(-0.25, 2)]).toEqual(['0.00', '−0.25']);
  });
});

describe('the histogram', () => {
  const described = (totals, maximum) =>
    /aria-label="([^"]*)"/.exec(histogramOf(totals, exact(maximum)).svg)[1];

  it('puts a part mark with the whole mark below it, and says so in its alternative text', () => {
    expect(described([exact(0), exact(5, 2), exact(2), exact(7)], 7)).toBe(
      'Histogram. Total out of 7: 0 to under 1, 1 script; 2 to under 3, 2 scripts; 7 or more, 1 script.',
    );
  });

  it('widens its bars for a long paper', () => {
    expect(described([exact(54), exact(55)], 100)).toContain(
      '50 to under 55, 1 script; 55 to under 60, 1 script',
    );
  });
});

describe('parts that look faulty', () => {
  const doubts = (gradedClass) =>
    analyseParts(gradedClass.scripts).map((part) => doubtsAbout(part).join(' '));
  const everyone = (changes) => classOf(MARKS.map((marks) => ({ ...earning(marks), ...changes })));

  it('finds nothing in an ordinary class, or in one too small to judge', () => {
    expect(doubts(CLASS)).toEqual(['', '', '']);
    expect(doubts(classOf([{}, {}, {}, {}]))).toEqual(['', '', '']);
  });

  it.each([
    ['', '8 of 8 students left it blank'],
    ['9', 'earned only 0% of its marks'],
    ['1.5', '8 of 8 students made the same mistake, upside-down'],
    ['two thirds or so', '8 of 8 students gave an answer that could not be read'],
    ['0.67', '8 of 8 students lost marks for rounding'],
  ])('says why, when everyone answers %j', (typed, reason) => {
    expect(doubts(everyone({ '1b': typed }))).toEqual(['', expect.stringContaining(reason), '']);
  });

  it('notices a part that only the weak get right', () => {
    const backwards = classOf(Array.from({ length: 10 }, (_, i) => earning(i < 5 ? [0, 2, 4] : [1, 1, 1])));
    expect(doubts(backwards)[0]).toContain('did worse on this (discrimination −1.00)');
  });

  it.each(['full', 'void'])('is satisfied once the part is %s for everyone', (value) => {
    expect(doubts(overridden(everyone({ '1b': '1.5' }), '*', '1b', value))[1]).toBe('');
  });
});
