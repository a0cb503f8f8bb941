import { describe, expect, it } from 'vitest';
import { keyOf } from '../../../src/core/question/key.js';
import { answersOf } from '../../../src/core/question/question.js';
import { beginSteps, check, reveal } from '../../../src/student/practice/attempt.js';
import { questionFor } from '../../../src/student/practice/questions.js';
import { problemOf } from '../../support/problems.js';
import { CREDITS, practiceOf, shelfOf, typing } from '../../web/examples.js';

const asking = (id, ...metrics) =>
  problemOf(
    {
      topics: ['accuracy', 'precision', 'f1'],
      variables: { hits: 'random(51, 99)', m: 'confusion(tp=hits, fp=40, fn=20, tn=300)' },
      parts: metrics.map((metric) => ({ answer: `${metric}(m)` })),
    },
    id,
  );
const [mixed, other] = [asking('mixed', 'accuracy', 'precision', 'f1'), asking('other', 'accuracy')];

function student() {
  let time = new Date(2027, 0, 4, 9).getTime();
  const practice = practiceOf([mixed, other], shelfOf(), [], { now: () => time++ });
  const taskOf = (code) => ({ question: questionFor(practice.contents, code), credits: CREDITS });
  return {
    practice,
    sleep: () => (time += 24 * 3_600_000),
    /** By label, whether the answer is right. */
    answer: (code, given) => {
      const task = taskOf(code);
      const typed = answersOf(task.question)
        .filter(({ label }) => label in given)
        .map((each) => [each.label, given[each.label] ? keyOf(each) : '0.001']);
      practice.change(code, typing(Object.fromEntries(typed)));
      practice.change(code, (attempt) => check(task, attempt, task.question.parts));
      return code;
    },
    hint: (code, label) => practice.change(code, (attempt) => ({ ...attempt, hints: [label] })),
    steps: (code, index) => {
      const task = taskOf(code);
      practice.change(code, (attempt) => beginSteps(task, attempt, task.question.parts[index]));
    },
    solve: (code, index) => {
      const task = taskOf(code);
      practice.change(code, (attempt) => reveal(task, attempt, [task.question.parts[index]]));
    },
    shares: () => Object.fromEntries(practice.skills.map(({ skill, share }) => [skill.id, share])),
    precision: () => practice.skills.find(({ skill }) => skill.id === 'precision'),
  };
}

describe('a skill', () => {
  it('counts only the answers that test it', () => {
    const { practice, answer, shares } = student();
    const code = answer(practice.deal(mixed), { a: true, c: true });
    expect(shares()).toEqual({ accuracy: 1, f1: 1 });
    answer(code, { b: false });
    expect(shares()).toEqual({ accuracy: 1, precision: 0, f1: 1 });
  });

  it('earns nothing with a hint before the answer, and loses nothing by one after', () => {
    const { practice, answer, hint, shares } = student();
    const code = answer(practice.deal(mixed), { a: true });
    hint(code, 'a');
    hint(code, 'b');
    answer(code, { b: true });
    practice.wipe(code);
    expect(shares()).toEqual({ accuracy: 1, precision: 0 });
  });

  it('counts a part done in steps as helped, though that finishes the problem', () => {
    const { practice, answer, steps } = student();
    const code = practice.deal(other);
    steps(code, 0);
    expect(practice.finished.size).toBe(0);
    answer(code, { a: true });
    expect(practice.skills).toMatchObject([{ skill: { id: 'accuracy' }, share: 0, isDue: true }]);
    expect([...practice.finished]).toEqual([other]);
  });

  it('comes back with new numbers until it is right unaided on two days', () => {
    const { practice, answer, hint, sleep, precision } = student();
    const codes = [answer(practice.deal(mixed), { b: false })];
    const again = (code = practice.dealWeakSpot()) => codes.push(answer(code, { b: true }));
    again();
    again(practice.deal(mixed));
    expect(precision()).toMatchObject({ isWeak: true, isDue: false, daysRight: 1 });
    sleep();
    expect(precision().isDue).toBe(true);
    const helped = practice.dealWeakSpot();
    hint(helped, 'b');
    again(helped);
    expect(precision()).toMatchObject({ isDue: true, daysRight: 0 });
    again();
    sleep();
    again();
    expect(precision()).toMatchObject({ isWeak: false, isDue: false, daysRight: 2 });
    expect(codes.every((code) => code.startsWith('mixed/'))).toBe(true);
    expect(new Set(codes.map((code) => questionFor(practice.contents, code).draws.values.hits)).size).toBe(6);
  });
});

it('does not finish a problem by opening a solution, but by answering every part', () => {
  const { practice, answer, solve } = student();
  const [wiped, code] = [practice.deal(other), practice.deal(mixed)];
  solve(wiped, 0);
  practice.wipe(wiped);
  solve(code, 2);
  expect(practice.finished.size).toBe(0);
  answer(code, { a: true, b: false, c: true });
  expect([...practice.finished]).toEqual([mixed]);
});
