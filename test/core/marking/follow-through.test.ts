import { describe, expect, it } from 'vitest';
import { resultOf } from '../../../src/core/marking/result.js';
import { example, marksOf, questionOf, verdictsOf, withValues } from '../../support/problems.js';

// TP 80, FP 40, FN 20, TN 860: (a) accuracy, (b) precision, (c) recall, (d) F1.
const filter = withValues(example('message-filter'), { total: 1000, positives: 100, tp: 80, fp: 40 });
// (a) TP 150, FN 50, FP 190, TN 9610; (b) accuracy; (c) precision; (d) hours; (e) against the baseline.
const fraud = withValues(example('card-fraud'), {
  total: 10000,
  frauds: 200,
  caught: 150,
  flagged: 340,
  review_minutes: 5,
});
const cells = (...values) =>
  Object.fromEntries(values.map((value, index) => [`a.${index + 1}`, String(value)]));
const m = 'confusion(tp=80, fp=40, fn=20, tn=860)';

describe('follow-through', () => {
  it('gives full marks for F1 worked from a wrong precision', () => {
    // 2 × 0.6 × 0.8 / 1.4 = 0.6857
    const marks = marksOf(filter, { b: '0.6', c: '0.8', d: '0.686' });
    expect([marks.b.verdict, marks.d.verdict, marks.d.marks.toFraction()]).toEqual([
      'incorrect',
      'follow-through',
      '3',
    ]);
    expect(marks.d.feedback).toMatch(/your answer to \(b\)/);
  });

  it('still accepts the true answer, and nothing between that and the redone one', () => {
    const verdict = (d) => marksOf(filter, { b: '0.6', c: '0.8', d }).d.verdict;
    expect(['0.727', '0.705'].map(verdict)).toEqual(['correct', 'incorrect']);
  });

  it('lets the student have used either of two wrong answers, or both', () => {
    // F1 of (0.6, 0.7), (0.6, 0.8) and (2/3, 0.7).
    for (const d of ['0.646', '0.686', '0.683']) {
      expect(marksOf(filter, { b: '0.6', c: '0.7', d }).d.verdict).toBe('follow-through');
    }
  });

  it('allows for a wrong answer that was written rounded but used in full', () => {
    const question = questionOf({
      variables: { m },
      parts: [{ answer: 'precision(m)' }, { answer: '5 / precision(m)', decimals: 2 }],
    });
    // 80/900 = 0.08889 is written 0.089; 5 / 0.089 = 56.18, while 5 / 0.08895 = 56.21.
    expect(marksOf(question, { a: '0.089', b: '56.21' }).b.verdict).toBe('follow-through');
  });

  it("calls it correct when the working is redone from the student's own right, rounded answer", () => {
    const question = questionOf({
      variables: { minutes: 950, hours: 'minutes / 60' },
      parts: [
        { answer: 'hours', decimals: 1 },
        { answer: 'hours * 20', decimals: 2 },
      ],
    });
    expect(verdictsOf(question, { a: '15.8', b: '316' })).toEqual({ a: 'correct', b: 'correct' });
    expect(verdictsOf(question, { b: '316' })).toEqual({ b: 'incorrect' });
  });

  it('follows a wrong cell into each later part, with the total given or re-summed', () => {
    const table = cells(150, 50, 200, 9610);
    // 9760/10010, 150/350 and 200 × 5 / 60.
    expect(verdictsOf(fraud, { ...table, b: '97.50', c: '0.4286', d: '16.7' })).toMatchObject({
      'a.3': 'incorrect',
      b: 'follow-through',
      c: 'follow-through',
      d: 'follow-through',
    });
    // 160/340 and 9770/10000, over the totals in the stem.
    expect(verdictsOf(fraud, { ...cells(160, 50, 190, 9610), b: '97.70', c: '0.4706' })).toMatchObject({
      b: 'follow-through',
      c: 'follow-through',
    });
  });

  it('follows a wrong cell into a later cell found by subtraction', () => {
    expect(Object.values(verdictsOf(fraud, cells(150, 50, 200, 9600)))).toEqual([
      'correct',
      'correct',
      'incorrect',
      'follow-through',
    ]);
  });

  it('gives nothing for the two cells of a transposed matrix', () => {
    const verdicts = Object.values(verdictsOf(fraud, cells(150, 190, 50, 9610)));
    expect(verdicts).toEqual(['correct', 'incorrect', 'incorrect', 'correct']);
  });

  it('follows a wrong answer into a judgement', () => {
    expect(marksOf(fraud, { b: '98.5', e: 'A' }).e.verdict).toBe('follow-through');
    expect(marksOf(fraud, { b: '97.6', e: 'A' }).e.verdict).toBe('incorrect');
    expect(marksOf(fraud, { b: '100', e: 'A' }).e.verdict).toBe('follow-through');
  });

  it('knows a step however it is written, but not by its value', () => {
    const parts = [{ answer: 'm.tp / (m.fn + m.tp)' }, { answer: 'recall(other)' }, { answer: 'f1(m)' }];
    const question = questionOf({ variables: { m, other: 'confusion(tp=8, fp=1, fn=2, tn=5)' }, parts });
    expect(marksOf(question, { a: '0.7', c: '0.683' }).c.verdict).toBe('follow-through');
    expect(marksOf(question, { b: '0.7', c: '0.683' }).c.verdict).toBe('incorrect');
  });

  it('keeps apart two cells that hold the same number', () => {
    const variables = { m: 'confusion(tp=60, fp=40, fn=40, tn=860)' };
    const question = questionOf({
      variables,
      parts: [{ answer: 'm.fp', as: 'count' }, { answer: 'recall(m)' }],
    });
    expect(marksOf(question, { a: '30', b: '0.667' }).b.verdict).toBe('incorrect');
  });

  it('takes nothing from an answer that only equals a constant of the formula', () => {
    const question = questionOf({ variables: { m }, parts: [{ answer: '2' }, { answer: 'fbeta(m, 2)' }] });
    // F3 = 10 × 80 / (10 × 80 + 9 × 20 + 40)
    expect(marksOf(question, { a: '3', b: '0.784' }).b.verdict).toBe('incorrect');
  });

  it("follows an author's second route, but not through a number marked as given", () => {
    const variables = { x: 6, y: 'x + 1', z: 'given(y * 10)' };
    const parts = ['y', 'routes(x * 2 + 2, y * 2)', 'z + 1'].map((answer) => ({ answer, as: 'count' }));
    expect(verdictsOf(questionOf({ variables, parts }), { a: '8', b: '16', c: '81' })).toEqual({
      a: 'incorrect',
      b: 'follow-through',
      c: 'incorrect',
    });
  });

  it('never looks ahead', () => {
    const question = questionOf({
      variables: { m },
      parts: [{ answer: 'f1(m)' }, { answer: 'precision(m)' }],
    });
    expect(marksOf(question, { a: '0.686', b: '0.6' }).a.verdict).toBe('incorrect');
  });

  it("names a mistake made with the student's own numbers", () => {
    expect(marksOf(filter, { b: '0.5', c: '0.8', d: '0.65' }).d.mistake).toBe('arithmetic-mean');
    expect(marksOf(filter, { b: '1', c: '1', d: '1' }).d.mistake).toBeUndefined();
  });
});

