import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadBank } from '../../src/api/bank.js';
import { generate } from '../../src/api/sheets.js';
import { enrol } from '../../src/class/students/enrol.js';
import { parseRecord } from '../../src/paper/sheets/record.js';
import { sheetFor } from '../../src/student/homework/contents.js';
import { inputFile } from '../../src/workflow/input.js';
import { readRoster } from '../../src/workflow/table-file.js';
import { contentsIn } from '../support/homework.js';
import { memoryClass } from '../support/memory-class.js';

const roster = (text, ...rest) => readRoster(inputFile('r.csv', new TextEncoder().encode(text)), ...rest);
const issue = async (here, text, options = {}) =>
  here.issue([], { recipients: (await roster(text)).students, exam: false, seed: undefined, ...options });
const ids = ({ students }) => students.map(({ id }) => id);
const stored = (name) => readFileSync(new URL(`../fixtures/format-3/${name}`, import.meta.url), 'utf8');

const BRIGHTSPACE = `OrgDefinedId,Username,Last Name,First Name,Email,Role,End-of-Line Indicator
#0140001,#one,One,Student,one@example.edu,Student,#
#0140002,#two,Two,Student,two@example.edu,Student,#
#0140009,#staff,Member,Staff,staff@example.edu,Instructor,#
`;

describe('a roster only adds and updates', () => {
  it('leaves each student as the last cell that said anything left them', async () => {
    const row = fc.record({
      name: fc.constantFrom('', 'Student A', 'Student B'),
      print: fc.constantFrom('', 'yes', 'no'),
      time: fc.constantFrom('', '10 min', '20 min', 'no'),
      left: fc.constantFrom('', 'yes', 'no'),
    });
    const lists = fc.array(fc.dictionary(fc.constantFrom('a', 'b', 'c'), row, { minKeys: 1 }), {
      maxLength: 5,
    });
    const property = fc.asyncProperty(lists, async (rosters) => {
      let sheets = ['a', 'b', 'c'].map((id) => ({ id, student: { id }, questions: [] }));
      for (const rows of rosters) {
        const lines = Object.entries(rows).map(([id, r]) => [id, r.name, r.print, r.time, r.left].join());
        const read = await roster(['student,name,large print,extra time,left', ...lines].join('\n'));
        const { students, issued } = enrol(read.students, sheets);
        sheets = issued.map((each) => ({
          ...each,
          student: students.find(({ id }) => id === each.id) ?? each.student,
        }));
      }
      for (const { id, student, hasLeft } of sheets) {
        const last = (key) => rosters.map((rows) => rows[id]?.[key]).findLast(Boolean);
        expect([student.name, student.needs?.largePrint, student.needs?.extraTime?.minutes, hasLeft]).toEqual(
          [
            last('name'),
            last('print') === 'yes' || undefined,
            parseInt(last('time')) || undefined,
            last('left') === 'yes' || undefined,
          ],
        );
      }
    });
    await fc.assert(property, { seed: 7, numRuns: 60 });
  });

  it('keeps all that a plainer export lacks', async () => {
    const here = memoryClass();
    const full =
      'student,name,email,Username,large print,due\ns1,Student 1,a@example.edu,u1,yes,2026-11-09\n';
    const [first] = (await issue(here, full)).record.sheets;
    expect((await issue(here, 'student\ns1\ns2\n')).record.sheets[0]).toEqual(first);
    expect(first.student).toMatchObject({
      name: 'Student 1',
      needs: { largePrint: true, due: '2026-11-09' },
    });
  });

  it('remembers columns by heading, wherever they stand in the next roster', async () => {
    const { mappings } = await roster('Kennung;Wer\nk1;Student 1\n', ['#1=student', '#2=name']);
    expect((await roster('Wer;Kennung\nStudent 2;k2\n', [], mappings)).students).toEqual([
      { id: 'k2', name: 'Student 2' },
    ]);
    expect(ids(await roster('student\nk3\n', [], mappings))).toEqual(['k3']);
    expect(ids(await roster('Kennung;Nr\nk4;n4\n', ['Nr=student'], mappings))).toEqual(['n4']);
  });
});

describe('staff', () => {
  it.each([
    'Teacher',
    'Non-editing teacher',
    'editingteacher',
    'TA',
    'TaEnrollment',
    'Observer',
    'Course Builder',
    'Teaching Assistant',
    'Grader',
  ])('get no sheet, and are named: %s', async (role) => {
    const read = await roster(`student,Roles\ns1,Student\nt1,${role}\n`);
    expect([ids(read), read.warnings]).toEqual([['s1'], [expect.stringContaining('"t1"')]]);
  });

  it.each(['', 'Learner', 'Auditor', '"Student, Teacher"', 'StudentEnrollment'])(
    'are not those whose role is %j',
    async (role) => {
      expect(ids(await roster(`student,role\ns1,${role}\n`))).toEqual(['s1']);
    },
  );
});

describe("Brightspace's export", () => {
  it('gives two students, who open homework by id or username', async () => {
    const here = memoryClass();
    expect((await issue(here, BRIGHTSPACE, { homework: true })).added).toBe(2);
    const contents = contentsIn(here.read('homework.html'));
    expect(['0140001', 'one', 'TWO', 'staff'].map((typed) => sheetFor(contents, typed)?.student)).toEqual([
      '0140001',
      '0140001',
      '0140002',
      undefined,
    ]);
  });

  it('gives no second sheet to a student who was issued as #one', async () => {
    const issued = [{ id: 'K7QF', student: { id: '#one' }, questions: [] }];
    expect(ids(enrol((await roster(BRIGHTSPACE)).students, issued))).toEqual(['#one', '0140002']);
  });
});

