import { describe, expect, it } from 'vitest';
import { mark, marksOf, questionOf } from '../../support/problems.js';

const M = 'confusion(tp=80, fp=40, fn=20, tn=860)';
const verdicts = (part, ...typed) => typed.map((text) => mark(part, text).verdict);

describe('the band', () => {
  it('accepts F1 worked from rounded precision and recall, and names the plain mean', () => {
    const f1 = { answer: `f1(${M})` };
    expect(mark(f1, '0.728')).toMatchObject({ verdict: 'correct', expected: '0.727' });
    expect(mark(f1, '0.733').feedback).toMatch(/plain mean/);
  });

  it('accepts a right value given to more places, though it would round on to another key', () => {
    // 1313/1970 = 0.66649746...
    expect(verdicts({ answer: '1313/1970' }, '0.666', '0.66650', '0.6665', '0.667')).toEqual([
      'correct',
      'correct',
      'correct',
      'incorrect',
    ]);
  });

  it('rounds a negative half away from zero', () => {
    expect(mark({ answer: '-1/8', decimals: 2 }, '-0.13')).toMatchObject({
      verdict: 'correct',
      expected: '-0.13',
    });
    expect(mark({ answer: '-1/8', decimals: 2 }, '-0.12').verdict).toBe('imprecise');
  });

  it('is one unit either side at the least, for a working with a product', () => {
    expect(verdicts({ answer: '0.5 * 0.5' }, '0.248', '0.249', '0.251', '0.252')).toEqual([
      'incorrect',
      'correct',
      'correct',
      'incorrect',
    ]);
  });

  it('is five units either side at the most, with half marks in the rest of the reach', () => {
    // 2/3 rounded to 0.667 gives 20.01; the key is 20.000.
    expect(verdicts({ answer: '(2/3) * 30' }, '20.005', '20.006', '20.01', '20.011')).toEqual([
      'correct',
      'imprecise',
      'imprecise',
      'incorrect',
    ]);
  });

  it('keeps the advice of two more places safe, even past five units', () => {
    // 0.66667 × 3,000,000 = 2,000,010.
    expect(mark({ answer: '(2/3) * 3000000', decimals: 0 }, '2000100').verdict).toBe('correct');
  });

  it('takes an absolute tolerance on a percentage in points, and a relative one of the exact value', () => {
    const percent = { answer: '0.8', as: 'percent', tolerance: { absolute: 0.5 } };
    expect(verdicts(percent, '80.5', '80.51')).toEqual(['correct', 'incorrect']);
    const money = { answer: '120000', decimals: 0, tolerance: { relative: 0.01 } };
    expect(verdicts(money, '£121,200', '£121,201')).toEqual(['correct', 'incorrect']);
  });

  it('gives half marks for imprecision, unless the paper says otherwise', () => {
    const question = questionOf({ parts: [{ answer: `precision(${M})`, marks: 3 }] });
    expect(marksOf(question, { a: '0.67' }).a.marks.toFraction()).toBe('3/2');
    expect(
      marksOf(question, { a: '0.67' }, { imprecise: '0', followThrough: '1' }).a.marks.toFraction(),
    ).toBe('0');
  });

  it('gives the credit that an author attached to a mistake', () => {
    const part = {
      answer: '10',
      marks: 2,
      mistakes: [{ id: 'doubled', answer: '20', feedback: 'Twice $F_1$.', credit: 0.25 }],
    };
    const { verdict, mistake, marks, feedback } = mark(part, '20');
    expect([verdict, mistake, marks.toFraction(), feedback]).toEqual([
      'incorrect',
      'doubled',
      '1/2',
      'Twice F1.',
    ]);
  });

  it('names a mistake that an answer only roughly fits, but gives none of its credit', () => {
    // The mistake gives 0.4567, which is 0.457 to the three places asked for, and 0.46 to two.
    const part = {
      answer: '0.8123',
      marks: 2,
      mistakes: [{ id: 'slip', answer: '0.4567', feedback: 'A slip.', credit: 0.5 }],
    };
    const outcome = (typed) => {
      const { verdict, mistake, marks } = mark(part, typed);
      return [verdict, mistake, marks.toFraction()];
    };
    expect(outcome('0.457')).toEqual(['incorrect', 'slip', '1']);
    expect(outcome('0.46')).toEqual(['incorrect', 'slip', '0']);
  });

  it('wants a whole number for a count, though a fraction of a case meets `accept`', () => {
    const part = { answer: 19, as: 'count', accept: 'response >= 18.01' };
    const verdicts = ['19', '25', '18.01', '18'].map((typed) => mark(part, typed).verdict);
    expect(verdicts).toEqual(['correct', 'correct', 'incorrect', 'incorrect']);
    expect(mark(part, '18.01').feedback).toContain('whole number');
  });

  it('accepts whatever meets `accept`, and nothing else', () => {
    const part = { answer: '0.5', accept: 'response > 0.4 and response <= 0.5' };
    expect(verdicts(part, '0.41', '0.5', '0.4', '0.5001')).toEqual([
      'correct',
      'correct',
      'incorrect',
      'incorrect',
    ]);
  });
});
