import { describe, expect, it } from 'vitest';
import { habitsOf, historyOf, standingInProblem, weakSpot } from '../../../src/student/practice/progress.js';
import { questionFor } from '../../../src/student/practice/questions.js';
import { UNTOUCHED } from '../../../src/student/practice/saved.js';
import { problemOf } from '../../support/problems.js';
import { practiceOf } from '../../web/examples.js';

const about = (id, topic, difficulty) =>
  problemOf({ topics: [topic], difficulty, variables: { x: 'random(2, 4)' }, parts: [{ answer: 'x' }] }, id);
const problems = [about('hard', 'kappa', 3), about('easy', 'recall', 1), about('other', 'kappa', 2)];

const right = { a: { marks: 1, outOf: 1 } };
const wrong = (mistake?) => ({ a: { marks: 0, outOf: 1, mistake, feedback: 'Mind.' } });
const history = (...done) =>
  historyOf(
    problems,
    new Map(done.map(([id, first], at) => [`${id}/${at}`, { ...UNTOUCHED, at, first }])),
    new Map(),
  );

describe('progress', () => {
  it('is the share of marks in a problem’s last five questions', () => {
    const done = history(['hard', wrong()], ['hard', wrong()], ...Array(4).fill(['hard', right]), [
      'easy',
      wrong(),
    ]);
    expect(standingInProblem(done, problems[0])).toEqual({ questions: 6, share: 0.8 });
  });

  it('leaves out other pages’ problems, and questions with nothing marked', () => {
    expect(history(['elsewhere', right], ['easy', {}])).toEqual([]);
  });

  it('counts a mistake once a question, commonest first', () => {
    const twice = { ...wrong('complement'), b: wrong('complement').a };
    const habits = habitsOf(history(['easy', twice], ['hard', wrong('swap')], ['other', wrong('swap')]));
    expect(habits.map(({ mistake, times }) => [mistake, times])).toEqual([
      ['swap', 2],
      ['complement', 1],
    ]);
  });
});

describe('the weak spot', () => {
  it('is the easiest problem for a newcomer', () => {
    expect(weakSpot(problems, []).id).toBe('easy');
  });

  it('is where marks were lost', () => {
    expect(weakSpot(problems, history(['easy', right], ['hard', wrong()])).id).toBe('hard');
  });

  it('moves to another problem as that one improves', () => {
    const done = history(['other', wrong()], ['hard', wrong()], ['easy', right], ['hard', right]);
    expect(weakSpot(problems, done).id).toBe('other');
  });

  it('is something new when no mark was lost', () => {
    expect(weakSpot(problems, history(['easy', right])).id).toBe('other');
  });
});

describe('new numbers', () => {
  it('are new while there are any, and then come round with their first score kept', () => {
    const practice = practiceOf(problems);
    const codes = [0, 1, 2].map(() => practice.deal(problems[0]));
    const drawn = codes.map((code) => questionFor(practice.contents, code).draws.values.x);
    expect(drawn.toSorted()).toEqual(['2', '3', '4']);

    practice.change(codes[0], (attempt) => ({
      ...attempt,
      typed: { a: '9' },
      first: wrong('slip'),
      solutions: ['a'],
    }));
    expect(practice.deal(problems[0])).toBe(codes[0]);
    expect(practice.attempt(codes[0])).toMatchObject({ typed: {}, first: wrong('slip'), solutions: [] });
  });

  it('wait while a question is unfinished', () => {
    const practice = practiceOf(problems);
    const code = practice.resume(problems[0]);
    practice.change(code, (attempt) => ({ ...attempt, typed: { a: '9' } }));
    expect(practice.resume(problems[0])).toBe(code);
    practice.change(code, (attempt) => ({ ...attempt, first: right }));
    expect(practice.resume(problems[0])).not.toBe(code);
  });
});
