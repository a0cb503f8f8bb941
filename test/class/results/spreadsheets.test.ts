import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { readSheet } from 'read-excel-file/node';
import { describe, expect, it } from 'vitest';
import { decided, graded, issued, overridden, resultsOf } from '../../support/graded-class.js';
import { problemOf } from '../../support/problems.js';

const SUMS = problemOf({ parts: [{ answer: '2' }, { answer: '5', marks: 3 }] });
const ESSAY = problemOf({ parts: [{ answer: '2' }, { type: 'written', marks: 3 }] });
const [RIGHT, HALF] = [
  { '1a': '2', '1b': '5' },
  { '1a': '2', '1b': '9' },
];

const rows = (csv) => Papa.parse(csv.trimEnd(), { delimiter: ',' }).data;
const results = (students, answers, title?) => resultsOf(graded(issued([SUMS], students, title), answers));

describe('marks.csv and marks.xlsx', () => {
  it('leave an absentee blank, with their sheet, and give a blank script 0', async () => {
    const set = issued([SUMS], [{ id: 's10', name: 'Ten' }, 's2', 's3']);
    const [ten, two, three] = set.record.sheets.map(({ id }) => id);
    const { files } = await resultsOf(graded(set, [HALF, undefined, {}]));
    expect(rows(files['marks.csv'])).toEqual([
      ['student', 'sheet', 'name', '1a', '1b', 'Q1', 'total', 'out of', 'percent', 'status'],
      ['s2', two, '', '', '', '', '', '', '', 'absent'],
      ['s3', three, '', '0', '0', '0', '0', '4', '0', 'settled'],
      ['s10', ten, 'Ten', '1', '0', '1', '1', '4', '25', 'settled'],
    ]);
  });

  it('leave a written answer blank, and count it, until it is marked', async () => {
    const marked = overridden(graded(issued([ESSAY], ['a', 'b']), [RIGHT, RIGHT]), 'b', '1b', '2.5');
    const { files } = await resultsOf(marked);
    expect(rows(files['marks.csv']).map((row) => row.slice(2))).toEqual([
      ['1a', '1b', 'Q1', 'total', 'out of', 'percent', 'unmarked', 'status'],
      ['1', '', '1', '1', '4', '25', '1', 'held'],
      ['1', '2.5', '3.5', '3.5', '4', '87.5', '0', 'settled'],
    ]);
    expect(files['moodle.csv']).toBe('ID number,Week 1\nb,3.5\n');
  });

  it('add thirds of a mark exactly', async () => {
    const cells = [{ answer: '1' }, { answer: '2' }, { answer: '3' }];
    const table = problemOf({ parts: [{ type: 'table', columns: ['x', 'y', 'z'], rows: [cells] }] });
    const { files } = await resultsOf(
      graded(issued([table], 1), [{ '1a.1': '1', '1a.2': '2', '1a.3': '3' }]),
    );
    expect(rows(files['marks.csv'])[1].slice(2)).toEqual([
      '0.3333',
      '0.3333',
      '0.3333',
      '1',
      '1',
      '1',
      '100',
      'settled',
    ]);
  });

  it('keep text as text and numbers as numbers, as do the gradebooks', async () => {
    const set = issued([SUMS], [{ id: '0429', name: '=1+1', email: '@x' }], '=Week');
    const penalised = decided(graded(set, [HALF]), {
      kind: 'adjust',
      student: '0429',
      id: 'late',
      value: { amount: '-0.25', note: '' },
    });
    const { files } = await resultsOf(penalised);
    const sheet = set.record.sheets[0].id;
    expect(rows(files['marks.csv'])[1]).toEqual([
      '0429',
      sheet,
      "'=1+1",
      "'@x",
      '1',
      '0',
      '1',
      '-0.25',
      '0.75',
      '4',
      '18.75',
      'settled',
    ]);
    expect((await readSheet(files['marks.xlsx']))[1]).toEqual([
      '0429',
      sheet,
      '=1+1',
      '@x',
      1,
      0,
      1,
      -0.25,
      0.75,
      4,
      18.75,
      'settled',
    ]);
    expect(strFromU8(unzipSync(files['marks.xlsx'])['xl/worksheets/sheet1.xml'])).not.toMatch(/<f[ >]/);
    for (const name of ['moodle.csv', 'canvas.csv']) {
      const cells = rows(files[name]).flat();
      expect(cells).toEqual(expect.arrayContaining(['0429', '0.75', "'=Week"]));
      expect(cells.filter((cell) => /^[=@]/.test(cell))).toEqual([]);
    }
  });
});

