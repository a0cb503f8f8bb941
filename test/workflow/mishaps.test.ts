import { describe, expect, it } from 'vitest';
import writeXlsxFile from 'write-excel-file/universal';
import { inputFile } from '../../src/workflow/input.js';
import { issuedClass } from '../support/memory-class.js';

// 1a is 0.667, for 1 mark.
const FORM = { 'form.csv': 'student,1a\na,0.667\nb,0.667\nc,0.5\n' };

async function numbersOnly() {
  const here = await issuedClass();
  here.write('overrides.csv', 'student,label,marks,note\n*,1b,void,\n');
  return here;
}

async function workbook(...sheets) {
  const blob = await writeXlsxFile(sheets.map((data, at) => ({ sheet: `Sheet ${at + 1}`, data }))).toBlob();
  return { files: [inputFile('form.xlsx', new Uint8Array(await blob.arrayBuffer()))] };
}

describe('a file with the name of an earlier one', () => {
  it.each([
    ['add', { c: 0 }],
    ['replace', { a: 0, b: 0, c: 0 }],
  ])(
    "may be another week's if most answers differ, and lowers nothing unasked: %s",
    async (lacking, gradebook) => {
      const { grade } = await numbersOnly();
      await grade(FORM);
      const other = { 'form.csv': 'student,1a\na,0.21\nb,0.22\nc,0.23\n' };
      await expect(grade(other)).rejects.toThrow("may be another paper's");
      expect((await grade(other, { lacking })).gradebook).toEqual(gradebook);
    },
  );

  it('is a correction, however much differs, if it has the sheet ids', async () => {
    const { grade, read, write } = await numbersOnly();
    write('answers.csv', read('answers.csv').replace(/,([abc]),,/g, ',$1,0.667,'));
    await grade();
    write('answers.csv', read('answers.csv').replaceAll('0.667', '0.1'));
    expect((await grade()).gradebook).toEqual({ a: 0, b: 0, c: 0 });
  });

  it('has a second attempt where a row has a later time', async () => {
    const { grade } = await numbersOnly();
    await grade({ 'f.csv': 'Timestamp,student,1a\n2026-11-01 9:00,a,0.667\n' });
    const edited = { 'f.csv': 'Timestamp,student,1a\n2026-11-08 9:00,a,0.1\n' };
    await expect(grade(edited)).rejects.toThrow('lacks answers from "a"');
    expect(await grade(edited, { lacking: 'add' })).toMatchObject({
      totals: { a: 1 },
      codes: ['lower-attempt'],
    });
  });
});

it('answers.csv is read again when it is put back as it once was', async () => {
  const { grade, write } = await numbersOnly();
  write('answers.csv', FORM['form.csv']);
  await grade();
  write('answers.csv', 'student,1a\na,0.1\n');
  await grade({}, { lacking: 'add' });
  write('answers.csv', FORM['form.csv']);
  expect((await grade()).gradebook).toEqual({ a: 1, b: 1, c: 0 });
});

it('answers.csv stays withdrawn only until it is edited', async () => {
  const { grade, write, files } = await numbersOnly();
  write('answers.csv', FORM['form.csv']);
  await grade();
  files.delete('received/answers.csv');
  expect([(await grade()).gradebook, (await grade()).gradebook]).toEqual([{}, {}]);
  write('answers.csv', 'student,1a\na,0.667\n');
  expect((await grade()).gradebook).toEqual({ a: 1 });
});

it.each(['grade', 'studio'])('a file whose line of the log is torn still counts, in %s', async (face) => {
  const { grade, decide, read, write } = await numbersOnly();
  await grade(FORM);
  write('decisions.jsonl', read('decisions.jsonl').slice(0, 60));
  await (face === 'grade' ? grade() : decide({ kind: 'excuse', student: 'c', value: null }));
  expect((await grade()).gradebook).toEqual({ a: 1, b: 1, c: 0 });
  expect((await grade({ 'form.csv': FORM['form.csv'].replace('0.667', '0.1') })).gradebook.a).toBe(0);
});

it('someone who has left is named if they have work', async () => {
  const { grade, issue } = await numbersOnly();
  await issue([], { recipients: ['a', 'b', 'c'].map((id) => ({ id, hasLeft: id !== 'a' })) });
  const { said, gradebook } = await grade({ 'form.csv': 'student,1a\na,0.667\nb,0.667\n' });
  expect(said).toContain('though they have work here: "b";');
  expect(gradebook).toEqual({ a: 1 });
});

it('the studio is told which excuses a decision can take back', async () => {
  const { grade, issue, decide, overview, write } = await issuedClass(['a', 'b', 'c', 'd']);
  await issue([], { recipients: [{ id: 'a', hasLeft: true }] });
  write('overrides.csv', 'student,label,marks\nc,1,void\n');
  await grade({ 'form.csv': 'student,1a\na,0.667\nb,0.667\nc,0.667\nd,0.667\n' });
  await decide(...['a', 'b'].map((student) => ({ kind: 'excuse', student, value: { note: '' } })));
  expect((await overview()).entries.map(({ excuse }) => excuse)).toEqual([
    'left',
    'decided',
    'void',
    undefined,
  ]);
});

describe('a workbook', () => {
  it('has a time where it shows midnight, and a whole day where it shows a date', async () => {
    const { grade } = await numbersOnly();
    const on = (format) => ({ value: new Date(Date.UTC(2026, 10, 2)), format });
    const form = await workbook([
      ['Timestamp', 'student', '1a'],
      [on('yyyy-mm-dd hh:mm'), 'a', '0.667'],
      [on('yyyy-mm-dd'), 'b', '0.667'],
    ]);
    const { gradebook, codes } = await grade({}, { ...form, due: '2026-11-02 17:00', latePenalty: '10%' });
    expect([gradebook, codes]).toEqual([{ a: 1 }, ['no-time']]);
  });

  it('holds its students if a second worksheet could be the one that was meant', async () => {
    const { grade } = await numbersOnly();
    const tables = ['0.1', '0.667'].map((answer) => [
      ['student', '1a'],
      ['a', answer],
    ]);
    const { gradebook, codes } = await grade({}, await workbook(...tables));
    expect([gradebook, codes]).toEqual([{}, ['suspect']]);
  });
});
