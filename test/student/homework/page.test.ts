import { randomBytes } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { sheetFor } from '../../../src/student/homework/contents.js';
import { A, B, C } from '../../support/class.js';
import { contentsIn, homeworkRecord, pageOf } from '../../support/homework.js';

const RECORD = homeworkRecord();
const PAGE = pageOf(RECORD);
const CONTENTS = contentsIn(PAGE);

const withStudents = (change) => ({
  ...RECORD,
  sheets: RECORD.sheets.map((sheet, index) => ({
    ...sheet,
    student: { ...sheet.student, ...change(index) },
  })),
});

describe('the homework page', () => {
  it('shows nothing of any student or sheet until one is opened', () => {
    expect(Object.keys(CONTENTS)).toEqual(['paper', 'paperId', 'locked']);
    for (const secret of ['a-private-seed', 'Student A', 'example.edu', '"0429"', `"${A}"`, 'Precision?'])
      expect(PAGE).not.toContain(secret);
  });

  it('has none of the metrics or their mistakes in its script', () => {
    expect(PAGE.match(/harmonic|swapped|denominator of/i)?.[0]).toBeUndefined();
  });

  it('gives a student no key, formula, solution, code, seed or name', () => {
    const sheet = sheetFor(CONTENTS, '0429');
    // 80/120 and 80/100; the model answer; how the problem is written.
    expect(JSON.stringify(sheet)).not.toMatch(
      /0\.667|0\.8|Because|precision\(|correct|"(key|code|variant)"|p\d\/|private-seed|Student A/,
    );
    expect(
      sheet.questions.flatMap(({ parts }) => parts.flatMap((part) => [...part.hint, ...part.solution])),
    ).toEqual([]);
  });

  it('opens each sheet by its id or its email, in any case, and by nothing else', () => {
    const opened = (typed) => sheetFor(CONTENTS, typed)?.id;
    expect(['0429', 'A@example.edu', ' 0430 ', 'Ｓ31\u200B'].map(opened)).toEqual([A, A, B, C]);
    expect(['', '429', '04290', 'Student A', A, 'a@example', 'constructor'].filter(opened)).toEqual([]);
  });

  it('opens no sheet by an email that two students share', () => {
    const contents = contentsIn(pageOf(withStudents(() => ({ email: 'office@example.edu' }))));
    expect(sheetFor(contents, 'office@example.edu')).toBeUndefined();
    expect(sheetFor(contents, 's31').id).toBe(C);
  });

  it('is the same, byte for byte, whatever the students’ needs and the order of the roster', () => {
    const timed = { heading: { ...RECORD.heading, minutes: 60 } };
    const needs = { largePrint: true, extraTime: { percent: 25 }, due: '2026-11-09 17:00' };
    const { sheets } = withStudents((index) => (index === 1 ? { needs } : {}));
    expect(pageOf({ ...RECORD, ...timed, sheets: sheets.toReversed() }) === PAGE).toBe(true);
  });

  it('holds a picture once, however many sheets show it', () => {
    const data = randomBytes(30_000).toString('base64');
    const pictures = { 'a.png': { name: 'a1.png', type: 'image/png', width: 10, height: 10, data } };
    const [rates, mixed] = RECORD.problems;
    const source = rates.source.replace("'{{matrix m}}'", "'![A plot](a.png)'");
    const page = pageOf({ ...RECORD, problems: [{ ...rates, source, pictures }, mixed] });
    expect((page.length - PAGE.length) / data.length).toBeCloseTo(1, 1);
    for (const id of ['0429', 's31'])
      expect(sheetFor(contentsIn(page), id).questions[0].stem[0].file.data === data).toBe(true);
  });

  it('keeps markup in the title as text', () => {
    const title = '</script></title><img src=x> {{script}} $&';
    const page = pageOf({ ...RECORD, heading: { ...RECORD.heading, title } });
    expect(page).not.toContain('<img src=x>');
    expect(contentsIn(page).paper).toBe(title);
  });
});
