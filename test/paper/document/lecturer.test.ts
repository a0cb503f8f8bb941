import { describe, expect, it } from 'vitest';
import { questionDocument } from '../../../src/paper/document/question-document.js';
import { blocksMarkdown } from '../../../src/paper/render/markdown-blocks.js';
import { lineText } from '../../../src/core/solution/line.js';
import { problemOf, questionOf } from '../../support/problems.js';

const variables = {
  m: 'confusion(tp=80, fp=40, fn=20, tn=860)',
  n: 'confusion(tp=60, fp=15, fn=40, tn=885)',
  factor: 5,
};
const solutionsTo = (parts, more = {}) =>
  questionDocument(questionOf({ variables, parts, ...more }), { solutions: true }).parts.map(
    (part) => part.solution,
  );
const linesTo = (parts, more) =>
  solutionsTo(parts, more)
    .flat()
    .filter(({ kind }) => kind === 'working')
    .map(({ links }) => lineText(links));

describe('a solution', () => {
  it('gives a formula in words only once', () => {
    expect(linesTo([{ answer: 'precision(m)' }, { answer: 'precision(n)' }])).toEqual([
      'precision = TP / (TP + FP) = 80 / (80 + 40) ≈ 0.667',
      'precision = 60 / (60 + 15) = 0.800',
    ]);
  });

  it('does not add up a total that the question gives', () => {
    expect(linesTo([{ answer: 'accuracy(m)' }], { stem: 'Of {{show "500 * 2"}} cases...' })).toEqual([
      'accuracy = (TP + TN) / N = (80 + 860) / 1000 = 0.940',
    ]);
  });

  it.each([
    ['', 'TP + 5 × FP'],
    ['growth in $n_0$', 'TP + growth in n0 × FP'],
  ])('calls a variable by its label, %j', (factor, formula) => {
    expect(linesTo([{ answer: 'm.tp + factor * m.fp', as: 'count' }], { labels: { factor } })).toEqual([
      `${formula} = 80 + 5 × 40 = 280`,
    ]);
  });

  it.each([
    [{ facter: 'k' }, /"facter" is not a variable; did you mean "factor"/],
    [{ factor: '100% {' }, /a label is plain words/],
  ])('refuses the labels %j', (labels, message) => {
    expect(() => problemOf({ variables, labels, parts: [{ answer: '1' }] })).toThrow(message);
  });

  it("has the idea, the author's own working, the key, its meaning and what went wrong", () => {
    const [solution] = solutionsTo([
      { answer: 'f1(m)', method: 'Idea.', working: 'Algebra.', explain: 'Meaning.' },
    ]);
    expect(blocksMarkdown(solution).replace(/\s+/g, ' ').trim()).toMatch(
      /^Idea\. Algebra\. \*\*Answer: 0\.727\*\* \(accept [^)]*\)\. Meaning\. \*\*Likely mistakes\.\*\* 0\.733: You took the plain mean of precision and recall\. 0\.364: You left out the factor of 2\.$/,
    );
  });
});
