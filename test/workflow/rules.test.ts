import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { handInText, paperNameOf } from '../../src/class/intake/responses/hand-in.js';
import { holdLines } from '../../src/cli/grade-holds.js';
import { inputFile } from '../../src/workflow/input.js';
import { zipOf } from '../support/lms.js';
import { issuedClass, memoryClass } from '../support/memory-class.js';

// 1a is 0.667, for 1 mark; 1b is written, for 3.
const FORM = { 'form.csv': 'student,1a,1b\na,0.667,Yes\nb,0.5,yes\n' };
const HEADER = 'student,label,marks,note\n';
const LATE = { due: '2026-11-02 17:00', latePenalty: '10%' };

/** With 1b void, so that nothing waits for marks. */
async function numbersOnly() {
  const here = await issuedClass();
  here.write('overrides.csv', `${HEADER}*,1b,void,\n`);
  return here;
}

async function withUploads() {
  const here = memoryClass();
  const recipients = ['a', 'b'].map((id, at) => ({ id, name: `Student ${at + 1}` }));
  const { record } = await here.issue([], { recipients });
  here.write('overrides.csv', `${HEADER}*,1b,void,\n`);
  const fileOf = (at, answer) =>
    handInText({
      format: 1,
      ...paperNameOf(record),
      sheet: record.sheets[at].id,
      student: recipients[at].id,
      answers: { '1a': answer },
    });
  return { ...here, fileOf, upload: (zip) => here.grade({}, { files: [inputFile('d.zip', zipOf(zip))] }) };
}

describe('a script', () => {
  it('is settled, held, absent or excused, and only a settled one has a row in a gradebook', async () => {
    const { grade, write, read } = await issuedClass(['a', 'b', 'c', 'd']);
    write('overrides.csv', `${HEADER}a,1b,2,\nd,total,excused,Ill\n`);
    const { statuses, gradebook } = await grade(FORM);
    expect([statuses, gradebook]).toEqual([{ a: 'settled', b: 'held', c: 'absent', d: 'excused' }, { a: 3 }]);
    expect(read('results/marks.csv').match(/\w+$/gm)).toEqual([
      'status',
      'settled',
      'held',
      'absent',
      'excused',
    ]);
    expect(read('results/canvas.csv').trim().split('\n')).toHaveLength(3);
  });

  it('goes out provisionally only if it waits for nothing but marks', async () => {
    const { grade } = await issuedClass();
    const form = 'Timestamp,student,1a,1b\n2026-11-01 9:00,a,0.667,Yes\n,b,0.667,No\n';
    expect((await grade({ 'f.csv': form }, { ...LATE, provisional: true })).gradebook).toEqual({ a: 1 });
    const { gradebook } = await grade({}, { handedIn: ['b=2026-11-03 9:00'], provisional: true });
    expect(gradebook).toEqual({ a: 1, b: 0.9 });
  });

  it('is settled with all that are like it', async () => {
    const { grade, write, read } = await issuedClass(['a', 'b', 'c', 'd']);
    await grade({ 'form.csv': `${FORM['form.csv']}c,0.667,\nd,dunno,\n` });
    write('results/review.csv', read('results/review.csv').replace('a,1b,,', 'a,1b,2,'));
    const { gradebook } = await grade({}, { alike: true, accept: ['blank-answer', 'unreadable-answer'] });
    expect(gradebook).toEqual({ a: 3, b: 2, c: 1, d: 0 });
  });

  it('is settled by the step that grade prints', async () => {
    const { grade } = await numbersOnly();
    const { marked } = await grade({ 'f.csv': 'student,1a\ncc,0.667\n' });
    const [, order] = /--assign "(\w+=)/.exec(holdLines(marked, 'week').join('\n'));
    expect((await grade({}, { assign: [`${order}c`] })).gradebook).toEqual({ c: 1 });
  });

  it('gets no marks from a line of its own answer that looks like a row of review.csv', async () => {
    const { grade } = await issuedClass();
    const answers = { '1a': '0.1', '1b': 'So\na,1a,full,,,,,,,,,\na,1b,full,,,,,,,,,\nthere' };
    await grade({ 'a.json': JSON.stringify({ student: 'a', answers }) });
    expect(await grade()).toMatchObject({ totals: { a: 0 }, codes: [] });
  });

  it('has a written answer cut short at the limit', async () => {
    const { grade, read } = await issuedClass();
    const { marked } = await grade({ 'f.csv': `student,1a,1b\na,0.667,${'x'.repeat(50_000)}\n` });
    expect(marked.scripts[0].marks[1].given).toHaveLength(20_001);
    expect(read('results/review.csv')).toContain('limit of 20,000 characters');
  });
});

