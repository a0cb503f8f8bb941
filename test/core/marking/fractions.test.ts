import { describe, expect, it } from 'vitest';
import { questionDocument } from '../../../src/paper/document/question-document.js';
import { blocksMarkdown } from '../../../src/paper/render/markdown-blocks.js';
import { readBack, TARGETS } from '../../paper/export/read-back.js';
import { marksOf, problemOf, questionOf, verdictsOf } from '../../support/problems.js';

const variables = { m: 'confusion(tp=80, fp=40, fn=20, tn=860)' };
const asked = (answer, lowest = false) => ({ answer, as: 'fraction', 'lowest-terms': lowest });
const verdictOf = (part, a) => marksOf(questionOf({ variables, parts: [part] }), { a }).a.verdict;

describe('an answer that is asked for as a fraction', () => {
  it.each([
    ['2/3', 'correct', 'correct'],
    [' 2 / 3 ', 'correct', 'correct'],
    ['⅔', 'correct', 'correct'],
    ['P = 80/120 = 2/3', 'correct', 'correct'],
    ['2/3 = 0.667', 'correct', 'correct'],
    ['2/3 = 0.67', 'correct', 'correct'],
    ['2/3 = 0.666', 'correct', 'correct'],
    ['2/3 ≈ 0.7', 'correct', 'correct'],
    ['3/4 = 0.7', 'incorrect', 'incorrect'],
    ['80/120', 'correct', 'imprecise'],
    ['4 out of 6', 'correct', 'imprecise'],
    ['0.667', 'imprecise', 'imprecise'],
    ['0.6667', 'imprecise', 'imprecise'],
    ['0.67', 'imprecise', 'imprecise'],
    ['66.7%', 'imprecise', 'imprecise'],
    ['667/1000', 'imprecise', 'imprecise'],
    ['80/(80+40)', 'imprecise', 'imprecise'],
    ['80/120 = 3/4', 'imprecise', 'imprecise'],
    ['2/3 = 1/2 = 3/4', 'incorrect', 'incorrect'],
    ['81/121', 'incorrect', 'incorrect'],
    ['-2/3', 'incorrect', 'incorrect'],
    ['4/5', 'incorrect', 'incorrect'],
    ['2/0', 'unreadable', 'unreadable'],
  ])('marks %j for 2/3 as %s, and in lowest terms as %s', (typed, ...verdicts) => {
    expect([false, true].map((lowest) => verdictOf(asked('precision(m)', lowest), typed))).toEqual(verdicts);
  });

  it.each([
    ['m.tp / m.fp', '2', 'correct'],
    ['m.tp / m.fp', '80/40', 'imprecise'],
    ['recall(m)', '0.8', 'imprecise'],
    ['precision(m) - recall(m)', '-2/15', 'correct'],
    ['precision(m) - recall(m)', '2/15', 'incorrect'],
    ['1 / (m.tp * m.tn)', '1/68,800', 'correct'],
    ['1 / (m.tp * m.tn)', '0', 'incorrect'],
    ['m.tp / 1003', '79/990', 'incorrect'],
  ])('marks %s, in lowest terms, given as %s', (answer, typed, verdict) => {
    expect(verdictOf(asked(answer, true), typed)).toBe(verdict);
  });

  it('names a mistake, and follows it through', () => {
    const question = questionOf({ variables, parts: [asked('precision(m)'), asked('f1(m)', true)] });
    expect(marksOf(question, { a: '4/5' }).a.mistake).toBe('swapped-precision-recall');
    // 2 × 1/2 × 4/5 / (1/2 + 4/5) = 8/13.
    const after = (b) => verdictsOf(question, { a: '1/2', b }).b;
    expect(['8/13', '16/26', '0.615', '8/11', '7/13'].map(after)).toEqual([
      'follow-through',
      'imprecise',
      'imprecise',
      'correct',
      'incorrect',
    ]);
  });

  it('is asked for and worked with no rounding', () => {
    const question = questionOf({ variables, parts: [asked('f1(m)', true)] });
    const [{ form, solution }] = questionDocument(question, { solutions: true }).parts;
    expect(form).toBe('Give your answer as a fraction in its lowest terms.');
    expect(blocksMarkdown(solution)).toContain('**Answer: 8/11**');
    expect(blocksMarkdown(solution)).toContain('11/15: You took the plain mean');
    expect(blocksMarkdown(solution)).not.toMatch(/approx|0\.6/);
  });

  it.each(TARGETS)('is a decimal in %s', (to) => {
    const [{ answers, mark }] = readBack(
      problemOf({ variables, parts: [asked('precision(m)')] }),
      to,
    ).variants;
    expect(['0.667', '0.6667', '0.8'].map((typed) => mark(answers[0], typed).share)).toEqual([1, 1, 0]);
  });

  it.each([
    [{ answer: 'sqrt(2)', as: 'fraction' }, /no exact fraction/],
    [{ answer: '1 / 3', as: 'fraction', decimals: 2 }, /remove "decimals"/],
    [{ answer: '1 / 3', 'lowest-terms': true }, /add "as: fraction"/],
  ])('refuses %j', (part, message) => {
    expect(() => questionOf({ parts: [part] })).toThrow(message);
  });
});