describe('farming follow-through', () => {
  it.each([
    ['the same answer throughout', { b: '0.5', c: '0.5', d: '0.5' }],
    ['zeros', { b: '0', c: '0', d: '0' }],
    ['ones', { b: '1', c: '1', d: '1' }],
    ['an impossible precision', { b: '150%', c: '0.3', d: '0.5' }],
    ['a negative precision', { b: '-0.2', c: '0.1', d: '0.4' }],
  ])('earns nothing from %s', (_, answers) => {
    expect(marksOf(filter, answers).d.verdict).toBe('incorrect');
  });

  it('earns nothing from one right cell copied all over the table', () => {
    const marks = verdictsOf(fraud, { ...cells(150, 150, 150, 150), b: '50', c: '0.5' });
    expect(marks).toMatchObject({ 'a.1': 'correct', b: 'incorrect', c: 'incorrect' });
  });

  it('earns nothing from a negative count, or for one', () => {
    expect(marksOf(fraud, { ...cells(150, 50, -190, 9610), d: '-15.8' }).d.verdict).toBe('incorrect');
    expect(marksOf(fraud, cells(210, -10))['a.2'].verdict).toBe('incorrect');
  });

  it('earns nothing from a value that only later boxes repeat', () => {
    // 2 × 0.6 × 0.8 / 1.4 = 0.6857
    const parts = ['precision(m)', 'f1(m)', 'npv(m)', 'accuracy(m)'].map((answer) => ({ answer }));
    const question = questionOf({ variables: { m }, parts });
    expect(marksOf(question, { a: '0.6', b: '0.686', c: '0.6', d: '0.6' }).b.verdict).toBe('incorrect');
  });

  it('is not suspected of small counts that are only in the wrong columns', () => {
    const variables = {
      x: 'confusion(tp=5, fp=1, fn=2, tn=0)',
      y: 'confusion(tp=3, fp=1, fn=0, tn=4)',
      z: 'confusion(tp=2, fp=1, fn=3, tn=2)',
    };
    const rows = ['x', 'y', 'z'].map((name) => [name, { answer: `${name}.tp` }, { answer: `${name}.fp` }]);
    const question = questionOf({
      variables,
      parts: [
        { type: 'table', columns: ['Label', 'TP', 'FP'], as: 'count', rows },
        { answer: '(x.tp + y.tp + z.tp) / 24' },
      ],
    });
    // Each TP is given as 1, and 3 / 24 = 0.125.
    expect(marksOf(question, { ...cells(1, 5, 1, 3, 1, 2), b: '0.125' }).b.verdict).toBe('follow-through');
    expect(marksOf(question, { ...cells(1, 1, 1, 1, 1, 1), b: '0.125' }).b.verdict).toBe('incorrect');
  });

  it('is not suspected of boxes that ask for one quantity', () => {
    const answers = [
      'accuracy(k)',
      ...['precision', 'recall', 'f1'].map((name) => `${name}(k, average="micro")`),
    ];
    const question = questionOf({
      variables: { k: 'multiclass([[50, 3, 2], [6, 30, 4], [1, 2, 12]])' },
      parts: answers.map((answer) => ({ answer })),
    });
    const verdicts = verdictsOf(question, { a: '0.791', b: '0.791', c: '0.791', d: '0.791' });
    expect(Object.values(verdicts)).toEqual(['incorrect', ...Array(3).fill('follow-through')]);
  });
});

