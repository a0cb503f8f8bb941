import { describe, expect, it } from 'vitest';
import { questionDocument } from '../../../src/paper/document/question-document.js';
import { blocksMarkdown } from '../../../src/paper/render/markdown-blocks.js';
import { lineText } from '../../../src/core/solution/line.js';
import { marksOf, problemOf, questionOf } from '../../support/problems.js';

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
      /^Idea\. Algebra\. \*\*Answer: 0\.727\*\* \(accept [^)]*\)\. Meaning\. \*\*Likely mistakes\*\* - 0\.733: You took the plain mean of precision and recall\. - 0\.364: You left out the factor of 2\.$/,
    );
  });
});

describe('the working', () => {
  it.each([
    // 40 × 1 + 20 × 5; 0.8 − 1.96 × 0.04; 860 / 880.
    ['cost(m, fp=1, fn=5)', /^cost \(X\) = .* = 140\.000$/],
    ['w.low', /^lower limit \(Y\) = .* ≈ 0\.722$/],
    ['precision(one_vs_rest(m, 2))', /^precision\[negative\] \(X\) = .* ≈ 0\.977$/],
  ])('says whose %s is', (answer, line) => {
    const more = { variables: { ...variables, w: 'wald_interval(80, 100)' }, labels: { m: 'X', w: 'Y' } };
    expect(linesTo([{ answer }], more).at(-1)).toMatch(line);
  });

  it('names the group that each step is read from', () => {
    const labels = { m: 'group X', n: 'group Y' };
    expect(linesTo([{ answer: 'f1(n)' }, { answer: 'm.tp + n.tp', as: 'count' }], { labels })).toEqual([
      'precision (group Y) = TP / (TP + FP) = 60 / (60 + 15) = 0.8',
      'recall (group Y) = TP / (TP + FN) = 60 / (60 + 40) = 0.6',
      'F1 (group Y) = 2 × precision × recall / (precision + recall) = 2 × 0.8 × 0.6 / (0.8 + 0.6) ≈ 0.686',
      'TP (group X) + TP (group Y) = 80 + 60 = 140',
    ]);
  });

  it('uses the term that each part asks for, as does its feedback', () => {
    const parts = [
      { prompt: 'Find the positive predictive value (precision).', answer: 'precision(m)' },
      { prompt: 'Find the precision.', answer: 'precision(n)' },
    ];
    const stem = 'A test has a sensitivity.';
    expect(linesTo(parts, { stem }).map((line) => line.split(' ')[0])).toEqual(['PPV', 'precision']);
    const question = questionOf({ variables, parts, stem });
    expect(marksOf(question, { a: '0.8' }).a.feedback).toMatch(/^That is the sensitivity\. PPV divides/);
    expect(marksOf(question, { a: '0.21' }).a.feedback).toContain('Use PPV = TP / (TP + FP)');
  });

  it('does not turn a rate into its complement and back, unless that was asked for', () => {
    const more = {
      variables: { alarms: 0.1, m: 'rates(prevalence=0.2, recall=0.9, specificity=1 - alarms)' },
    };
    expect(linesTo([{ answer: 'm.fp' }], more)).toEqual([
      'FP = (1 − prevalence) × alarms = (1 − 0.2) × 0.1 = 0.080',
    ]);
    expect(linesTo([{ answer: 'specificity(m)' }, { answer: 'm.fp' }], more).at(-1)).toContain('(1 − 0.9)');
  });

  it('lists the likely mistakes, with no value twice', () => {
    const mistakes = [{ id: 'own', answer: 'recall(m)', feedback: 'You read the row.' }];
    const { items } = solutionsTo([{ answer: 'precision(m)', mistakes }])[0].at(-1);
    expect(items.map((item) => blocksMarkdown(item).trim())).toEqual([
      '0.800: You read the row.',
      '0.333: That is the share of positive predictions that are wrong.',
    ]);
  });
});

describe('the scores of two models', () => {
  const stemOf = (t) =>
    questionDocument(
      questionOf({
        variables: { s: 'scored([1, 0], [0.4, 0.9])', t },
        stem: '{{scores s other=t name="Old" other_name="New" sorted=true}}',
        parts: [{ answer: 'roc_auc(t)' }],
      }),
      { solutions: false },
    ).stem;

  it('share a table, and its places', () => {
    expect(blocksMarkdown(stemOf('scored([1, 0], [0.75, 0.2])')).replace(/[\s|:*-]+/g, ' ')).toContain(
      'Case 2 1 Old 0.90 0.40 New 0.20 0.75 Actual class 0 1',
    );
  });

  it('must be of the same cases', () => {
    expect(() => stemOf('scored([0, 1], [0.75, 0.2])')).toThrow(/different cases/);
  });
});
