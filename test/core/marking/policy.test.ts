import { describe, expect, it } from 'vitest';
import { whereFarApart } from '../../../src/core/metrics/mistake.js';
import { exact } from '../../../src/core/number/exact.js';
import { drawQuestion } from '../../../src/core/question/build.js';
import { waivedConditions } from '../../../src/core/variants/trial.js';
import { literal, routesOf } from '../../../src/core/working/step.js';
import { mark, marksOf, problemOf, questionOf } from '../../support/problems.js';

// Both sides of the edge of each threshold in src/core/policy.ts. The values are worked out by hand, not read from it.

const verdicts = (part, ...typed) => typed.map((text) => mark(part, text).verdict);
const m = 'confusion(tp=80, fp=40, fn=20, tn=860)';

describe('the band', () => {
  it('allows for steps to three places, not two, though fewer are asked for', () => {
    // 0.667 × 60 = 40.02. Four places would not get so far, and two would get further.
    expect(verdicts({ answer: '(2 / 3) * 60', decimals: 2 }, '40.02', '40.03')).toEqual([
      'correct',
      'incorrect',
    ]);
  });

  it('always allows for two more places than are asked for, but not for one more', () => {
    // 0.66667 × 9000 = 6000.030, and 0.6667 × 9000 = 6000.300.
    const [advised, fewer] = verdicts({ answer: '(2 / 3) * 9000' }, '6000.030', '6000.300');
    expect([advised, fewer]).toEqual(['correct', 'imprecise']);
  });

  it('is at least one unit wide each way, and no more without cause', () => {
    expect(verdicts({ answer: '0.5 * 0.246' }, '0.124', '0.125')).toEqual(['correct', 'incorrect']);
  });

  it('is at most five units wide each way', () => {
    // 0.667 × 30 = 20.010.
    expect(verdicts({ answer: '(2 / 3) * 30' }, '20.005', '20.006')).toEqual(['correct', 'imprecise']);
  });

  it.each([
    [50, true],
    [51, false],
  ])('allows for a curve of %i points worked by hand: %s', (points, isAllowed) => {
    const cases = `range(1, ${points})`;
    const answer = `roc_auc(scored(map(${cases}, i -> if(floor(i / 3) == i / 3, 1, 0)), ${cases}))`;
    const { low, high } = questionOf({ parts: [{ answer }] }).parts[0].answers[0].band();
    expect(high.gt(low)).toBe(isAllowed);
  });
});

describe('a probability', () => {
  it('may be read from a table of z to two places, but not to one', () => {
    // Φ(0.344) = 0.6346, Φ(0.34) = 0.6331 and Φ(0.3) = 0.6179.
    expect(verdicts({ answer: 'normal_cdf(0.344)' }, '0.633', '0.618')).toEqual(['correct', 'incorrect']);
  });

  it.each([
    [19, true],
    [20, false],
  ])('of at most %i successes is added up term by term: %s', (k, isByHand) => {
    const [{ working }] = questionOf({ parts: [{ answer: `binomial_cdf(${k}, 40, 0.5)` }] }).parts[0].answers;
    expect(routesOf(working).length > 1).toBe(isByHand);
  });
});

describe('half marks', () => {
  it('need two significant figures', () => {
    expect(verdicts({ answer: '8 / 11' }, '0.73', '0.7')).toEqual(['imprecise', 'incorrect']);
  });

  it('or two places that are within a tenth of a small value', () => {
    expect(verdicts({ answer: '8 / 110' }, '0.073', '0.07', '7%', '0.070', '0.1')).toEqual([
      'correct',
      'imprecise',
      'imprecise',
      'incorrect',
      'incorrect',
    ]);
    // 0.03 is 9.9% short of 0.0333, and 10.2% short of 0.0334.
    expect([333, 334].map((n) => mark({ answer: `${n} / 10000` }, '0.03').verdict)).toEqual([
      'imprecise',
      'incorrect',
    ]);
  });

  it('go to steps taken to two places, but not to one', () => {
    // 0.43 × 0.56 = 0.2408, and 0.4 × 0.6 = 0.24; the right value is 0.2381.
    expect(verdicts({ answer: '(3 / 7) * (5 / 9)' }, '0.241', '0.240')).toEqual(['imprecise', 'incorrect']);
  });

  it('stop where rounding has moved the answer by more than a fifth', () => {
    // 1/80 and 1/79 are both 0.01 to two places: 1.00 is a fifth short of 1.25, and more than that of 1.27.
    const verdict = (n) => mark({ answer: `(1 / ${n}) * 100` }, '1.000').verdict;
    expect([80, 79].map(verdict)).toEqual(['imprecise', 'incorrect']);
  });

  it('go on to 0.05 away, where that is more', () => {
    // 0.01 × 10 is 0.05 short of 0.150, and further from 0.151.
    const verdict = (n) => mark({ answer: `(${n} / 10000) * 10` }, '0.100').verdict;
    expect([150, 151].map(verdict)).toEqual(['imprecise', 'incorrect']);
  });
});