describe('follow-through from any possible value to any other', () => {
  it('comes from a table with no right cell', () => {
    expect(marksOf(fraud, { ...cells(10, 20, 30, 40), c: '0.25' }).c.verdict).toBe('follow-through');
  });

  it.each([
    ['0', { b: '0', c: '0.8', d: '0' }],
    ['the answer put in', { b: '0.8', c: '0.8', d: '0.8' }],
  ])('may come to %s', (_, answers) => {
    expect(marksOf(filter, answers).d.verdict).toBe('follow-through');
  });

  it('may come to 1 or to a half', () => {
    expect(marksOf(fraud, { ...cells(150, 50, 0, 9800), c: '1' }).c.verdict).toBe('follow-through');
    expect(marksOf(fraud, { ...cells(170, 30, 170, 9630), c: '0.5' }).c.verdict).toBe('follow-through');
  });

  it('does not widen the band where the wrong answer changes nothing', () => {
    const question = questionOf({
      variables: { x: 3, y: 'max(x, 3354) / 3696' },
      parts: [{ answer: 'x', as: 'count' }, { answer: 'y' }],
    });
    expect(marksOf(question, { a: '4', b: '0.908' }).b.verdict).toBe('incorrect');
  });
});

describe('marks', () => {
  it('add exactly: six cells of a sixth make 1', () => {
    const rows = [[1, 2, 3].map((n) => ({ answer: n })), [4, 5, 6].map((n) => ({ answer: n }))];
    const question = questionOf({ parts: [{ type: 'table', as: 'count', columns: ['x', 'y', 'z'], rows }] });
    expect(resultOf(Object.values(marksOf(question, cells(1, 2, 3, 4, 5, 6))))).toMatchObject({
      marks: 1,
      outOf: 1,
    });
  });

  it('leave a written part unmarked', () => {
    expect(marksOf(fraud, { f: 'Yes.' }).f.verdict).toBe('unmarked');
  });
});

