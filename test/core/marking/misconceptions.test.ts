import { describe, expect, it } from 'vitest';
import { resultOf } from '../../../src/core/marking/result.js';
import { mark, marksOf, questionOf, verdictsOf } from '../../support/problems.js';

// Precision 0.667, recall 0.800, F1 0.727.
const m = 'confusion(tp=80, fp=40, fn=20, tn=860)';
const asking = (variables, ...parts) =>
  questionOf({ variables, parts: parts.map((part) => (typeof part === 'string' ? { answer: part } : part)) });
const rates = asking({ m }, 'precision(m)', 'recall(m)', 'f1(m)');
const higher = {
  type: 'choice',
  options: [
    { text: 'Precision', correct: 'precision(m) > recall(m)' },
    { text: 'Recall', correct: 'precision(m) < recall(m)' },
  ],
};

describe('doubt', () => {
  const doubts = (question, answers) =>
    Object.values(marksOf(question, answers)).flatMap(({ label, doubt }) => (doubt ? [label] : []));

  it('falls on marks that follow only from answers which could be made up, and they stand', () => {
    // 2 × 0.3 × 0.6 / 0.9
    const marks = marksOf(rates, { a: '0.3', b: '0.6', c: '0.4' });
    expect(marks.c.marks.valueOf()).toBe(1);
    expect(marks.c.doubt).toMatch(/only marks follow from \(a\) and \(b\)/);
    expect(marks.c.feedback).not.toMatch(/only marks/);
    expect(resultOf(Object.values(marks)).answers.map(({ doubt }) => doubt)).toEqual([
      undefined,
      undefined,
      marks.c.doubt,
    ]);
  });

  it.each([
    ['another answer is right', { a: '0.3', b: '0.8', c: '0.436' }],
    ['they fit named mistakes', { a: '0.333', b: '0.2', c: '0.250' }],
    ['they are near right', { a: '0.65', b: '0.78', c: '0.709' }],
  ])('does not fall where %s', (_, answers) => {
    expect(verdictsOf(rates, answers).c).toBe('follow-through');
    expect(doubts(rates, answers)).toEqual([]);
  });

  it('does not fall on a table of the right numbers in the wrong boxes', () => {
    const question = asking({ m }, { type: 'matrix', answer: 'm' }, 'precision(m)');
    const answers = { 'a.1': '860', 'a.2': '40', 'a.3': '20', 'a.4': '80', b: '0.977' };
    expect([verdictsOf(question, answers).b, doubts(question, answers)]).toEqual(['follow-through', []]);
  });

  it('is traced through an answer that itself follows', () => {
    const question = asking({ x: 0.2, y: 'x * 2' }, 'x', 'y', 'y + 1');
    expect(doubts(question, { a: '0.35', b: '0.7', c: '1.7' })).toEqual(['b', 'c']);
  });
});

describe('sound method rounded too early', () => {
  const kappa = { answer: 'kappa(confusion(tp=41, fp=17, fn=12, tn=83))' };

  it('earns half for the values that are reached, and nothing for those between', () => {
    // p_o = 124/153 = 0.8105 and p_e = 12574/23409 = 0.5371, so kappa is 0.590; but 0.27/0.46 = 0.587, and with p_e cut
    // off, 0.28/0.47 = 0.596.
    const verdicts = ['0.587', '0.596', '0.594'].map((typed) => mark(kappa, typed).verdict);
    expect(verdicts).toEqual(['imprecise', 'imprecise', 'incorrect']);
    expect(mark(kappa, '0.596').feedback).toMatch(/rounding along the way/);
  });

  it('earns half from logarithms taken to two places', () => {
    // 1 + 3/1.58 + 2/2 = 3.899, for 3.893.
    expect(mark({ answer: 'dcg(ranking([1, 3, 2]))' }, '3.899').verdict).toBe('imprecise');
  });

  it('earns half from steps taken to two figures, where figures are asked for', () => {
    // 1/140 = 0.0071 to two figures, and 0.03 / 0.0071 = 4.225 for 4.200.
    const verdict = (typed) => mark({ answer: '0.03 / (1 / 140)', figures: 4 }, typed).verdict;
    expect(['4.225', '4.220'].map(verdict)).toEqual(['imprecise', 'incorrect']);
  });

  it('does not excuse a named mistake that comes to the same value', () => {
    const mistakes = [{ id: 'mine', answer: '0.596', feedback: 'No.' }];
    expect(mark({ ...kappa, mistakes }, '0.596')).toMatchObject({ verdict: 'incorrect', mistake: 'mine' });
  });

  it("earns half on the student's own numbers, as does a result rounded too far", () => {
    // F1 of 0.556 and 0.8 is 0.656; of 0.56 and 0.8, it is 0.659.
    for (const c of ['0.659', '0.66']) {
      const marks = marksOf(rates, { a: '0.556', b: '0.8', c }, { followThrough: '0.5', imprecise: '0.5' });
      expect([marks.c.verdict, marks.c.marks.valueOf()]).toEqual(['imprecise', 0.25]);
    }
  });
});