describe('follow-through', () => {
  it('is refused for a wrong value in three boxes, not two', () => {
    const parts = ['accuracy(m)', 'npv(m)', 'precision(m)', 'f1(m)'].map((answer) => ({ answer }));
    const question = questionOf({ variables: { m }, parts });
    const verdict = (a) => marksOf(question, { a, b: '0.6', c: '0.6', d: '0.686' }).d.verdict;
    expect(['0.61', '0.6'].map(verdict)).toEqual(['follow-through', 'incorrect']);
  });

  it('lets an answer that was used unrounded move a later one by 2%', () => {
    const question = questionOf({
      variables: { rate: 0.4 },
      parts: [
        { answer: 'rate', decimals: 1 },
        { answer: 'rate * 10000', decimals: 0 },
      ],
    });
    // 0.3 could stand for anything from 0.25 to 0.35.
    const verdict = (b) => marksOf(question, { a: '0.3', b }).b.verdict;
    expect(['3060', '3061'].map(verdict)).toEqual(['follow-through', 'incorrect']);
  });

  it('tries 256 redoings of a working', () => {
    // Nine wrong counts, each 1 too many, are weighted by powers of 2, so the sum tells which were used. Leaving
    // out up to four makes 1 + 9 + 36 + 84 + 126 = 256 redoings.
    const names = 'a b c d e f g h i'.split(' ');
    const question = questionOf({
      variables: Object.fromEntries(names.map((name, i) => [name, 1000 * (i + 1)])),
      parts: [...names, `sum(${names.map((name, i) => `${2 ** i} * ${name}`).join()})`].map((answer) => ({
        answer,
        as: 'count',
      })),
    });
    const slips = Object.fromEntries(names.map((name, i) => [name, String(1000 * (i + 1) + 1)]));
    const right = names.reduce((sum, _, i) => sum + 2 ** i * 1000 * (i + 1), 0);
    const verdict = (excess) => marksOf(question, { ...slips, j: String(right + excess) }).j.verdict;
    // The last to leave out four, and the first to leave out five.
    expect([0b000011111, 0b111100000].map(verdict)).toEqual(['follow-through', 'incorrect']);
  });
});

describe('a wrong margin', () => {
  it('is charged once up to ten times one more than the right one', () => {
    const parts = [{ answer: 'mid - gap' }, { answer: 'mid + gap' }];
    const question = questionOf({ variables: { mid: 100, width: 3, gap: 'width / 2' }, parts });
    const verdict = (gap) => marksOf(question, { a: `${100 - gap}`, b: `${100 + gap}` }).b.verdict;
    expect([25, 26].map(verdict)).toEqual(['follow-through', 'incorrect']);
  });
});

describe('a miscounted total', () => {
  it('is charged once if it is 2 out, but not 3', () => {
    const parts = [{ answer: 'few / all' }, { answer: 'many / all' }];
    const question = questionOf({ variables: { few: 3, many: 7, all: 8 }, parts });
    const verdict = (a, b) => marksOf(question, { a, b }).b.verdict;
    // Over 10, and over 11.
    expect([verdict('0.3', '0.7'), verdict('0.273', '0.636')]).toEqual(['follow-through', 'incorrect']);
  });
});

describe('a fairness condition', () => {
  it('is waived if fewer than 10 of the first 100 variants meet it', () => {
    const source = (most) => ({
      variables: { n: 'random(1, 100000)' },
      parts: [
        { answer: 'n', mistakes: [{ id: 'same', answer: `if(n <= ${most}, -n, n)`, feedback: 'No.' }] },
      ],
    });
    const problem = problemOf(source(0));
    const drawn = Array.from({ length: 100 }, (_, variant) =>
      drawQuestion(problem, variant).parts[0].answers[0].value.valueOf(),
    ).sort((a, b) => a - b);
    const waived = (passes) => waivedConditions(problemOf(source(drawn[passes - 1]))).size;
    expect([9, 10].map(waived)).toEqual([1, 0]);
  });
});

describe('doubt', () => {
  const doubt = (x, as, typed) => {
    const question = questionOf({
      variables: { x },
      parts: [
        { answer: 'x', as },
        { answer: 'x * 3', as },
      ],
    });
    const { b } = marksOf(question, { a: String(typed), b: (typed * 3).toFixed(3) });
    return [b.verdict, b.doubt !== undefined];
  };

  it('begins more than 5% from the right value', () => {
    expect(doubt(0.2, 'decimal', 0.21)).toEqual(['follow-through', false]);
    expect(doubt(0.2, 'decimal', 0.211)).toEqual(['follow-through', true]);
  });

  it('begins more than 2 from a small count', () => {
    expect(doubt(6, 'count', 8)).toEqual(['follow-through', false]);
    expect(doubt(6, 'count', 9)).toEqual(['follow-through', true]);
  });
});

describe('a rival method', () => {
  it('is a named mistake only when it is more than 0.005 out', () => {
    const found = (value) =>
      whereFarApart(literal(exact(1, 2)), { id: 'rival', working: literal(value), feedback: '' });
    expect([found(exact(505, 1000)).length, found(exact(5051, 10000)).length]).toEqual([0, 1]);
  });
});

describe('odds below 1', () => {
  const question = questionOf({
    variables: { m: 'confusion(tp=80, fp=40, fn=20, tn=160)', odds: 'm.fp / m.tn' },
    parts: [{ answer: 'odds' }, { answer: '7 / odds' }],
  });

  it('are not read as a percentage', () => {
    expect(marksOf(question, { a: '25' }).a.verdict).toBe('incorrect');
  });

  it('are carried forward as typed', () => {
    // 7 / 3.36 = 2.083
    expect(marksOf(question, { a: '3.36', b: '2.083' }).b.verdict).toBe('follow-through');
  });
});
