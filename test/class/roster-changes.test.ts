import { describe, expect, it } from 'vitest';
import { warningsOf } from '../../src/class/issues/codes.js';
import { markClass } from '../../src/class/mark-class.js';
import { gradebooksOf, releasedIn } from '../../src/class/results/gradebooks.js';
import { enrol } from '../../src/class/students/enrol.js';
import { parseRosterMapping, rosterColumns, rosterKind } from '../../src/class/students/roster-columns.js';
import { rosterIn } from '../../src/class/students/roster.js';
import { readCsv } from '../../src/class/intake/tables/read-csv.js';
import { fileNamer } from '../../src/paper/sheets/file-names.js';
import { A, B, recordOf } from '../support/class.js';

function roster(text, ...columns) {
  const mappings = columns.map(parseRosterMapping);
  return rosterIn(readCsv('r.csv', text, rosterKind(mappings)), mappings);
}
const { sheets } = recordOf();
const gradeClass = (record, submissions) => markClass(record, submissions, []);
const booksOf = (marked) => gradebooksOf(marked, releasedIn(marked, false));
const ids = (list) => list.map(({ id }) => id);
const answering = (who, sheet?) => ({ place: 'p', who, sheet, answers: [['1a', '0.667']] });

describe('a new id', () => {
  it.each([
    ['student\n429\n0430\ns31', /"429" looks like "0429".*leading zeros/],
    ['student\n429\n0429\n0430\ns31', /"429" looks like "0429".*one of the two rows/],
    ['student,email\nx1,A@example.edu', /"x1" looks like "0429".*same email/],
    ['Student,ID,SIS User ID,SIS Login ID\n"A, S",71,u9,', /"u9" looks like "0429".*same Canvas ID/],
    ['email\nb@example.edu', /"b@example.edu" looks like "0430"/],
    ['name\nStudent B', /"Student B" looks like "0430"/],
    ['student\nsa1', /"sa1" looks like "0429"/],
  ])('is refused if it looks like an issued one: %j', (text, message) => {
    expect(() => enrol(roster(text), sheets)).toThrow(message);
  });

  it('is let in beside the one that it looks like, if it is plainly somebody else', () => {
    const { students } = enrol(roster('student,name\n0429,Student A\n429,Student D'), sheets);
    expect(ids(students)).toEqual(['0429', '429']);
  });

  it('is not new if only its case has changed', () => {
    expect(ids(enrol(roster('student\nS31'), sheets).students)).toEqual(['s31']);
  });
});

describe('a student who leaves', () => {
  const { issued, warnings } = enrol(roster('student,left\n0429,yes\n0430,\ns31,no'), sheets);

  it('keeps their sheet and marks, but is left out of the gradebooks', () => {
    expect(warnings).toEqual([expect.stringContaining('having left: "0429"')]);
    const graded = gradeClass(
      { ...recordOf(), sheets: issued },
      ['0429', '0430'].map((id) => answering({ id })),
    );
    expect(graded.entries[0]).toMatchObject({ status: 'excused', script: { student: { id: '0429' } } });
    const books = booksOf(graded);
    expect(books.moodle.map(([id]) => id)).toEqual(['ID number', '0430']);
    expect(books.canvas.flat()).not.toContain('0429');
  });

  it('comes back when a roster says so, and not by being listed', () => {
    expect(enrol(roster('student,left\n0429,no'), issued).issued).toEqual(sheets);
    expect(enrol(roster('student\n0429\n0430\ns31'), issued).issued).toEqual(issued);
  });

  it.each(['student\nx1', 'student\n0430\nx1'])('is not one whom a list lacks: %j', (text) => {
    expect(enrol(roster(text), sheets).issued).toEqual(sheets);
  });

  it('gets no sheet if they never had one', () => {
    expect(ids(enrol(roster('student,left\nx1,yes\nx2,'), sheets).students)).toEqual(['x2']);
  });
});