describe('one slip costs only its own marks', () => {
  it('in the first cell of a table, from which every other cell is found', () => {
    // 200 frauds and 340 flagged among 10,000; then 9780/10000 and 160/340.
    const verdicts = verdictsOf(fraud, { ...cells(160, 40, 180, 9620), b: '97.80', c: '0.4706' });
    expect(Object.values(verdicts)).toEqual(['incorrect', ...Array(5).fill('follow-through')]);
  });

  it('where it leaves a count at 0 or 1', () => {
    const small = questionOf({ parts: [{ type: 'matrix', answer: 'confusion(tp=4, fn=2, fp=3, tn=3)' }] });
    const verdict = (question, ...counts) => marksOf(question, cells(...counts))['a.2'].verdict;
    expect([verdict(small, 5, 1, 3, 3), verdict(small, 6, 0, 3, 3)]).toEqual([
      'follow-through',
      'follow-through',
    ]);
    expect(verdict(fraud, 200, 0, 190, 9610)).toBe('follow-through');
  });

  it('in a quantity that the later working spells differently', () => {
    const question = questionOf({
      variables: { positives: 100, tp: 80, m: 'confusion(tp=tp, fp=40, fn=positives - tp, tn=860)' },
      parts: [
        { answer: '1 - m.fn / positives' },
        { answer: '2 * tp / (2 * positives) * 50', decimals: 1 },
        { answer: 'f1(m)' },
      ],
    });
    // 2 × 2/3 × 0.7 / (2/3 + 0.7) = 0.6829
    expect(verdictsOf(question, { a: '0.7', b: '35', c: '0.683' })).toMatchObject({
      b: 'follow-through',
      c: 'follow-through',
    });
  });

  it('in a quantity that the later working reaches by another route', () => {
    const question = questionOf({
      variables: { n: 3, r: 'ranking([1, 0, 1, 0], relevant=n)' },
      parts: [{ answer: 'r_precision(r)' }, { answer: 'average_precision(r)' }],
    });
    // (1 + 0.4) / 3
    expect(marksOf(question, { a: '0.4', b: '0.467' }).b.verdict).toBe('follow-through');
  });

  it('in a rate that was used unrounded for a count', () => {
    const question = questionOf({
      variables: { m: 'confusion(tp=80, fp=50, fn=20, tn=950)' },
      parts: [{ answer: 'fpr(m)' }, { answer: 'fpr(m) * 40000', as: 'count' }],
    });
    // 50/801 = 0.06242, and 40,000 times that is 2497; 0.062 could stand for no more than 2500.
    const verdict = (b) => marksOf(question, { a: '0.062', b }).b.verdict;
    expect(['2480', '2497', '2501'].map(verdict)).toEqual(['follow-through', 'follow-through', 'incorrect']);
  });

  it('where the count that follows is not whole, whether or not it is rounded', () => {
    const question = questionOf({
      variables: { tp: 60 },
      parts: [
        { answer: 'tp', as: 'count' },
        { answer: 'tp / 0.4', as: 'count' },
      ],
    });
    const verdict = (b) => marksOf(question, { a: '61', b }).b.verdict;
    expect(['152.5', '153', '154'].map(verdict)).toEqual(['follow-through', 'follow-through', 'incorrect']);
  });

  it('where a rounded rate, used in full, seems to give a whole count', () => {
    const live = 'confusion(tp=1620, fp=fpr(test) * 48000, fn=380, tn=47040)';
    const question = questionOf({
      variables: { test: 'confusion(tp=810, fp=20, fn=190, tn=980)', live },
      parts: [{ answer: 'fpr(test)' }, { answer: 'live.fp', as: 'count' }],
    });
    // 20/830 is 0.0241, which gives 1157. As written, 0.024 gives 1152.
    const verdict = (b) => marksOf(question, { a: '0.024', b }).b.verdict;
    expect(['1152', '1157', '1190'].map(verdict)).toEqual(['follow-through', 'follow-through', 'incorrect']);
  });

  it('where the first answer with a slip fits another mistake too', () => {
    const question = questionOf({
      parts: [{ answer: 'dcg(ranking([0, 1, 1]))' }, { answer: 'dcg(ranking([3, 2, 0, 1]))' }],
    });
    // By ln, they are 1/ln 3 + 1/ln 4 = 1.632 and 6.770. But 1/log2 2 + 1/log2 3 is 1.631 as well.
    expect(verdictsOf(question, { a: '1.632', b: '6.770' })).toEqual({ a: 'incorrect', b: 'follow-through' });
  });

  it('where the ratio that follows lies on a knife edge', () => {
    const question = questionOf({
      variables: { m: 'confusion(tp=513, fp=342, fn=27, tn=2808)' },
      parts: [{ answer: 'm.tn', as: 'count' }, { answer: 'specificity(m)' }],
    });
    // 3354/3696 is 0.90747, but 342/3696 is 0.0925 to three figures, and 1 − 0.0925 rounds up.
    const verdict = (b) => marksOf(question, { a: '3354', b }).b.verdict;
    expect(['0.907', '0.908', '0.906'].map(verdict)).toEqual([
      'follow-through',
      'follow-through',
      'incorrect',
    ]);
  });
});

