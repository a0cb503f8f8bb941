import { describe, expect, it } from 'vitest';
import { memo } from '../../src/core/memo.js';
import { bundledProblems } from '../support/bank.js';
import { examine } from '../support/students/examine.js';
import { CARRIERS, SOUND } from '../support/students/students.js';

const SHEETS = 2;
/** Each problem is sat when a test first needs it, so any test can run alone. */
const sittings = bundledProblems().map((problem) => ({
  id: problem.id,
  scripts: memo(() => [...examine(problem, SHEETS)]),
}));
const by = (students, scripts) => scripts.filter((script) => students.includes(script.student));
const answersBy = (students, scripts) => by(students, scripts).flatMap((script) => script.outcomes);

describe('simulated students', () => {
  it.each(sittings)('are marked fairly on $id', ({ scripts }) => {
    const wrongMarks = (students, isWrong) =>
      answersBy(students, scripts())
        .filter(isWrong)
        .map((each) => each.describe());

    expect(answersBy(['exact'], scripts())).not.toEqual([]);
    expect(wrongMarks(SOUND, (each) => each.verdict !== 'correct')).toEqual([]);
    // A named mistake has no marks but those that its author gave it.
    expect(wrongMarks(['mistaken'], (each) => each.verdict !== 'incorrect')).toEqual([]);
  });
});

// Luck cannot be ruled out, so these are rates.
describe('across the bank', { timeout: 300_000 }, () => {
  const everyScript = () => sittings.flatMap(({ scripts }) => scripts());
  const shareOf = (among, test) => among.filter(test).length / among.length;

  it.each([
    ['sound work from possible values is seldom denied', CARRIERS, (each) => each.credit !== 'full', 0.005],
    ['farming seldom earns full marks', ['farmer'], (each) => each.credit === 'full', 0.01],
    ['a guess seldom passes', ['guesser'], (each) => each.credit === 'full', 0.025],
    [
      'a choice against their own numbers seldom passes',
      ['misjudger'],
      (each) => each.credit !== 'none',
      0.02,
    ],
    ['work rounded early seldom earns nothing', ['early'], (each) => each.credit === 'none', 0.1],
    ['a mistake is nearly always named', ['mistaken'], (each) => each.named !== each.note, 0.05],
  ])('%s', (_, students, test, most) => {
    const theirs = answersBy(students, everyScript()).filter(
      (each) => students !== CARRIERS || !each.isImpossible,
    );
    expect(theirs.length).toBeGreaterThan(50);
    expect(shareOf(theirs, test)).toBeLessThanOrEqual(most);
  });

  it('every misconception is tried', () => {
    expect(CARRIERS.filter((student) => answersBy([student], everyScript()).length === 0)).toEqual([]);
  });

  it('few honest scripts are listed for review', () => {
    const honest = by([...SOUND, ...CARRIERS], everyScript());
    expect(shareOf(honest, (script) => script.isListed)).toBeLessThan(0.01);
  });
});