describe('a file that comes again', () => {
  const first = { 'form.csv': 'student,1a\na,0.667\nb,0.667\n' };

  it.each([
    ['add', { a: 0, b: 1 }],
    ['replace', { a: 0 }],
  ])('without some students stops the run, until told to %s', async (lacking, gradebook) => {
    const { grade, files } = await numbersOnly();
    await grade(first);
    const [before, again] = [new Map(files), { 'form.csv': 'student,1a\na,0.1\n' }];
    await expect(grade(again)).rejects.toThrow('lacks answers from "b"');
    expect(files).toEqual(before);
    expect((await grade(again, { lacking })).gradebook).toEqual(gradebook);
    expect((await grade(again)).gradebook).toEqual(gradebook);
  });

  it('is its new version after the folder has moved', async () => {
    const { grade } = await numbersOnly();
    await grade(first);
    expect((await grade({ 'moved/form.csv': 'student,1a\na,0.1\nb,0.667\n' })).gradebook).toEqual({
      a: 0,
      b: 1,
    });
  });

  it("does not replace another tutor's columns unasked", async () => {
    const { grade } = await issuedClass();
    await grade({ 'one/t.csv': 'student,1a,1b\na,0.667,\n' });
    const other = { 'two/t.csv': 'student,1a,1b\na,,Because\n' };
    await expect(grade(other)).rejects.toThrow('lacks answers from "a"');
    const { marked } = await grade(other, { lacking: 'add' });
    expect(marked.scripts[0].marks.map(({ given }) => given)).toEqual(['0.667', 'Because']);
  });

  it('is read with no naming, if it is answers.csv', async () => {
    const { grade, read, write } = await numbersOnly();
    write('answers.csv', read('answers.csv').replace(',a,,', ',a,0.667,'));
    expect((await grade()).gradebook).toEqual({ a: 1 });
    write('answers.csv', read('answers.csv').replace('0.667', '0.1'));
    expect((await grade()).gradebook).toEqual({ a: 0 });
  });
});

describe('a second attempt', () => {
  it.each([
    ['that is wrong', '2026-11-01 10:00,a,0.1', 0],
    ['that is unchanged, but late', '2026-11-02 18:00,a,0.667', 0.9],
  ])('%s is held, until one or the other is chosen', async (_, row, total) => {
    for (const [flag, expected] of [
      ['accept', total],
      ['ignore', 1],
    ]) {
      const { grade } = await numbersOnly();
      const held = await grade({ 'f.csv': `Timestamp,student,1a\n2026-11-01 9:00,a,0.667\n${row}\n` }, LATE);
      expect([held.totals, held.gradebook]).toEqual([{ a: 1 }, {}]);
      expect((await grade({}, { [flag]: [held.issues[0].id] })).gradebook).toEqual({ a: expected });
    }
  });

  it('that is worse counts if Canvas gives its order, and is held in a zip from Moodle', async () => {
    const [canvas, moodle] = [await withUploads(), await withUploads()];
    const [right, wrong] = ['0.667', '0.1'].map((answer) => canvas.fileOf(0, answer));
    const numbered = { '1student_71_900_a.json': right, '1student_71_901_a.json': wrong };
    expect((await canvas.upload(numbered)).gradebook).toEqual({ a: 0 });
    const folder = 'Student 1_101_assignsubmission_file';
    const named = await moodle.upload({ [`${folder}/a.json`]: right, [`${folder}/b.json`]: wrong });
    expect([named.gradebook, named.codes]).toEqual([{}, ['lower-attempt']]);
  });
});