describe('where follow-through earns nothing', () => {
  it('rounding early still earns half, though the rounded step was written down', () => {
    // 2 × 0.67 × 0.8 / 1.47 = 0.729, and 2 × 0.6 × 0.8 / 1.4 = 0.686.
    const marks = (a, c) =>
      marksOf(rates, { a, b: '0.8', c }, { followThrough: '0', imprecise: '0.5' }).c.marks;
    expect([marks('0.67', '0.729').valueOf(), marks('0.6', '0.686').valueOf()]).toEqual([0.5, 0]);
  });
});

describe('a total that is miscounted', () => {
  const shares = asking({ all: 6, low: 5, high: 4, other: 9 }, 'low / all', 'high / all', 'high / other');

  it('is charged once, though no box asks for it', () => {
    // 5/7 and 4/7.
    const { a, b } = marksOf(shares, { a: '0.714', b: '0.571' });
    expect([a.verdict, b.verdict]).toEqual(['incorrect', 'follow-through']);
    expect(b.feedback).toMatch(/One wrong value .* both this and \(a\)/);
  });

  it.each([
    ['another wrong total', { a: '0.714', b: '0.5' }],
    ['a total that was right before', { a: '0.833', b: '0.571' }],
    ['a share of something else', { a: '0.714', c: '0.571' }],
  ])('does not excuse %s', (_, answers) => {
    expect(Object.values(verdictsOf(shares, answers)).at(-1)).toBe('incorrect');
  });
});

describe('one wrong value that no box asks for', () => {
  it('may be a total that is added up wrongly by ten, or has two digits swapped', () => {
    const question = asking({ x: 226, y: 150, all: 'x + y + 90' }, 'x / all', '1000 * y / all');
    // Over 456 and 646 for 466. No slip makes 391 of it.
    const scripts = [
      ['0.496', '328.947'],
      ['0.350', '232.198'],
      ['0.578', '383.632'],
    ];
    expect(scripts.map(([a, b]) => verdictsOf(question, { a, b }).b)).toEqual([
      'follow-through',
      'follow-through',
      'incorrect',
    ]);
  });

  it('may be any value of a step that is worked out, beside an answer of their own', () => {
    const question = asking({ x: 80, n: 100, i: 'wald_interval(x, n)' }, 'x / n', 'i.low', 'i.high');
    // 0.7 ± 0.05.
    const verdict = (c) => verdictsOf(question, { a: '0.7', b: '0.65', c }).c;
    expect(['0.75', '0.95'].map(verdict)).toEqual(['follow-through', 'incorrect']);
  });

  it('is not found in answers that are only rounded too far', () => {
    const limits = asking({ i: 'wald_interval(80, 100)' }, 'i.low', 'i.high');
    expect(verdictsOf(limits, { a: '0.72', b: '0.88' })).toEqual({ a: 'imprecise', b: 'imprecise' });
  });
});

describe('a complement', () => {
  it('follows from a wrong answer, however it is written', () => {
    const question = asking({ m }, 'accuracy(m)', '(m.fp + m.fn) / m.total * 500');
    const verdict = (b) => verdictsOf(question, { a: '0.9', b }).b;
    expect(['50', '30', '450'].map(verdict)).toEqual(['follow-through', 'correct', 'incorrect']);
  });
});

describe('a confidence interval', () => {
  // 0.8 ± 1.96 × 0.04, which is 0.722 to 0.878.
  const limits = asking({ i: 'wald_interval(80, 100)' }, 'i.low', 'i.high');

  it('is charged for a wrong margin only at its lower limit', () => {
    const verdict = (b) => verdictsOf(limits, { a: '0.765', b }).b;
    expect(['0.835', '0.845'].map(verdict)).toEqual(['follow-through', 'incorrect']);
  });

  it('is not rounded but mistaken where a limit is capped at 1', () => {
    // 0.95 + 1.96 × 0.0487 = 1.046.
    const marks = ['1', '1.0', '1.000', '100%', '1.05'].map((typed) =>
      mark({ answer: 'wald_interval(19, 20).high' }, typed),
    );
    expect(marks.map(({ verdict, mistake }) => mistake ?? verdict)).toEqual([
      ...Array(4).fill('capped-limit'),
      'imprecise',
    ]);
  });

  it('may be given in percentages', () => {
    expect(verdictsOf(limits, { a: '72.2', b: '87.8' })).toEqual({ a: 'correct', b: 'correct' });
  });
});