describe('a folder', () => {
  const PAGE = { paper: 'letter', largePrint: true };
  const settingsOf = (here) => JSON.parse(here.read('sheet-settings.json'));

  it('remembers its formats, paper and type size until it is told otherwise', async () => {
    const here = memoryClass();
    await issue(here, 'student\na', { ...PAGE, formats: ['html', 'tex'] });
    await issue(here, 'student\nb', { formats: undefined });
    expect(here.read('sheets/b.tex')).toMatch(/fontsize=18pt.*letterpaper/s);
    await issue(here, 'student\nc', { formats: ['md'], largePrint: false });
    expect(settingsOf(here)).toMatchObject({
      formats: ['md', 'html', 'tex'],
      paper: 'letter',
      largePrint: false,
    });
  });

  it.each(['html', 'tex', 'docx', 'pdf'])(
    'with no settings is judged by its sheets in %s',
    async (format) => {
      for (const page of [PAGE, { paper: 'a4', largePrint: false }]) {
        const here = memoryClass();
        await issue(here, 'student,large print\na,yes\nb,', { ...page, formats: [format] });
        here.files.delete('sheet-settings.json');
        await issue(here, 'student\nb', { formats: undefined });
        expect(settingsOf(here)).toMatchObject({ ...page, formats: [format] });
      }
    },
  );

  it('with no settings keeps the formats that its sheets are in', async () => {
    const here = memoryClass();
    await issue(here, 'student\na', { formats: ['tex', 'md'] });
    here.files.delete('sheet-settings.json');
    here.write('sheets/notes.html', 'My own.');
    await issue(here, 'student\nb', { formats: undefined });
    expect(settingsOf(here).formats).toEqual(['md', 'tex']);
  });

  it('opens in format 3', async () => {
    const here = memoryClass();
    for (const name of ['record.json', 'sheet-settings.json']) here.write(name, stored(name));
    const { record } = await issue(here, 'student\nk2', { asIssued: true, formats: undefined });
    expect(record.assessed).toBe(true);
    expect(record.sheets[0]).toEqual(parseRecord(stored('record.json'), 'record.json').sheets[0]);
    expect(here.read('sheets/k2.tex')).toContain('letterpaper');
    expect(settingsOf(here).mappings).toEqual([{ heading: 'Kennung', use: 'student' }]);
  });

  it('marks answers that were typed into a third table', async () => {
    const here = memoryClass();
    for (const [id, table] of [
      ['a', 'answers.csv'],
      ['b', 'answers-added.csv'],
    ]) {
      await issue(here, `student\n${id}`);
      here.write(table, here.read(table).replaceAll(',', ';'));
    }
    await issue(here, 'student\nc');
    here.write('answers-added-2.csv', here.read('answers-added-2.csv').replace(',c,', ',c,0.667'));
    expect((await here.grade()).totals).toEqual({ c: 1 });
  });

  it('keeps answers that were typed into answers-added.csv', async () => {
    const here = memoryClass();
    await issue(here, 'student\na');
    here.write('answers.csv', here.read('answers.csv').replace('sheet,student', 'sheet;student'));
    await issue(here, 'student\nb');
    here.write('answers-added.csv', here.read('answers-added.csv').replace(',b,', ',b,0.667'));
    await issue(here, 'student\nc');
    expect(here.read('answers-added.csv')).toMatch(/,b,0\.667,\r?\n\w+,c,,/);
  });
});

describe('sheets for a roster', () => {
  const codesIn = (here) =>
    [...here.files.keys()].filter(
      (path) => path.startsWith('sheets/') && /rates\/\w{4}-|practice/i.test(path + here.read(path)),
    );

  it.each([
    [{}, 0],
    [{ exam: true }, 0],
    [{ practice: true }, 3],
  ])('made with %j keep their kind, and have codes in %i files', async (flags, count) => {
    const here = memoryClass();
    await issue(here, 'student\na', flags);
    const { record } = await issue(here, 'student\nb');
    expect([codesIn(here).length, record.exam]).toEqual([count, flags.exam ?? false]);
  });

  it('warn of any seed, unless they are for practice', async () => {
    const warns = async (flags) =>
      (await issue(memoryClass(), 'student\na', flags)).warnings.some((each) => each.includes('--seed'));
    const seed = '9f2c41d07ab3e865';
    const all = [{ seed }, { seed, exam: true }, { seed, homework: true }, { seed, practice: true }, {}];
    expect(await Promise.all(all.map(warns))).toEqual([true, true, true, false, false]);
  });

  it('have codes in the library only for practice', () => {
    const codes = (options) => generate(loadBank(), ['card-fraud'], options).sheets[0].codes.length;
    const students = [{ id: 'a' }];
    expect([{ students }, { students, practice: true }, { count: 1 }].map(codes)).toEqual([0, 1, 1]);
  });
});

it.each([
  'answers.csv',
  'checksums.json',
  'sheet-settings.json',
  'sheets/a.md',
  'solutions',
  'key.html',
  'print-2.pdf',
])('a new class is refused a folder that has a foreign %s', async (path) => {
  const here = memoryClass();
  here.write(path, 'mine');
  await expect(here.issue(['a'])).rejects.toThrow(`${path}: "generate" did not write this file`);
  expect([[...here.files.keys()], here.read(path)]).toEqual([[path], 'mine']);
});
