import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { paperNameOf } from '../../../src/class/intake/responses/hand-in.js';
import { sheetFor } from '../../../src/student/homework/contents.js';
import { handInFor } from '../../../src/student/homework/handing-in.js';
import { Work } from '../../../src/student/homework/work.js';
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

function shelfOf(entries = {}) {
  return {
    entries,
    getItem: (key) => entries[key] ?? null,
    setItem: (key, text) => void (entries[key] = text),
    removeItem: (key) => delete entries[key],
  };
}
const workOn = (shelf, paperId = 'week 1') => new Work({ student: '0429', id: A }, paperId, () => shelf);

describe('saved homework', () => {
  it('keeps what two tabs type, and keeps two weeks apart', () => {
    const shelf = shelfOf();
    const [one, other] = [workOn(shelf), workOn(shelf)];
    one.type('1a', '2/3');
    other.type('1b', '0.8');
    expect(workOn(shelf).answers).toEqual({ '1a': '2/3', '1b': '0.8' });
    expect(workOn(shelf, 'week 2').answers).toEqual({});
  });

  it.each(['{"format":1,"locked":"AAAA"}', '{"format":2}', '{"form'])('is left alone if it is %s', (text) => {
    const shelf = shelfOf();
    workOn(shelf).type('1a', '1');
    const [key] = Object.keys(shelf.entries);
    shelf.entries[key] = text;
    const work = workOn(shelf);
    work.type('1a', '2');
    work.type('1b', '3');
    expect(work).toMatchObject({ trouble: 'unreadable', answers: { '1a': '2', '1b': '3' } });
    expect(shelf.entries).toEqual({ [key]: text });
  });
});

describe('homework in format 1', () => {
  const stored = (name) =>
    readFileSync(new URL(`../../fixtures/format-1/homework/${name}`, import.meta.url), 'utf8');
  const name = paperNameOf(JSON.parse(stored('record.json')));
  const answers = { '1a': '2/3', '2b': 'B', '2c': 'Recall is higher.' };

  it.each(['hand-in.json', 'hand-in.txt'])('opens from %s', (file) => {
    expect(handInFor(name, stored(file))).toMatchObject({ student: '0429', sheet: A, answers });
  });

  it('opens from a browser’s storage', () => {
    expect(workOn(shelfOf(JSON.parse(stored('storage.json'))), name.paperId).answers).toEqual(answers);
  });
});