describe('a standard deviation', () => {
  it("follows from the student's own mean by either formula", () => {
    // With 3 for the mean of 4, the squared deviations add up to 17, and Σx² − 3 × 3² is 35.
    const question = asking({ xs: [1, 5, 6] }, 'mean(xs)', 'sd(xs)');
    const verdict = (b) => verdictsOf(question, { a: '3', b }).b;
    expect(['2.915', '4.183', '3.5'].map(verdict)).toEqual(['follow-through', 'follow-through', 'incorrect']);
  });
});

describe('half marks by accident', () => {
  it.each([
    [{ answer: '89 / 110' }, '0.81', 'imprecise'],
    [{ answer: '89 / 110' }, '81%', 'imprecise'],
    [{ answer: '89 / 110' }, '0.810', 'incorrect'],
    [{ answer: '89 / 110' }, '81.0%', 'incorrect'],
    [{ answer: 'recall(confusion(tp=89, fn=21, fp=5, tn=50))' }, '0.810', 'incorrect'],
    [{ answer: '151 / 201' }, '3/4', 'incorrect'],
    [{ answer: '70 / 73', as: 'percent', decimals: 2 }, '96', 'imprecise'],
    [{ answer: '70 / 73', as: 'percent', decimals: 2 }, '100', 'incorrect'],
    [{ answer: '70 / 73' }, '1', 'incorrect'],
    [{ answer: '70 / 73' }, '1.0', 'incorrect'],
    [{ answer: '299 / 300' }, '1.00', 'imprecise'],
  ])('%j given as %s is %s', (part, typed, verdict) => {
    expect(mark(part, typed).verdict).toBe(verdict);
  });
});

it('charges dividing by n once, in variances as in standard deviations', () => {
  // The squared deviations add up to 14 and to 26.
  const question = questionOf({ parts: [{ answer: 'variance(1, 2, 6)' }, { answer: 'variance(1, 3, 8)' }] });
  expect(marksOf(question, { a: '4.667', b: '8.667' })).toMatchObject({
    a: { verdict: 'incorrect', mistake: 'population-variance' },
    b: { verdict: 'follow-through' },
  });
});

describe('a slip that is made twice', () => {
  it('is charged once if it is ln for log2', () => {
    // 1/ln 2 + 3/ln 3 + 2/ln 4 = 5.616, and 3/ln 2 + 2/ln 3 + 1/ln 4 = 6.870.
    const question = asking({ r: 'ranking([1, 3, 2])' }, 'dcg(r)', 'ideal_dcg(r)');
    const { a, b } = marksOf(question, { a: '5.616', b: '6.870' });
    expect([a.mistake, b.verdict, b.mistake]).toEqual(['wrong-log-base', 'follow-through', undefined]);
    expect(b.feedback).toMatch(/same slip as \(a\)/);
    expect(marksOf(question, { a: '3.893', b: '6.870' }).b.mistake).toBe('wrong-log-base');
  });

  it('is charged once if it is log10 for ln', () => {
    const question = asking({ x: 20, y: 50 }, 'ln(x)', 'ln(y)');
    expect(verdictsOf(question, { a: '1.301', b: '1.699' })).toEqual({ a: 'incorrect', b: 'follow-through' });
  });

  it('is charged once if it is > for ≥', () => {
    const s = 'scored([1, 1, 0, 1, 1, 0, 1], [0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3])';
    const question = asking({ s }, 'recall(at_threshold(s, 0.8))', 'recall(at_threshold(s, 0.5))');
    expect(verdictsOf(question, { a: '0.2', b: '0.6' })).toEqual({ a: 'incorrect', b: 'follow-through' });
  });

  it('is charged each time if it is a wrong definition', () => {
    const question = asking(
      { m, n: 'confusion(tp=30, fp=10, fn=20, tn=50)' },
      'precision(m)',
      'precision(n)',
    );
    const { a, b } = marksOf(question, { a: '0.8', b: '0.6' });
    expect([a.mistake, b.mistake, b.marks.valueOf()]).toEqual([
      ...Array(2).fill('swapped-precision-recall'),
      0,
    ]);
  });

  it('is no cover for one count copied all over a table', () => {
    // 80 in the last box is also what a matrix read backwards gives.
    const mistakes = [{ id: 'backwards', answer: 'm.tp', feedback: 'No.' }];
    const cells = ['tp', 'fp', 'fn'].map((cell) => ({ answer: `m.${cell}`, as: 'count' }));
    const question = asking({ m }, ...cells, { answer: 'm.tn', as: 'count', mistakes }, 'precision(m)');
    expect(verdictsOf(question, { a: '80', b: '80', c: '80', d: '80', e: '0.5' }).e).toBe('incorrect');
  });

  it('is no farming where it gives one value in several boxes', () => {
    // TP / N for both rates, and so for F1.
    expect(verdictsOf(rates, { a: '0.08', b: '0.08', c: '0.08' }).c).toBe('follow-through');
  });
});

