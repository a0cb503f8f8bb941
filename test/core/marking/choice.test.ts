import { describe, expect, it } from 'vitest';
import { mark, marksOf, questionOf } from '../../support/problems.js';

const options = [
  { text: 'It is *higher*.', feedback: 'Compare $F_1$ again.' },
  { text: 'It is lower, by {{show "1/4" as="percent" decimals=0}}.', correct: true },
  { text: 'Bad' },
  { text: 'Equal' },
];
const one = { type: 'choice', options };
const many = {
  type: 'choice',
  select: 'many',
  options: options.map((option, i) => ({ ...option, correct: i % 2 === 1 })),
};

describe('a choice of one', () => {
  it.each(['B', 'b', ' (B) ', 'B.', 'Ｂ', 'option b', 'It is lower, by 25%.', 'B. it is lower, by 25%'])(
    'accepts %j',
    (typed) => {
      expect(mark(one, typed).verdict).toBe('correct');
    },
  );

  it.each(['A, B', 'E', 'AB', '2', 'A or B'])('cannot read %j', (typed) => {
    expect(mark(one, typed).verdict).toBe('unreadable');
  });

  it("gives a wrong option's own feedback", () => {
    expect(mark(one, 'It is higher')).toMatchObject({
      verdict: 'incorrect',
      feedback: 'Compare F1 again.',
      expected: 'B',
    });
  });

  it('marks shuffled options by the letters printed', () => {
    const keys = Array.from({ length: 30 }, (_, variant) => {
      const question = questionOf({ parts: [{ ...one, shuffle: true }] }, variant);
      const letter = 'ABCD'[question.draws.orders.a.indexOf(1)];
      expect(marksOf(question, { a: letter }).a.verdict).toBe('correct');
      return letter;
    });
    expect(new Set(keys).size).toBe(4);
  });
});

describe('a choice of many', () => {
  it.each(['B, D', 'db', 'B and D', 'b;d', 'It is lower, by 25%., Equal'])('accepts %j', (typed) => {
    expect(mark(many, typed).verdict).toBe('correct');
  });

  it.each(['B', 'A, B, D', 'none', 'bad'])('gives nothing for %j', (typed) => {
    expect(mark(many, typed).verdict).toBe('incorrect');
  });

  it('has the key "none" when no option is right', () => {
    const part = { ...many, options: [{ text: 'x' }, { text: 'y' }] };
    expect(mark(part, 'None')).toMatchObject({ verdict: 'correct', expected: 'none' });
  });
});
