import { describe, expect, it } from 'vitest';
import { issuedClass } from '../support/memory-class.js';

const HEADER = 'student,label,marks,note\n';
const form = (written, number = '0.667') => ({ 'form.csv': `student,1a,1b\na,${number},${written}\n` });
const rowIn = (review, marks) => `${/^a,1b,.*/m.exec(review)[0].replace('a,1b,', `a,1b,${marks}`)}\n`;

describe('a mark for a written answer', () => {
  it('lapses when the text changes, until it is given again', async () => {
    const { grade, write, read } = await issuedClass();
    await grade(form('Because'));
    write('overrides.csv', `${HEADER}a,1b,2,\n`);
    expect((await grade(form(' BECAUSE'))).totals).toEqual({ a: 3 });
    for (const files of [form('Something else'), {}]) {
      const { totals, said } = await grade(files);
      expect(totals).toEqual({ a: 1 });
      expect(said).toContain('the mark of 2 for 1b was not given for the answer as it now stands');
      expect(read('results/review.csv')).toMatch(/^a,1b,,,.*Something else/m);
    }
    write('overrides.csv', read('overrides.csv') + rowIn(read('results/review.csv'), 2));
    expect((await grade()).totals).toEqual({ a: 3 });
  });

  it('is for the text that was up for review, though a new one arrives in the same run', async () => {
    const { grade, write } = await issuedClass();
    await grade(form('Because'));
    write('overrides.csv', `${HEADER}a,1,full,\n`);
    expect((await grade(form('Something else'))).totals).toEqual({ a: 1 });
    expect((await grade(form('Because'))).totals).toEqual({ a: 4 });
  });

  it('is for the text in its pasted row, however old, until it is confirmed', async () => {
    const { grade, write, read } = await issuedClass();
    await grade(form('Because'));
    const review = read('results/review.csv');
    await grade(form('Something else'));
    write('overrides.csv', HEADER + rowIn(review, 2));
    expect((await grade()).totals).toEqual({ a: 1 });
    write('overrides.csv', HEADER + rowIn(review, 1.5));
    expect((await grade()).totals).toEqual({ a: 1 });
    expect((await grade({}, { accept: ['stale-mark'] })).totals).toEqual({ a: 2.5 });
  });

  it('holds a student who has no responses, until that is accepted', async () => {
    const { grade, write } = await issuedClass();
    await grade(form('Because'));
    write('overrides.csv', `${HEADER}a,1b,2,\nc,1b,3,On paper\n`);
    expect(await grade()).toMatchObject({
      totals: { a: 3, c: 3 },
      statuses: { c: 'held' },
      codes: ['no-responses'],
    });
    expect((await grade({}, { accept: ['no-responses'] })).gradebook).toEqual({ a: 3, c: 3 });
  });

  it('is not taken from the column of answers, but the instructor is told where it goes', async () => {
    const { grade, read } = await issuedClass();
    const { totals } = await grade(form('2.5'));
    expect(totals).toEqual({ a: 1 });
    expect(read('results/review.csv')).toContain('if it is a mark');
    await grade(form('120'));
    expect(read('results/review.csv')).not.toContain('if it is a mark');
  });
});

it('holds a script whose number has changed since it was marked', async () => {
  const { grade, write } = await issuedClass();
  await grade(form('', '0.6 or 0.7'));
  write('overrides.csv', `${HEADER}a,1a,0.5,\n`);
  expect(await grade(form('', '0.667'))).toMatchObject({
    totals: { a: 1 },
    codes: ['stale-mark'],
  });
});

describe('an override of the total', () => {
  it.each([
    ['a,total,-2,Late', 2],
    ['a,Total,-10%,Late', 3.6],
    ['a,total,-1,Late\n*,total,-25%,Copied', 2],
    ['a,total,-1,Late\na,total,-0.5,Untidy', 2.5],
    ['a,total,-1,Late\na,total,-1,Late', 3],
    ['a,total,-9,', 0],
    ['a,total,+9,', 4],
  ])('%j leaves %d of 4', async (rows, total) => {
    const { grade, write, read } = await issuedClass();
    write('overrides.csv', `${HEADER}a,1b,3,\n${rows}\n`);
    expect((await grade(form('Because'))).totals).toEqual({ a: total });
    expect(read('results/moodle.csv')).toContain(`\na,${total}\n`);
    expect(read('results/marks.csv')).toContain(`,${total},4,${25 * Number(total)},0,settled\n`);
  });

  it('with no sign holds the script', async () => {
    const { grade, write } = await issuedClass();
    write('overrides.csv', `${HEADER}a,1b,3,\na,total,2,\n`);
    expect(await grade(form('Because'))).toMatchObject({ totals: { a: 4 }, statuses: { a: 'held' } });
  });

  it('is shown to the student with its note, as text', async () => {
    const { grade, write, read } = await issuedClass();
    write('overrides.csv', `${HEADER}a,1b,3,\na,total,-10%,<b>Late</b>\nb,total,-1,\n`);
    expect((await grade(form('Because'))).totals).toEqual({ a: 3.6 });
    const page = read('results/feedback/a.html').replace(/<[^>]*>/g, '');
    expect(page).toContain('3.6 / 4');
    expect(page).toContain('−10% of that, which is −0.4: &lt;b&gt;Late&lt;/b&gt;');
  });
});