describe("Canvas's export with split names", () => {
  const TEXT = `LastName,FirstName,ID,SIS User ID,SIS Login ID,Section
    Points Possible,,,,,
A,Student,71,72,sa,ML
B,Student,72,9002,sb,ML
Student,Test,99,,3f9c,ML
`;
  const recordFor = (students) => ({
    ...recordOf(),
    sheets: students.map((student, index) => ({ ...sheets[index], student })),
  });
  const owners = (record, ...submissions) =>
    gradeClass(record, submissions).scripts.map(({ student }) => student.name);
  /** As release 1.0 recorded that roster. */
  const earlier = recordFor([
    { id: '71', name: 'Student A', details: { 'SIS User ID': '72', 'SIS Login ID': 'sa', Section: 'ML' } },
    { id: '72', name: 'Student B', details: { 'SIS User ID': '9002', 'SIS Login ID': 'sb', Section: 'ML' } },
  ]);

  it('goes by the SIS id, and carries ID to canvas.csv', () => {
    const record = recordFor(roster(TEXT));
    expect(owners(record, answering({ id: '72' }))).toEqual(['Student A']);
    expect(
      booksOf(
        gradeClass(
          record,
          ['72', '9002'].map((id) => answering({ id })),
        ),
      )
        .canvas.slice(2)
        .map((row) => row.slice(0, -1)),
    ).toEqual([
      ['A, Student', '71', '72', 'sa', 'ML'],
      ['B, Student', '72', '9002', 'sb', 'ML'],
    ]);
  });

  it('keeps the ids of a folder that was issued by ID, and gives a late joiner one of the same sort', () => {
    const { students, warnings } = enrol(roster(`${TEXT}C,Student,73,71,sc,ML\n`), earlier.sheets);
    expect({ ids: ids(students), warnings }).toEqual({ ids: ['71', '72', '73'], warnings: [] });
    expect(students[0].details['Canvas ID']).toBe('71');
  });

  it('in such a folder, never guesses between two students who could have typed an id', () => {
    const { scripts, issues } = gradeClass(earlier, [answering({ id: '72' })]);
    expect([scripts, warningsOf(issues)]).toEqual([
      [],
      [expect.stringMatching(/different students.*"72".*"71"/)],
    ]);
    expect(owners(earlier, answering({ id: '72' }, A))).toEqual(['Student A']);
    expect(owners(earlier, answering({ id: '72' }, B))).toEqual(['Student B']);
    expect(owners(earlier, answering({ id: '9002' }))).toEqual(['Student B']);
    expect(owners(earlier, answering({ id: '72', details: { 'SIS User ID': '72' } }))).toEqual(['Student A']);
  });
});

describe("a roster's columns", () => {
  const GERMAN = 'Liste\nMatr.-Nr.;Vorname;Nachname;Abgabe\n0429;Student;A;2026-11-09\n';
  const student = { id: '0429', name: 'Student A', needs: { due: '2026-11-09' } };

  it('may be mapped by heading or by number', () => {
    expect(
      roster(GERMAN, 'matr.-nr.=student', 'Vorname=first name', 'Nachname=Last name', 'Abgabe=due'),
    ).toEqual([student]);
    expect(roster(GERMAN, '#1=student', '#2=first name', '#3=last name', '#4=due')).toEqual([student]);
  });

  it('are given as data, even if none is known', () => {
    const table = readCsv('r.csv', GERMAN, rosterKind([], true));
    expect(rosterColumns(table, [{ heading: '#1', use: 'student' }]).slice(0, 2)).toEqual([
      { heading: 'Matr.-Nr.', use: 'student', example: '0429' },
      { heading: 'Vorname', use: 'ignore', example: 'Student' },
    ]);
  });

  it.each([
    [GERMAN.replace('Student', 'S'), [], /no header row.*student,name,email/],
    [GERMAN, ['Matr.-Nr.=student', 'Vornme=name'], /no column is headed "Vornme"; did you mean "Vorname"/],
    [GERMAN, ['Vorname=1a'], /after the = put student, name/],
    ['0429,Student A\n0430,Student B', ['#1=student'], /"0429", which looks like a student/],
    ['student,due\n0429,3/4/2026', [], /row 2: "due" "3\/4\/2026" could have the day or the month first/],
  ])('are refused as %j with %j', (text, columns, message) => {
    expect(() => roster(text, ...columns)).toThrow(message);
  });

  it("lose a spreadsheet's apostrophe, but not a name's", () => {
    expect(roster("student,name\n'0429,'t Student")).toEqual([{ id: '0429', name: "'t Student" }]);
  });
});

it('keeps vowel signs in file names, but renames no sheet that is already in the folder', () => {
  expect(fileNamer()('छात्र१', 'K7QF')).toBe('छात्र१');
  expect(fileNamer(['छ_त_र१-K7QF.pdf'])('छात्र१', 'K7QF')).toBe('छ_त_र१-K7QF');
});
