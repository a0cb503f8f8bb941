import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  check,
  marksOf,
  reveal,
  selfScore,
  sumOfScores,
  wiped,
} from '../../../src/student/practice/attempt.js';
import { UNTOUCHED } from '../../../src/student/practice/saved.js';
import { questionOf } from '../../support/problems.js';
import { CREDITS, EVERY_KIND, FILTER } from '../../web/examples.js';

const task = { question: questionOf(FILTER), credits: CREDITS };
const [a, b, c] = task.question.parts;
const KEYS = { a: '0.667', b: '0.8', c: '0.727' };
const typing = (attempt, typed) => ({ ...attempt, typed: { ...attempt.typed, ...typed } });
const counted = (attempt) => sumOfScores(Object.values(attempt.first));

describe('what counts towards progress', () => {
  it('is the first try, with its mistake', () => {
    const wrong = check(task, typing(UNTOUCHED, { a: '0.8' }), [a]);
    const mended = check(task, typing(wrong, { a: '2/3' }), [a]);
    expect(mended.first).toMatchObject({ a: { marks: 0, outOf: 1, mistake: 'swapped-precision-recall' } });
  });

  it.each(['', 'two thirds', '2/'])('is not a check of %j', (slip) => {
    const slipped = check(task, typing(UNTOUCHED, { a: slip }), [a]);
    expect(check(task, typing(slipped, { a: '2/3' }), [a]).first).toEqual({ a: { marks: 1, outOf: 1 } });
  });

  it('takes in the earlier answers that follow-through would tell on', () => {
    // 2 × 0.5 × 0.8 / 1.3 = 0.615
    const { first } = check(task, typing(UNTOUCHED, { a: '0.5', c: '0.615' }), [c]);
    expect(first).toMatchObject({ a: { marks: 0 }, c: { marks: 2 } });
  });

  it('is nothing for an answer copied from its solution', () => {
    const copied = check(task, typing(reveal(task, UNTOUCHED, [a]), KEYS), [a]);
    expect(counted(copied)).toEqual({ marks: 0, outOf: 1 });
  });

  it('includes an answer typed before its solution was opened', () => {
    expect(counted(reveal(task, typing(UNTOUCHED, { a: '2/3' }), [a]))).toEqual({ marks: 1, outOf: 1 });
  });

  it('includes later parts that a solution does not give away', () => {
    const done = check(task, typing(reveal(task, UNTOUCHED, [a]), KEYS), [a, b, c]);
    expect(counted(done)).toEqual({ marks: 3, outOf: 4 });
  });

  it('leaves out a later part that a solution works out', () => {
    const question = questionOf({
      variables: { m: 'confusion(tp=80, fp=40, fn=20, tn=860)' },
      parts: [{ answer: 'balanced_accuracy(m)' }, { answer: 'recall(m)' }, { answer: 'precision(m)' }],
    });
    const other = { question, credits: CREDITS };
    const read = reveal(other, UNTOUCHED, [question.parts[0]]);
    const { first } = check(other, typing(read, { b: '0.8', c: '2/3' }), question.parts);
    expect(first).toMatchObject({ b: { marks: 0, outOf: 0 }, c: { marks: 1, outOf: 1 } });
  });

  it('never rises once the last solution has been read, whatever is done next', () => {
    const label = fc.constantFrom('a', 'b', 'c');
    const move = fc.oneof(
      label.map((each) => (attempt) => typing(attempt, { [each]: KEYS[each] })),
      fc.constantFrom(a, b, c).map((part) => (attempt) => check(task, attempt, [part])),
      fc.constantFrom(a, b, c).map((part) => (attempt) => reveal(task, attempt, [part])),
      fc.constant(wiped),
    );
    const read = reveal(task, UNTOUCHED, [c]);
    fc.assert(
      fc.property(
        fc.array(move),
        (moves) => counted(moves.reduce((now, next) => next(now), read)).marks === 0,
      ),
      { seed: 5 },
    );
  });
});

it.each([
  ['[Names a cost., Gives a view.]', ['e.2'], 1],
  ['[Names a cost (1.5 marks)., Gives a view (0.5 marks).]', ['e.2'], 0.5],
  ['[]', ['e.1'], 2],
])('awards a written part’s 2 marks by the rubric %s', (rubric, ticks, marks) => {
  const question = questionOf(EVERY_KIND.replace('[Names a cost., Gives a view.]', rubric));
  expect(selfScore(question, { ...UNTOUCHED, ticks })).toEqual({ marks, outOf: 2 });
});

describe('marking again', () => {
  it('heeds a change of answers, and of credits', () => {
    const earned = (credits, typed) => marksOf({ ...task, credits }, { a: typed })[0].marks.valueOf();
    expect(earned({ ...CREDITS, imprecise: '0.5' }, '0.67')).toBe(0.5);
    expect(earned({ ...CREDITS, imprecise: '0' }, '0.67')).toBe(0);
    expect(earned({ ...CREDITS, imprecise: '0' }, '0.667')).toBe(1);
  });
});
