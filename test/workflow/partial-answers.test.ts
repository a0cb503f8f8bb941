import { describe, expect, it } from 'vitest';
import { issuedClass } from '../support/memory-class.js';

// 1a is 80/120, for 1 mark, and 1b is written.
const NUMBERS = 'student,1a\na,0.667\nb,0.667\n';
const WORDS = 'student,1b\na,Because\nc,Since\n';

async function graded(files, options = {}) {
  const { grading, ...rest } = await (await issuedClass()).grade(files, options);
  const given = grading.scripts.map(({ student, marks }) => [student.id, marks.map((each) => each.given)]);
  return { ...rest, ...grading, given: Object.fromEntries(given) };
}

describe('tables', () => {
  it("are joined, so that none of a student's answers is lost", async () => {
    const { given, totals, warnings } = await graded({ 'one.csv': NUMBERS, 'two.csv': WORDS });
    expect(given).toEqual({ a: ['0.667', 'Because'], b: ['0.667', ''], c: ['', 'Since'] });
    expect([totals, warnings]).toEqual([{ a: 1, b: 1, c: 0 }, ['two.csv, row 3: no column holds 1a']]);
  });

  it('change only the cells that they fill in', async () => {
    const whole = 'student,1a,1b\na,2/3,\n';
    const { given } = await graded({ 'one.csv': NUMBERS, 'two.csv': WORDS, 'whole.csv': whole });
    expect(given.a).toEqual(['2/3', 'Because']);
  });

  it.each(['Timestamp,student,1b\n2026-11-01 10:00,a,Because\n', WORDS])(
    'make a script that is late if either is',
    async (words) => {
      const numbers = 'Timestamp,student,1a\n2026-11-02 18:00,a,0.667\n';
      const rules = { due: '2026-11-02 17:00', latePenalty: '10%' };
      expect((await graded({ 'one.csv': numbers, 'two.csv': words }, rules)).totals.a).toBe(0.9);
    },
  );

  it('are not joined if they name different sheets', async () => {
    const [, other] = (await graded({ 'one.csv': NUMBERS })).record.sheets;
    const { given } = await graded({
      'one.csv': NUMBERS,
      'two.csv': `student,sheet,1b\na,${other.id},Because\n`,
    });
    expect(given.a).toEqual(['0.667', '']);
  });
});

it("a student's own file is a whole attempt, so it is held if it lacks what the first earned", async () => {
  const { given, codes } = await graded({ 'one.csv': NUMBERS, 'two.yaml': 'student: a\n1b: Because\n' });
  expect([given.a, codes]).toEqual([['0.667', ''], ['lower-attempt']]);
});
