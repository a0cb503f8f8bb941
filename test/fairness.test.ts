import { describe, expect, it } from 'vitest';
import { bundledProblems, examine } from './support/students/examine.js';

const SHEETS = 2;
const problems = bundledProblems();
const everyone = [];

describe('simulated students', () => {
  it.each(problems.map((problem) => [problem.id, problem]))('are marked fairly on %s', (_, problem) => {
    const outcomes = [...examine(problem, SHEETS)];
    everyone.push(...outcomes);
    const wrongMarks = (students, isWrong) =>
      outcomes
        .filter((each) => students.includes(each.student) && isWrong(each))
        .map((each) => each.describe());

    expect(outcomes.some((each) => each.student === 'exact')).toBe(true);
    expect(wrongMarks(['exact', 'notes', 'careful'], (each) => each.verdict !== 'correct')).toEqual([]);
    expect(wrongMarks(['slip'], (each) => each.isNumber && each.credit !== 'full' && !each.isBarred)).toEqual(
      [],
    );
    expect(wrongMarks(['mistaken', 'misjudger'], (each) => each.credit !== 'none')).toEqual([]);
  });

  // Luck cannot be ruled out, so these are rates over the whole bank.
  it.each([
    ['the rules against farming deny few honest answers', 'slip', (each) => each.credit !== 'full', 0.07],
    ['a guess seldom passes', 'guesser', (each) => each.credit === 'full', 0.02],
    ['farming earns next to nothing', 'farmer', (each) => each.verdict === 'follow-through', 0.004],
    ['a mistake is nearly always named', 'mistaken', (each) => each.named !== each.note, 0.05],
  ])('%s', (_, student, test, most) => {
    const theirs = everyone.filter((each) => each.student === student);
    expect(theirs.length).toBeGreaterThan(400);
    expect(theirs.filter(test).length / theirs.length).toBeLessThan(most);
  });
});