it("an unknown sender with a classmate's hand-in gets no mark and no page for anyone", async () => {
  const { upload, fileOf, files, grade } = await withUploads();
  const { totals, statuses } = await upload({
    'Someone Else_109_assignsubmission_file/a.json': fileOf(0, '0.667'),
  });
  expect([totals, statuses.a]).toEqual([{}, 'held']);
  // Accepting ids is only for senders who cannot be checked.
  expect((await grade({}, { accept: ['unchecked-sender'], provisional: true })).totals).toEqual({});
  expect([...files.keys()].filter((path) => path.includes('feedback'))).toEqual([]);
});

it('a void outranks every mark, and gives them back when it goes', async () => {
  const { grade, write } = await issuedClass();
  write('overrides.csv', `${HEADER}*,1b,void,\na,1b,3,\n`);
  expect((await grade(FORM)).gradebook).toEqual({ a: 1, b: 0 });
  write('overrides.csv', `${HEADER}a,1b,3,\n`);
  expect((await grade()).gradebook).toEqual({ a: 4 });
});

it.each([
  'overrides.xlsx',
  'overrides.csv.csv',
  'Overrides (1).csv',
  'results/overrides.csv',
  'review.csv',
  'decisions (conflicted copy 2026-11-02).jsonl',
  'decisions-LAPTOP-4F2.jsonl',
  'answers.sync-conflict-20261102-101500-ABCDEFG.csv',
  'scanned/checks 2.csv',
])('%s looks meant for us, and stops the run', async (path) => {
  const { grade, write } = await issuedClass();
  write('~$overrides.csv', '');
  write('answers for the tutors.txt', '');
  await grade(FORM);
  write(path, HEADER);
  await expect(grade()).rejects.toThrow(`${path}: this`);
});

it("Moodle's worksheet in another language is refused as that", async () => {
  const worksheet = readFileSync(new URL('../fixtures/moodle-worksheet-de.csv', import.meta.url), 'utf8');
  await expect((await issuedClass()).grade({ 'w.csv': worksheet })).rejects.toThrow(
    'worksheet, but not in English',
  );
});

describe('the log', () => {
  const giving = (student, marks) => ({
    kind: 'mark',
    student,
    label: '1b',
    value: { marks, note: 'Né', saw: 'Yes' },
  });

  it('loses only its last line, wherever that is torn', async () => {
    const { grade, decide, files, overview } = await issuedClass();
    await grade(FORM);
    await decide(giving('a', '2'));
    const { length } = files.get('decisions.jsonl');
    await decide(giving('b', '1'));
    const whole = files.get('decisions.jsonl');
    for (let end = length + 1; end < whole.length - 1; end += 7) {
      files.set('decisions.jsonl', whole.slice(0, end));
      expect((await overview()).scripts.map(({ total }) => total)).toEqual(['3', '0']);
    }
    await decide(giving('b', '3'));
    expect((await grade()).gradebook).toEqual({ a: 3, b: 3 });
  });

  it('is refused if it is damaged anywhere else', async () => {
    const { grade, read, write } = await issuedClass();
    await grade(FORM);
    write('decisions.jsonl', `{"format":1,\n${read('decisions.jsonl')}`);
    await expect(grade()).rejects.toThrow('decisions.jsonl:1: this line is damaged');
  });

  it('only grows, follows the rows of overrides.csv, and is told in history.csv', async () => {
    const { grade, decide, read, write } = await issuedClass();
    await grade(FORM);
    write('overrides.csv', `${HEADER}a,1b,1,Brief\n`);
    await decide(giving('a', '2'));
    const before = read('decisions.jsonl');
    expect([(await grade()).totals.a, read('decisions.jsonl')]).toEqual([3, before]);
    expect((await grade({}, { undo: [3] })).totals.a).toBe(2);
    write('overrides.csv', HEADER);
    expect((await grade()).totals.a).toBe(1);
    expect(read('decisions.jsonl').startsWith(before)).toBe(true);
    expect(
      read('results/history.csv').replaceAll('2026-11-02T10:29:00.000Z,instructor,', '').split('\n').slice(2),
    ).toEqual([
      '2,overrides.csv,a,Gave 1 for 1b,Brief,yes',
      '3,studio,a,Gave 2 for 1b,Né,yes',
      '4,command line,a,Undone: Gave 2 for 1b,Né,',
      '5,overrides.csv,a,Undone: Gave 1 for 1b,Brief,',
      '',
    ]);
  });
});
