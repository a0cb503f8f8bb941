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

describe('tables with no answer in common', () => {
  it("are joined, so that none of a student's answers is lost", async () => {
    const { given, totals, queries } = await graded({ 'one.csv': NUMBERS, 'two.csv': WORDS });
    expect(given).toEqual({ a: ['0.667', 'Because'], b: ['0.667', ''], c: ['', 'Since'] });
    expect([totals, queries]).toEqual([{ a: 1, b: 1, c: 0 }, []]);
  });

  it('each have a last attempt of their own', async () => {
    const again = 'student,1a\na,0.8\n';
    const { given, said } = await graded({ 'one.csv': NUMBERS, 'two.csv': WORDS, 'again.csv': again });
    expect(given.a).toEqual(['0.8', 'Because']);
    expect(said).toMatch(/one.csv, row 2: not marked: .* again.csv, row 2 counts as the last to be read$/m);
  });

  it('both give way to a later row that is for the whole paper', async () => {
    const whole = 'student,1a,1b\na,0.8,\n';
    const { given, queries } = await graded({ 'one.csv': NUMBERS, 'two.csv': WORDS, 'whole.csv': whole });
    expect(given.a).toEqual(['0.8', '']);
    expect(queries.map(({ place }) => place)).toEqual(['one.csv, row 2', 'two.csv, row 2']);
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

it.each([
  ['two.csv', 'student,1a,1b\na,,Because\n'],
  ['two.yaml', 'student: a\n1b: Because\n'],
])('%s could be a second attempt, so it counts alone, and what is lost is named', async (name, text) => {
  const { given, said } = await graded({ 'one.csv': NUMBERS, [name]: text });
  expect(given.a).toEqual(['', 'Because']);
  expect(said).toMatch(/one.csv, row 2: not marked: .*; so 1a, answered only in this one, will earn nothing/);
});
