import { describe, expect, it } from 'vitest';
import { ROSTER, rosterIn } from '../../src/class/students/roster.js';
import { readCsv } from '../../src/class/intake/tables/read-csv.js';

const roster = (text) => rosterIn(readCsv('r.csv', text, ROSTER));

describe('a roster', () => {
  it.each([
    ['clean', 'student,name,email\n0429,Student A,a@example.edu\n'],
    ['with semicolons and a byte-order mark', '\uFEFFstudent;name;email\r\n0429;Student A;a@example.edu\r\n'],
    [
      'with a title and empty rows',
      'Class list, spring\n\nStudent ID,Full name,E-mail\n,,\n 0429 ,Student A,a@example.edu',
    ],
    ['reordered, with tabs', 'EMAIL\tYear\tSTUDENT\tID\na@example.edu\t2\tStudent A\t0429\n'],
    ['with row numbers', 'id,student,name,email\n1,0429,Student A,a@example.edu\n'],
  ])('is read %s', (_, text) => {
    expect(roster(text)).toEqual([{ id: '0429', name: 'Student A', email: 'a@example.edu' }]);
  });

  it("reads Moodle's participants, by email where there is no ID number", () => {
    const text =
      '"First name",Surname,"ID number","Email address",Groups\nStudent,A,0429,a@example.edu,G1\nStudent,B,,b@example.edu,\n';
    expect(roster(text)).toEqual([
      { id: '0429', name: 'Student A', email: 'a@example.edu', details: { 'ID number': '0429' } },
      { id: 'b@example.edu', name: 'Student B', email: 'b@example.edu' },
    ]);
  });

  it("reads Canvas's gradebook, without the rows that are not students", () => {
    const text = `Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (55)
,,,,,Manual Posting
    Points Possible,,,,,10.00
"A, Student",71,0429,sa1,ML 1,7
"Student, Test",99,,3f9c,ML 1,
`;
    const details = {
      'Canvas ID': '71',
      'Sortable name': 'A, Student',
      'SIS User ID': '0429',
      'SIS Login ID': 'sa1',
      Section: 'ML 1',
    };
    expect(roster(text)).toEqual([{ id: '0429', name: 'Student A', details }]);
  });

  it('takes names as ids when it has nothing else', () => {
    expect(roster('name\nStudent A\n')).toEqual([{ id: 'Student A', name: 'Student A' }]);
  });

  it('is refused with every faulty row', () => {
    const text = 'student,name\ns1,A\n\nS1,B\n,C\ns4,D, Student\n1.23457E+11,E\n';
    expect(() => roster(text)).toThrow(
      /row 4: the id "S1" is also in row 2.*\n.*row 5: it has no student id.*\n.*row 6: it has more cells.*\n.*row 7: a spreadsheet has shortened/,
    );
  });

  it.each([
    ['', /is empty/],
    ['0429,Student A\n', /no header row.*student,name,email/],
    ['student,name\n', /lists no students/],
  ])('is refused as %j', (text, message) => expect(() => roster(text)).toThrow(message));
});
