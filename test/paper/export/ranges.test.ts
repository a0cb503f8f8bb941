import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { problemOf, marksOf } from '../../support/problems.js';
import { exported, readBack, TARGETS } from './read-back.js';

const m = 'confusion(tp=80, fp=40, fn=20, tn=860)';
const s = 'scored([1, 1, 0, 1, 0, 0], [0.9, 0.8, 0.7, 0.6, 0.4, 0.2])';

describe.each(TARGETS)('%s', (to) => {
  function shares(part, ...typed) {
    const [{ answers, mark }] = readBack(problemOf({ variables: { m, s }, parts: [part] }), to).variants;
    return typed.map((each) => mark(answers[0], each).share);
  }

  it('accepts whatever rounds to the key of a single ratio, and nothing else', () => {
    expect(shares({ answer: 'precision(m)' }, '0.667', '0.6667', '0.66666667', '0.6665', '0.6674')).toEqual([
      1, 1, 1, 1, 1,
    ]);
    expect(shares({ answer: 'precision(m)' }, '0.666', '0.6664', '0.6675', '0.668', '0.67')).toEqual([
      0, 0, 0, 0, 0,
    ]);
  });

  it('rounds a negative half away from zero', () => {
    expect(shares({ answer: '-2 / 3' }, '-0.6665', '-0.667', '-0.6675', '0.667')).toEqual([1, 1, 0, 0]);
  });

  it('accepts the answer to one more place, though that rounds on to the wrong value', () => {
    expect(shares({ answer: '66647 / 100000' }, '0.666', '0.6665', '0.667')).toEqual([1, 1, 0]);
  });

  it('takes a percentage out of 100', () => {
    expect(shares({ answer: 'precision(m)', as: 'percent' }, '66.7', '66.67', '66.6', '0.667')).toEqual([
      1, 1, 0, 0,
    ]);
  });

  it('wants a count exactly', () => {
    expect(shares({ answer: 'm.tp', as: 'count' }, '80', '80.0', '80.4', '79')).toEqual([1, 1, 0, 0]);
  });

  it('begins and ends the counts that a condition allows at whole numbers', () => {
    const part = { answer: 19, as: 'count', accept: 'response >= 18.01 and response < 25' };
    expect(shares(part, '19', '24', '18.01', '24.5')).toEqual([1, 1, 0, 0]);
  });

  it('holds a tolerance to its ends, unrounded', () => {
    const money = { answer: 1250.5, decimals: 2, tolerance: { relative: 0.01 } };
    expect(shares(money, '1237.995', '1263.005', '1237.994', '1263.01')).toEqual([1, 1, 0, 0]);
  });

  it('accepts a key that lies outside its own tolerance, but not the gap between', () => {
    const part = { answer: '2 / 3', decimals: 1, tolerance: { absolute: 0.01 } };
    expect(shares(part, '0.7', '0.66', '0.68')).toEqual([1, 1, 0]);
  });

  it('tells small answers apart', () => {
    expect(shares({ answer: '3 / 100000', decimals: 6 }, '0.00003', '0.000031', '0')).toEqual([1, 0, 0]);
    expect(shares({ answer: '1 / 10000', decimals: 4 }, '0.0001', '0')).toEqual([1, 0]);
  });

  it('gives a mistake its credit where it can', () => {
    const mistakes = [{ id: 'half', answer: 'recall(m)', feedback: 'Nearly.', credit: 0.25 }];
    expect(shares({ answer: 'precision(m)', marks: 2, mistakes }, '0.8')).toEqual([
      to === 'canvas' ? 0 : 0.25,
    ]);
  });

  it('accepts every threshold that gives the same predictions', () => {
    const part = { answer: 0.6, decimals: 2, accept: 'accuracy(at_threshold(s, response)) == 5 / 6' };
    // Five of the six are right for thresholds in (0.4, 0.6] and (0.7, 0.8].
    expect(shares(part, '0.401', '0.5', '0.6', '0.75', '0.8')).toEqual([1, 1, 1, 1, 1]);
    expect(shares(part, '0.4', '0.601', '0.7', '0.801', '-5', '5')).toEqual([0, 0, 0, 0, 0, 0]);
  });

  it('accepts the responses that a comparison allows, where they have no upper end', () => {
    const part = { answer: 1, accept: 'response > 1 / 3 and response != 0.5' };
    expect(shares(part, '0.3333', '0.3334', '0.5', '0.5001', '900')).toEqual([0, 1, 0, 1, 1]);
  });

  it.each([
    [{ answer: 2, accept: 'response * response == 4' }, 'cannot be listed'],
    [{ answer: 2, accept: 'length(filter([1, 3], x -> x > response)) == 1' }, 'cannot be listed'],
    [{ answer: '1 / 3', decimals: 15 }, 'more than 12 digits'],
  ])('leaves out %o, and says so', (part, reason) => {
    const { warnings } = exported(problemOf({ parts: [part, { answer: 1 }] }), to);
    expect(warnings).toEqual([expect.stringMatching(`p \\(a\\) is left out: .*${reason}`)]);
    expect(() => exported(problemOf({ parts: [part] }), to)).toThrow('no part is left to export');
  });

  it('gives marks for the whole right set of options alone, even an empty one', () => {
    const choice = (...truths) => ({
      type: 'choice',
      select: 'many',
      options: truths.map((truth, index) => ({
        text: `Option ${index}`,
        correct: truth ? '1 < 2' : '2 < 1',
      })),
    });
    expect(shares(choice(true, false, true), 'A, C', 'A', 'A, B, C', 'none')).toEqual([1, 0, 0, 0]);
    expect(shares(choice(false, false), 'none', 'A')).toEqual([1, 0]);
  });

  it('agrees with the grader on every value near the key, given to one more place', () => {
    const count = fc.integer({ min: 5, max: 400 });
    const metric = fc.constantFrom('precision', 'f1', 'kappa', 'mcc', 'balanced_accuracy');
    const property = fc.property(count, count, count, count, metric, (tp, fp, fn, tn, name) => {
      const answer = `${name}(confusion(tp=${tp}, fp=${fp}, fn=${fn}, tn=${tn}))`;
      const [{ question, answers, mark }] = readBack(problemOf({ parts: [{ answer }] }), to).variants;
      for (let step = -70; step <= 70; step++) {
        const typed = (answers[0].band().key.valueOf() + step / 10000).toFixed(4);
        expect(mark(answers[0], typed).share === 1, typed).toBe(
          marksOf(question, { a: typed }).a.verdict === 'correct',
        );
      }
    });
    fc.assert(property, { seed: 7, numRuns: 15 });
  });
});
