import { describe, expect, it } from 'vitest';
import { briefFormOf, formSentence } from '../../../src/paper/document/answer-form.js';
import { rangesOf } from '../../../src/paper/export/ranges.js';
import { parseDecimal } from '../../../src/core/number/exact.js';
import { holds } from '../../../src/core/number/interval.js';
import { keyOf } from '../../../src/core/question/key.js';
import { answersOf } from '../../../src/core/question/question.js';
import { mark, marksOf, problemOf, questionOf } from '../../support/problems.js';

const asked = (part) => questionOf({ parts: [part] }).parts[0];

describe('an answer to significant figures', () => {
  it.each([
    [{ answer: '3588 / 4194304', figures: 3 }, '0.000855'],
    [{ answer: '1 / 8', figures: 4 }, '0.1250'],
    [{ answer: '0.09996', figures: 3 }, '0.100'],
    [{ answer: '-2 / 300', figures: 2 }, '-0.0067'],
    [{ answer: '123456 / 10', figures: 3 }, '12300'],
    [{ answer: '1 / 7000', figures: 2, as: 'percent' }, '0.014%'],
    [{ answer: '0', figures: 3 }, '0.00'],
  ])('%j has the key %s, which earns full marks', (part, key) => {
    expect(keyOf(asked(part).answers[0])).toBe(key);
    expect(mark(part, key).verdict).toBe('correct');
  });

  it('is asked for in words that do not give its size away', () => {
    const part = asked({ answer: '1 / 7000', figures: 2 });
    expect(formSentence(part)).toBe('Give your answer to 2 significant figures.');
    expect(briefFormOf(part.answers[0])).toBe('2 s.f.');
  });

  it.each([
    ['3588 / 4194304', '8.55e-4', 'correct'],
    ['3588 / 4194304', '0.00085545', 'correct'],
    ['3588 / 4194304', '0.00086', 'imprecise'],
    ['3588 / 4194304', '0.001', 'incorrect'],
    ['3588 / 4194304', '0.000856', 'incorrect'],
    ['3588 / 4194304', '0', 'incorrect'],
    // 0.5^22 is 2.38e-7 to three figures, and 3588 times that is 0.000854.
    ['3588 * 0.5 ^ 22', '0.000854', 'correct'],
    ['3588 * 0.5 ^ 22', '0.000865', 'incorrect'],
    ['123456 / 10', '12345.6', 'correct'],
    ['123456 / 10', '12000', 'imprecise'],
  ])('%s given as %s is %s', (answer, typed, verdict) => {
    expect(mark({ answer, figures: 3 }, typed).verdict).toBe(verdict);
  });

  it.each([1, -1])('is held to its own figures just below a power of ten, with sign %i', (sign) => {
    const part = { answer: `${sign * 249} / 2500`, figures: 2 };
    const question = questionOf({ parts: [part] });
    const { right } = rangesOf(answersOf(question)[0], question.parts[0], question);
    const typed = [0.1, 0.0996, 0.104, 0.099, 0.096].map((size) => String(sign * size));
    expect(typed.map((each) => mark(part, each).verdict)).toEqual([
      'correct',
      'correct',
      'correct',
      'imprecise',
      'incorrect',
    ]);
    expect(typed.map((each) => holds(right[0], parseDecimal(each)))).toEqual([
      true,
      true,
      true,
      false,
      false,
    ]);
  });

  it('tells a student who rounds too far how many figures to give', () => {
    expect(mark({ answer: '1 / 7000', figures: 3 }, '0.00014').feedback).toContain('3 significant figures');
  });

  const question = questionOf({
    variables: { ways: 'given(1794)', tail: 'ways / 2 ^ 22' },
    parts: [
      { answer: 'ways', as: 'count' },
      {
        answer: 'tail',
        figures: 3,
        mistakes: [{ id: 'unscaled', answer: 'ways / 2 ^ 16', feedback: 'No.' }],
      },
      { answer: '2 * tail', figures: 3 },
    ],
  });

  it('follows through to a value of another size, at the figures of that value', () => {
    const marks = marksOf(question, { a: '179400', b: '0.0428', c: '0.0855' });
    expect([marks.b.verdict, marks.c.verdict]).toEqual(['follow-through', 'follow-through']);
    expect(marksOf(question, { a: '17', b: '0.00000405' }).b.verdict).toBe('follow-through');
    expect(marksOf(question, { a: '17', b: '0.00000435' }).b.verdict).toBe('incorrect');
  });

  it('names a mistake of another size, here and in an LMS', () => {
    expect(marksOf(question, { b: '0.0274' }).b.mistake).toBe('unscaled');
    const { right, mistakes } = rangesOf(answersOf(question)[1], question.parts[1], question);
    const among = (ranges, typed) => ranges.some((range) => holds(range, parseDecimal(typed)));
    expect(['0.000428', '0.00042772', '0.00044', '0'].map((typed) => among(right, typed))).toEqual([
      true,
      true,
      false,
      false,
    ]);
    expect(among(mistakes, '0.0274')).toBe(true);
  });

  it('is shared by the cells of a table that have no rounding of their own', () => {
    const rows = [[{ answer: '1 / 700' }, { answer: '1 / 700', decimals: 4 }, { answer: '7', as: 'count' }]];
    const { answers } = asked({ type: 'table', columns: ['A', 'B', 'C'], rows, figures: 3 });
    expect(answers.map(keyOf)).toEqual(['0.00143', '0.0014', '7']);
  });

  it.each([
    [{ figures: 2, decimals: 2 }, /either "decimals" or "figures"/],
    [{ figures: 2, as: 'count' }, /a count is not rounded/],
    [{ figures: 0 }, /figures/],
  ])('is refused with %j', (keys, message) => {
    expect(() => problemOf({ parts: [{ answer: '1', ...keys }] })).toThrow(message);
  });
});
