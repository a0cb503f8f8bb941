import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { labelIn } from '../../src/class/intake/responses/labels.js';
import { InputError } from '../../src/core/message/input-error.js';
import { A, B, C, gradeCsv, gradeYaml, MIXED, outlineFor, RATES, recordOf } from '../support/class.js';

const both = { sources: [RATES, MIXED] };

describe('a table of responses', () => {
  it.each([
    ['clean', `sheet,1a,1b\n${A},0.667,0.8\n${B},0.6,0.1\n`],
    ['with ids kept as text by a formula', 'student,1a,1b\n="0429",0.667,0.8\n"=""0430""",0.6,0.1\n'],
    ['by student', 'student,1a,1b\n0429,0.667,0.8\n0430,0.6,0.1\n'],
    [
      'with semicolons and decimal commas',
      `\uFEFFsheet;1a, precision;1b, recall\r\n${A};0,667;0,8\r\n${B};0,6;0,1\r\n`,
    ],
    [
      'with a title, empty rows and other case',
      `Week 1\n\nSHEET,1B,Notes,1A\n,,,\n${A.toLowerCase()},0.8,x,0.667\n\n${B},0.1,,0.6`,
    ],
    [
      'quoted, with mixed line endings',
      `"sheet","1a","1b"\r\n\r\n"${A}","0.667","0.8"\r"${B}","0.6","0.1"\r\n`,
    ],
    ['with a comma after every row', `sheet,1a,1b\n${A},0.667,0.8,\n${B},0.6,0.1,\n`],
    ['as two exports joined', `sheet\t1a\t1b\n${A}\t0.667\t0.8\nsheet\t1a\t1b\n${B}\t0.6\t0.1\n`],
    [
      'from Google Forms',
      `"Timestamp","Username","Total score","1(a) Precision","1(a) Precision [Score]","1(a) Precision [Feedback]","Q1b"
"2026/03/04 1:02:03 PM GMT","A@example.edu","0 / 3","0.667","0.00 / 1","","0.8"
"2026/03/04 1:05:03 PM GMT","b@example.edu","0 / 3","0.6","0.00 / 1","","0.1"`,
    ],
    [
      'from Microsoft Forms',
      `ID,Start time,Completion time,Email,Name,"What is your\nsheet id?","1a\nPrecision","Points - 1a\nPrecision",1b,Feedback - 1b
0430,3/4/26 9:00:00,3/4/26 9:10:00,anonymous,,${A},0.667,1,0.8,Good
2,3/4/26 9:00:00,3/4/26 9:12:00,anonymous,,${B},0.6,1,0.1,`,
    ],
    [
      'from a Moodle quiz',
      `"Last name","First name","Email address",State,"Question 1","Response 1","Right answer 1"
A,Student,a@example.edu,Finished,Text,"part 1: 0.667; part 2: 0.8","part 1: 1; part 2: 1"
B,Student,b@example.edu,Finished,Text,"part 1: 0.6; part 2: 0.1",x
C,Student,c@example.edu,-,-,-,-
"Overall average",,,,,,`,
    ],
  ])('gives the same marks %s', (_, text) => {
    const { totals, absent, warnings } = gradeCsv(text);
    expect({ totals, absent, warnings }).toEqual({
      totals: { '0429': 3, '0430': 1 },
      absent: ['s31'],
      warnings: [],
    });
  });

  it("finds a student by Canvas's own id, and never takes that for the roster's", () => {
    const { totals, warnings } = gradeCsv(
      'Student,ID,Section,1a,1b\n"A, Student",71,S,0.667,0.8\nX,0430,S,0.6,0.75',
    );
    expect(totals).toEqual({ '0429': 3 });
    expect(warnings).toEqual([expect.stringContaining('row 3: not marked')]);
  });

  it('says which columns it used, ignored and missed', () => {
    const { note, warnings } = gradeCsv(`Sheet ID,1a,1a working,Mood,3a\n${A},0.667,80/120,fine,1`);
    expect(note).toBe('r.csv: used "Sheet ID" as sheet, 1a; ignored "1a working", "Mood", "3a"');
    expect(warnings).toEqual([
      expect.stringContaining('ignored "3a"'),
      expect.stringContaining('no column holds 1b'),
    ]);
  });

  it('maps columns by heading or by number', () => {
    const text = 'Who,Value,Value\n0429,0.8,0.667';
    expect(gradeCsv(text, { columns: ['who=student', '#2=1b', '#3=1a'] }).totals).toEqual({ '0429': 3 });
    expect(() => gradeCsv(text, { columns: ['who=student', 'Value=1a'] })).toThrow(/#2 and #3/);
    expect(() => gradeCsv(text, { columns: ['Value=9z'] })).toThrow(/a label \(1a, 1b\)/);
    expect(() => gradeCsv('student,P,R\n0429,1,1')).toThrow(/no column is headed with a label.*rename them$/);
    expect(() => gradeCsv('Who,1a\n0429,1')).toThrow(/no column says whose/);
  });

  it('does not choose between two columns that give different answers', () => {
    const { verdicts } = gradeCsv(`sheet,1a,1a,1b\n${A},,0.667,0.8\n${B},0.6,0.7,0.75`);
    expect(verdicts).toEqual({ '0429': ['correct', 'correct'], '0430': ['unreadable', 'correct'] });
  });

  it.each([
    [`${A},0,667,0,8`, {}, /not marked: a decimal comma seems to have split 0,667/],
    [`${A},0,667,`, {}, /not marked: a decimal comma seems to have split 0,667/],
    [`${A},0,667`, { '0429': 0 }, /0,667 was marked as two answers/],
    [`${A},"0.667,0.8`, {}, /not marked: a quotation mark is not closed/],
  ])('reports the row %s, and marks the next', (row, marked, message) => {
    const { totals, warnings } = gradeCsv(`sheet,1a,1b\n${row}\n${B},"0,6",0.75\n`);
    expect(totals).toEqual({ ...marked, '0430': 3 });
    expect(warnings).toEqual([expect.stringMatching(message)]);
    expect(warnings[0]).toContain('r.csv, row 2');
  });

  it.each([
    '2-Mar',
    '03-Feb',
    'Mar-45',
    '02/03/2026',
    '2/3/2026',
    '2026-02-03',
    '02. Mar',
    '02.03.2026',
    '2/3/26',
    '12/15/26',
    '46083',
  ])('sends %s to review as a date', (typed) => {
    const [answer] = gradeCsv(`sheet,1a,1b\n${A},${typed},0.8`).results['0429'].answers;
    expect(answer).toMatchObject({
      given: typed,
      verdict: 'unreadable',
      feedback: expect.stringContaining('date'),
    });
  });

  it('takes a large count for a count, and not for a date', () => {
    const sources = ['title: T\nparts: [{ prompt: How many?, answer: 46083, as: count }]'];
    expect(gradeCsv(`sheet,1a\n${A},46083`, { sources }).totals).toEqual({ '0429': 1 });
  });

  it('leaves fractions alone', () => {
    expect(gradeCsv(`sheet,1a,1b\n${A},2/3,80/100`).totals).toEqual({ '0429': 3 });
  });

  it('shares a cloze cell among the answers only when there is one for each', () => {
    const cloze = (...parts) => `"${parts.map((part, index) => `part ${index + 1}: ${part}`).join('; ')}"`;
    const text = `Username,Response 1,Response 2
sa1,${cloze('', 0.8)},${cloze(15, 5, 10, 70, 'Recall')}
0430,${cloze(0.6)},${cloze(15, 5, 10, 70)}`;
    const { totals, verdicts } = gradeCsv(text, both);
    expect(totals).toEqual({ '0429': 5, '0430': 0 });
    expect(verdicts['0430']).toEqual([...Array(7).fill('unreadable'), 'unmarked']);
  });

  it.each(['"15, 5, 10, 70"', '15 5 10 70', '"15,5,10,70"', '"[[15, 5], [10, 70]]"'])(
    'reads %s as a table',
    (cell) => {
      expect(gradeCsv(`sheet,2a\n${A},${cell}`, both).totals).toEqual({ '0429': 2 });
    },
  );

  it('is refused if a quiz has more questions than the paper, until they are mapped', () => {
    const text = 'student,Response 1,Response 2\n0429,0.667,0.8';
    expect(() => gradeCsv(text)).toThrow(/no question for "Response 2"/);
    expect(gradeCsv(text, { columns: ['Response 1=1a', 'Response 2=1b'] }).totals).toEqual({ '0429': 3 });
  });

  it('is refused if it holds marks, or too many rows', () => {
    expect(() => gradeCsv('student,1a,1b,total,out of\n0429,1,2,3,3')).toThrow('a table of marks');
    expect(() => gradeCsv(`sheet,1a\n${'x\n'.repeat(500_001)}`)).toThrow('limit of 500,000 rows');
  });

  it('accounts for every row, whatever the rows hold', () => {
    const cell = fc.oneof(
      fc.constantFrom(A, B, C, '0429', '429', '', '0', '667', '0.8', '"'),
      fc.string({ maxLength: 4 }),
    );
    const row = fc
      .array(cell, { minLength: 1, maxLength: 5 })
      .map((cells) => `${cells.join(',').replaceAll('"', '')},1`);
    fc.assert(
      fc.property(fc.array(row, { maxLength: 8 }), (rows) => {
        const { scripts, issues } = gradeCsv(['sheet,student,1a,1b', ...rows].join('\n'));
        const places = new Set([...scripts, ...issues].map(({ place }) => place));
        // A row that repeats an earlier one, or that a later one of that student's replaces, has no place of its own.
        const isRepeated = (text) =>
          rows.filter(
            (other) =>
              [A, B, C, '429'].some((id) => text.includes(id) && other.includes(id)) ||
              other.split(',', 2).join() === text.split(',', 2).join(),
          ).length > 1;
        rows.forEach((text, index) => {
          if (text.split(',').length > 2 && !isRepeated(text))
            expect(places).toContain(`r.csv, row ${index + 2}`);
        });
      }),
      { seed: 1, numRuns: 80 },
    );
  });
});

describe('a heading', () => {
  const outline = outlineFor(recordOf(both));
  it.each([
    ['Q1a', '1a'],
    ['Question 1 (b): recall', '1b'],
    ['1. a) Precision', '1a'],
    ['1 b', '1b'],
    ['2(a)(3)', '2a.3'],
    ['2a_4 TN', '2a.4'],
    ['1a 95% interval', '1a'],
    ['Response 2', '2'],
    ['Part 1b', '1b'],
    ['Part 2', undefined],
    ['1b [2]', '1b'],
    ['1a (5071)', '1a'],
    ['2a [2]', '2a.2'],
    ['1. A filter is tested', undefined],
    ['2nd attempt', undefined],
    ['a', undefined],
  ])('%s is %s', (heading, label) => expect(labelIn(heading, outline)?.label).toBe(label));
});

describe("a student's own file", () => {
  it.each([
    `{sheet: ${A}, answers: {1a: 0.667, 1b: 4/5, 2a: [15, 5, 10, 70], 2b: [B]}}`,
    `{"student": "0429", "answers": {"1a": 0.667, "1b": 8e-1, "2a": [[15, 5], [10, 70]], "2b": "B", "2c": null}}`,
    `student: 0429\nanswers:\n  1: {a: "0,667", b: 80%}\n  2a.1: 15\n  2a.2: 5\n  2a.3: 10\n  2a.4: 70\n  2B: b\n`,
    `Sheet: ${A}\n1a: 0,667\n1b: 0.8\n2a: {1: 15, 2: 5, 3: 10, 4: 70}\n2b: Recall\n`,
    `{sheet:${A}, answers: {1a:0.667, 1b:0.8, 2a: [15, 5, 10, 70], 2b:B}}`,
    `\`\`\`yaml\rsheet:\u00A0${A}\ranswers:\r\t1: [0.667, 0.8]\r\t2a: 15 5 10 70\r\t2b: B\r\`\`\`\r`,
  ])('is read from %j', (text) => {
    expect(gradeYaml(text, both)).toMatchObject({ totals: { '0429': 6 }, warnings: [] });
  });

  it('keeps the digits as typed', () => {
    const { answers } = gradeYaml(`{"sheet": "${A}", "answers": {"1a": 0.670, "1b": 0.0000001}}`).results[
      '0429'
    ];
    expect(answers.map(({ given }) => given)).toEqual(['0.670', '0.0000001']);
  });

  it('is a script of zeros if it is handed in empty', () => {
    expect(gradeYaml(`{sheet: ${A}, answers: {}}`).totals).toEqual({ '0429': 0 });
  });

  it('does not lose an answer silently', () => {
    expect(gradeYaml(`{sheet: ${A}, answers: {1a: 0,667}}`).warnings).toEqual([
      expect.stringContaining('a comma'),
    ]);
    expect(gradeYaml(`{sheet: ${A}, answers: {1a: 1, 1z: 1, recall: 1}}`).warnings[0]).toContain(
      '"1z" and "recall"',
    );
    expect(gradeYaml(`{sheet: ${A}, answers: {1a: [0,667]}}`).verdicts['0429'][0]).toBe('unreadable');
    expect(() => gradeYaml(`sheet: ${A}\n1a: 1\n1a: 2`)).toThrow(/a.yaml:3:1: .*once/);
  });

  it('is read or refused, whatever it holds', () => {
    const piece = fc.constantFrom(
      ...`sheet: answers: 1a: ${A} { } [ ] , &x *x - ? 0.5 " !!set ---`.split(' '),
      '\n',
      '\n  ',
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
        try {
          gradeYaml(pieces.join(' '));
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