describe('a judgement', () => {
  const variables = { x: 'confusion(tp=20, fp=80, fn=5, tn=50)', y: 'confusion(tp=25, fp=75, fn=5, tn=50)' };
  const choice = (...conditions) => ({
    type: 'choice',
    options: conditions.map((correct) => ({ text: correct, correct })),
  });

  it("is held to all of the student's own values, not to a mixture of theirs and the key's", () => {
    const higher = choice('precision(x) > precision(y)', 'precision(x) < precision(y)');
    const question = questionOf({
      variables,
      parts: [{ answer: 'precision(x)' }, { answer: 'precision(y)' }, higher],
    });
    expect(marksOf(question, { a: '0.3', b: '0.4', c: 'A' }).c.verdict).toBe('incorrect');
    expect(marksOf(question, { a: '0.4', b: '0.3', c: 'A' }).c.verdict).toBe('follow-through');
  });

  it('may rest on the unrounded value behind one that was written down', () => {
    const question = questionOf({
      variables: { k: 8 },
      parts: [{ answer: 'k', as: 'count' }, { answer: '5 / k' }, choice('5 / k == 5 / 9', '5 / k != 5 / 9')],
    });
    expect(marksOf(question, { a: '9', b: '0.556', c: 'A' }).c.verdict).toBe('follow-through');
    expect(marksOf(question, { a: '9', b: '0.400', c: 'A' }).c.verdict).toBe('incorrect');
  });

  it('does not find two equal things unequal because one of them was rounded', () => {
    const same = choice('a / 3 == b / 6', 'a / 3 != b / 6');
    const question = questionOf({ variables: { a: 1, b: 2 }, parts: [{ answer: 'a / 3' }, same] });
    expect(marksOf(question, { a: '0.333', b: 'B' }).b.verdict).toBe('incorrect');
    expect(marksOf(question, { a: '0.4', b: 'B' }).b.verdict).toBe('follow-through');
  });
});