describe('feedback', () => {
  it('names no mistake for an answer that follows, even where that earns nothing', () => {
    // F1 of 0.4 and 4.4 is 0.733, as is the plain mean of the right rates.
    const { c } = marksOf(rates, { a: '40%', b: '440%', c: '0.733' });
    expect([c.verdict, c.mistake]).toEqual(['incorrect', undefined]);
    expect(c.feedback).toMatch(/follows from your answers to \(a\) and \(b\), but .* not possible/);
  });

  it('says why a choice earns nothing, though it is true of an impossible value', () => {
    const { b } = marksOf(asking({ m }, 'precision(m)', higher), { a: '150%', b: 'A' });
    expect(b.verdict).toBe('incorrect');
    expect(b.feedback).toMatch(/follows from your answer to \(a\), but .* not possible/);
  });

  it('says why nothing follows from one value in three boxes', () => {
    expect(marksOf(rates, { a: '0.6', b: '0.6', c: '0.6' }).c.feedback).toMatch(/given in several boxes/);
  });

  it('says to mend the answer where the error began', () => {
    const question = asking({ x: 0.2, y: 'x * 2' }, 'x', 'y', 'y + 1');
    const { b, c } = marksOf(question, { a: '0.35', b: '0.7', c: '1.7' });
    expect(b.feedback).toMatch(/answer to \(a\)\. Mend that, and this comes right too/);
    expect(c.feedback).toMatch(/answer to \(b\)\. Mend \(a\), and this comes right too/);
  });

  it('does not say that mending a slip once puts right what rests on its repeat', () => {
    const question = asking({ r: 'ranking([1, 3, 2])' }, 'dcg(r)', 'ideal_dcg(r)', 'ideal_dcg(r) + 1');
    const { c } = marksOf(question, { a: '5.616', b: '6.870', c: '7.870' });
    expect(c.feedback).toMatch(/answer to \(b\)\. Mend \(a\) and \(b\), and this comes right/);
  });

  it('does not say that a wrong option comes right', () => {
    const { b } = marksOf(asking({ m }, 'precision(m)', higher), { a: '0.9', b: 'A' });
    expect(b.verdict).toBe('follow-through');
    expect(b.feedback).toMatch(/Mend that, then answer this again\.$/);
  });

  it.each([
    ['1', /comes right too\.$/],
    ['0.5', /This paper gives 50% of the marks for an answer that carries on an earlier error\.$/],
    ['0', /This paper gives no marks for/],
  ])('explains follow-through at a credit of %s', (followThrough, words) => {
    const { c } = marksOf(rates, { a: '0.6', b: '0.8', c: '0.686' }, { followThrough, imprecise: '0.5' });
    expect(c.feedback).toMatch(words);
  });

  it.each([
    'It is {{show "precision(m)"}}.',
    'It is about {{show "precision(m)" decimals=2}}.',
    'It is {{show "precision(m)" as="percent"}}.',
    'It is {{m.tp}} / ({{m.tp}} + {{m.fp}}).',
  ])('on an option keeps back "%s" until that part is right', (sentence) => {
    const options = higher.options.map((option) => ({
      ...option,
      feedback: `${sentence} Compare all 2 rates.`,
      'if-right': `${sentence} Compare all 2 rates.`,
    }));
    const question = asking({ m }, 'precision(m)', { ...higher, options });
    expect(marksOf(question, { b: 'A' }).b.feedback).toBe('Compare all 2 rates.');
    expect(marksOf(question, { a: '0.5', b: 'B' }).b.feedback).toBe('Correct. Compare all 2 rates.');
    expect(marksOf(question, { a: '0.667', b: 'A' }).b.feedback).toMatch(/^It is .* Compare/);
  });
});