describe('moodle.csv', () => {
  const student = (n, details) => ({
    id: details?.['ID number'] ?? `${n}@example.org`,
    email: `${n}@example.org`,
    details,
  });

  it('has no row for an absentee', async () => {
    const { files, warnings } = await results(
      [student('a', { 'ID number': '01' }), student('b', { 'ID number': '02' })],
      [HALF],
    );
    expect(files['moodle.csv']).toBe('ID number,Email address,Week 1\n01,a@example.org,1\n');
    expect(warnings).toEqual([]);
  });

  it('writes no identity column with a gap in it', async () => {
    const { files } = await results([student('a', { 'ID number': '01' }), student('b')], [HALF, RIGHT]);
    expect(files['moodle.csv']).toBe('Email address,Week 1\na@example.org,1\nb@example.org,4\n');
  });

  it('leaves out, and names, a student who lacks the identity that the rest have', async () => {
    const { files, warnings } = await results(['01', '02', student('c')], [HALF, RIGHT, RIGHT]);
    expect(files['moodle.csv']).toBe('ID number,Week 1\n01,1\n02,4\n');
    expect(warnings).toEqual([expect.stringContaining('moodle.csv leaves out "c@example.org"')]);
  });

  it('lists nobody by a sheet id, present or absent', async () => {
    const anonymous = graded(issued([SUMS], 2), [RIGHT, {}]);
    const { files, warnings } = await resultsOf(anonymous);
    expect(rows(files['moodle.csv'])).toHaveLength(1);
    expect(warnings).toEqual([expect.stringContaining('set the paper with a roster')]);
  });

  it('does not charge a student for an answer that is void for them alone', async () => {
    const { files, warnings } = await resultsOf(
      overridden(graded(issued([SUMS], ['a', 'b']), [HALF, HALF]), 'a', '1b', 'void'),
    );
    expect(files['moodle.csv']).toBe('ID number,Week 1\na,4\nb,1\n');
    expect(warnings).toEqual([expect.stringContaining('scale the total of "a" to be out of 4')]);
  });
});

describe('canvas.csv', () => {
  it("gives back the identities of Canvas's own export, in its order", async () => {
    const details = {
      'Canvas ID': '77',
      'Sortable name': 'One, Student',
      'SIS User ID': '0429',
      'SIS Login ID': 'one',
      Section: 'A',
    };
    const { files } = await results(
      [
        { id: '0429', details },
        { id: '780', details: { 'Canvas ID': '780' } },
      ],
      [HALF, RIGHT],
    );
    expect(rows(files['canvas.csv'])).toEqual([
      ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section', 'Week 1'],
      ['    Points Possible', '', '', '', '', '4'],
      ['One, Student', '77', '0429', 'one', 'A', '1'],
      ['780', '780', '', '', '', '4'],
    ]);
  });

  it("never offers another number as Canvas's id", async () => {
    const { files } = await results([{ id: '77', name: 'Student One', email: 'a@example.org' }], [RIGHT]);
    expect(rows(files['canvas.csv'])[2]).toEqual(['Student One', '', '77', 'a@example.org', '', '4']);
  });

  it('rewords a title that Canvas would drop, or take for an assignment id', async () => {
    const { files } = await results(['a'], [RIGHT], 'Final Grade test (2025)');
    expect(rows(files['canvas.csv'])[0].at(-1)).toBe('Final-Grade test [2025]');
  });

  it('lowers the points possible when a part is void for everyone', async () => {
    const { files, warnings } = await resultsOf(
      overridden(graded(issued([SUMS], ['a']), [HALF]), '*', '1b', 'void'),
    );
    expect(rows(files['canvas.csv']).map((row) => row.at(-1))).toEqual(['Week 1', '1', '1']);
    expect(warnings).toEqual([]);
  });
});
