import { describe, expect, it } from 'vitest';
import { handInText, paperNameOf } from '../../src/class/intake/responses/hand-in.js';
import { inputFile } from '../../src/workflow/input.js';
import { worksheetOf, zipOf } from '../support/lms.js';
import { issuedClass, memoryClass } from '../support/memory-class.js';

// 1a is 0.667, for 1 mark. With 1b void, nothing waits for marks.
const VOID = 'student,label,marks\n*,1b,void\n';

async function numbersOnly(ids?) {
  const here = await issuedClass(ids);
  here.write('overrides.csv', VOID);
  return here;
}

describe('the time that a person gave for a script', () => {
  const said = { due: '2026-11-02 17:00', latePenalty: '10%', handedIn: ['a=2026-11-02 16:00'] };
  const first = { 'f.csv': 'Timestamp,student,1a\n2026-11-03 9:00,a,0.1\n' };

  it('does not cover an attempt that comes afterwards', async () => {
    const { grade } = await numbersOnly();
    await grade(first, said);
    const later = await grade({ 'g.csv': 'Timestamp,student,1a\n2026-11-05 9:00,a,0.667\n' });
    expect([later.gradebook, later.codes]).toEqual([{}, ['no-time']]);
    expect((await grade({}, { handedIn: ['a=2026-11-05 9:00'] })).gradebook).toEqual({ a: 0.7 });
  });

  it('holds for a row that could not be read, and was typed in', async () => {
    const { grade, decide } = await numbersOnly();
    const { issues, marked } = await grade({ 'f.csv': 'Timestamp,student,1a\n2026-11-03 9:00,a,0,667\n' });
    const [id, sheet] = [issues[0].submission, marked.record.sheets[0].id];
    await decide(
      { kind: 'owner', id, about: '', students: [], value: { student: 'a', sheet, isTyped: true } },
      { kind: 'answer', student: 'a', label: '1a', value: { text: '0.667', sheet, saw: '' } },
    );
    expect((await grade({}, said)).gradebook).toEqual({ a: 1 });
  });

  it('outlasts a correction that has no time', async () => {
    const { grade } = await numbersOnly();
    await grade(first, said);
    expect((await grade({ 'g.csv': 'student,1a\na,0.667\n' })).gradebook).toEqual({ a: 1 });
  });
});

describe('a new version of a file', () => {
  it('has a column that was mapped by number found by its heading', async () => {
    const { grade } = await numbersOnly();
    await grade({ 'f.csv': 'student,Precision\na,0.667\n' }, { column: ['#2=1a'] });
    const wider = { 'f.csv': 'student,Minutes taken,Precision\na,12,0.667\nb,9,0.667\n' };
    expect((await grade(wider)).gradebook).toEqual({ a: 1, b: 1 });
  });

  it.each([
    ['beside others', 'ann,0.667\n', { ann: 1, ben: 1, cat: 1 }],
    ['alone', '', { ben: 1, cat: 1 }],
  ])('does not drop a row whose owner is in doubt, %s', async (_, others, gradebook) => {
    const { grade } = await numbersOnly(['ann', 'ben', 'cat']);
    await grade({ 'f.csv': `student,1a\n${others}catt,2/3\n` });
    const next = { 'f.csv': 'student,1a\nben,0.667\n' };
    await expect(grade(next)).rejects.toThrow('"cat"');
    const { issues } = await grade(next, { lacking: 'add' });
    expect((await grade({}, { assign: [`${issues[0].id}=cat`] })).gradebook).toEqual(gradebook);
  });

  it("is not another week's download, though Canvas gives both one name", async () => {
    const { issue, write, grade } = memoryClass();
    const { record } = await issue([], { recipients: [{ id: 'a', details: { 'Canvas ID': '71' } }] });
    write('overrides.csv', VOID);
    const own = { format: 1, sheet: record.sheets[0].id, student: 'a', answers: { '1a': '0.667' } };
    const download = (paper) => {
      const zip = zipOf({ 'student_71_900_a.json': handInText({ ...own, ...paper }) });
      return grade({}, { files: [inputFile('submissions.zip', zip)] });
    };
    await download(paperNameOf(record));
    await expect(download({ paper: 'Week 2', paperId: 'other' })).rejects.toThrow('lacks answers from "a"');
    expect((await grade()).gradebook).toEqual({ a: 1 });
  });

  it.each(['catt', 'nobody at all'])('may correct the id %s with no question', async (typed) => {
    const { grade } = await numbersOnly(['ann', 'cat']);
    await grade({ 'f.csv': `student,1a\n${typed},0.667\n` });
    expect((await grade({ 'f.csv': 'student,1a\ncat,0.667\n' })).gradebook).toEqual({ cat: 1 });
  });
});

it.each([
  ['the one with their email', 'a@example.org', ['Participant 102']],
  ['neither, if the roster cannot tell them apart', undefined, []],
])('of two namesakes in a worksheet, the grade goes to %s', async (_, email, rows) => {
  const { issue, write, grade, read } = memoryClass();
  await issue([], { recipients: [{ id: 'a', name: 'Student 1', email }] });
  write('overrides.csv', VOID);
  await grade({ 'paper.csv': 'student,1a\na,0.667\n' });
  const worksheet = worksheetOf(
    [101, 'Student 1', 'other@example.org', '-', 'No submission'],
    [102, 'Student 1', 'a@example.org', '-', 'No submission'],
  );
  await grade({}, { files: [inputFile('w.csv', Buffer.from(worksheet))] });
  expect(read('results/worksheet.csv').match(/Participant \d+/g) ?? []).toEqual(rows);
});
