import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { isSurelyEarlier } from '../../src/class/intake/responses/timestamp.js';
import { ROSTER } from '../../src/class/students/roster.js';
import { readCsv } from '../../src/class/intake/tables/read-csv.js';
import { A, gradeCsv, gradeYaml, MIXED, RATES } from '../support/class.js';

const BOTH = { sources: [RATES, MIXED] };
const givenBy = ({ results }, id) =>
  Object.fromEntries(results[id].answers.map(({ label, given }) => [label, given]));

describe("a row with a student's id and a stranger's email", () => {
  const [own, forged] = ['0429,a@example.edu,0.667,0.8', '0429,x@example.com,0.1,0.1'];

  it.each([[[own, forged]], [[forged, own]]])("never displaces the student's own", (rows) => {
    const { totals, warnings } = gradeCsv(['student,email,1a,1b', ...rows].join('\n'));
    expect(totals).toEqual({ '0429': 3 });
    expect(warnings).toEqual([expect.stringContaining('came from "x@example.com"')]);
  });

  it('is not marked, and holds them, if it is the only one', () => {
    const { totals, held, warnings } = gradeCsv('student,email,1a,1b\n0429,home@example.com,0.667,0.8');
    expect([totals, held]).toEqual([{}, ['0429']]);
    expect(warnings).toEqual([expect.stringContaining('came from "home@example.com"')]);
  });
});

describe("Moodle's responses", () => {
  it('keep a full cloze attempt over a later blank one', () => {
    const text =
      'Email address,Response 1\na@example.edu,part 1: 0.667; part 2: 0.8\na@example.edu,part 1: ; part 2: ';
    expect(gradeCsv(text).totals).toEqual({ '0429': 3 });
  });

  it.each([
    ['1a', '1b'],
    ['1(a)', '1(b)'],
    ['Q1.a', 'Q1.b'],
  ])('may have the question numbers %s and %s', (...numbers) => {
    const header = numbers.map((each) => `Question ${each},Response ${each},Right answer ${each}`);
    const { totals, warnings } = gradeCsv(
      `Email address,${header.join(',')}\na@example.edu,Precision?,0.667,1,Recall?,0.8,1\nb@example.edu,-,-,-,-,-,-`,
    );
    expect({ totals, warnings }).toEqual({ totals: { '0429': 3 }, warnings: [] });
  });
});

describe("Canvas's student analysis", () => {
  const analysis = (questions, ...rows) =>
    [
      `name,id,sis_id,section,section_id,section_sis_id,submitted,attempt,${questions},n correct,n incorrect,score`,
      ...rows.map(([who, time, answers]) => `${who},ML,3,,2026-11-02 ${time}:00 UTC,1,${answers},0,2,0.0`),
    ].join('\n');

  it('is read by the labels that begin its questions, and the latest attempt counts though it comes first', () => {
    const { totals, warnings } = gradeCsv(
      analysis(
        '812: 1(b) Recall,1,811: 1a,1.0',
        ['Student A,71,', '10:30', '0.8,0.0,0.667,0.0'],
        ['Student A,71,', '10:00', '0.1,0.0,0.1,0.0'],
        ['Student B,429,0430', '10:00', '0.75,0.0,0.1,0.0'],
      ),
    );
    expect(totals).toEqual({ '0429': 3, '0430': 2 });
    expect(warnings).toEqual([]);
  });

  it('has its blanks taken apart, with a comma typed in one', () => {
    const text = analysis('811: Question 1 [a] [b],2.0', [
      'Student A,71,',
      '10:00',
      '"0\\,667,80 / 100",0.0',
    ]);
    expect(givenBy(gradeCsv(text), '0429')).toEqual({ '1a': '0,667', '1b': '80 / 100' });
  });

  it('is taken in order, and held, if no question has a label', () => {
    const questions = '810: Your sheet id,0.0,811: What is the precision?,1.0,812: And the recall?,1.0';
    const { totals, warnings } = gradeCsv(
      analysis(questions, ['Student A,71,', '10:00', `${A},0,0.667,0,0.8,0`]),
    );
    expect(totals).toEqual({ '0429': 3 });
    expect(warnings).toEqual([expect.stringContaining("taken to be in the paper's order")]);
  });
});

describe('two stray quotation marks', () => {
  it.each([
    ['in one column', '0429,"0.667,0.8\n0430,0.6,0.75\ns31,0.5",0.667'],
    ['in two', '0429,"0.667,0.8\r\n0430,0.6,0.75\r\ns31,0.5,0.667"\r\n'],
    ['in a short row', '0429,"0.667\n0430,0.6,0.75\ns31,0.5"'],
  ])('%s lose no row between them', (_, rows) => {
    const { totals, warnings } = gradeCsv(`student,1a,1b\n${rows}`);
    expect(totals).toMatchObject({ '0430': 3, s31: expect.any(Number) });
    expect(warnings[0]).toMatch(/row 2: not marked: a quotation mark is not closed/);
  });

  it('are not seen in an answer of several lines, or in a matrix', () => {
    const word = fc.constantFrom('recall', 'cost,', 'is "high",', '0.8,', 'so', '\n', '\n\n');
    const prose = fc.array(word, { maxLength: 30 }).map((words) => `It ${words.join(' ')}.`);
    const answer = fc.oneof(prose, fc.constantFrom('150,50\n190,9610', '1,2,3\n4,5,6\n7,8,9'));
    const rows = fc.array(fc.tuple(answer, answer), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(rows, (answers) => {
        const cells = answers.map((each, index) => [`s${index}`, ...each]);
        const table = readCsv('r.csv', Papa.unparse([['student', '1a', '1b'], ...cells]), ROSTER);
        expect(table.rows.map((row) => row.cells)).toEqual(cells);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

it.each([
  ['02.11.2026 9.29', '02.11.2026 10.29'],
  ['02.11.2026 10.29.05', '02.11.2026 10.29.50'],
  ['30.10.2026 klo 23.00', '2.11.2026 klo 8.00'],
  ['03.11.2026 10:00', '02.12.2026 09:00'],
  ['2026-11-02 10.29', '2026-11-02 10.30'],
])('%s is before %s', (first, second) => {
  expect([isSurelyEarlier(first, second), isSurelyEarlier(second, first)]).toEqual([true, false]);
});

describe("a student's YAML file", () => {
  it.each(['Model #2 misses fewer', '#2 misses fewer'])(
    'keeps the whole of the written answer "%s"',
    (text) => {
      const graded = gradeYaml(
        `sheet: ${A} # mine\nanswers:\n  1a: 0.667 # rounded\n  2c: ${text}\n  # done\n`,
        BOTH,
      );
      expect(givenBy(graded, '0429')).toMatchObject({ '1a': '0.667', '2c': text });
    },
  );
});
