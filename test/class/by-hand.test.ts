import { describe, expect, it } from 'vitest';
import { typedMarks, withDecisions, withVoid } from '../../src/class/decisions/by-hand/decisions.js';
import { pilesOf } from '../../src/class/decisions/by-hand/piles.js';
import { pointWorths } from '../../src/core/marking/rubric.js';
import { typedBefore } from '../../src/class/decisions/by-hand/typed-scripts.js';
import { OVERRIDES, overridesIn } from '../../src/class/decisions/overrides/overrides.js';
import { readCsv } from '../../src/class/intake/tables/read-csv.js';
import { hash } from '../../src/core/number/hash.js';
import { loadProblem } from '../../src/core/problem/load.js';
import { drawQuestion } from '../../src/core/question/build.js';

const questionWith = (rubric) =>
  drawQuestion(
    loadProblem('why', {
      path: 'why.yaml',
      text: `title: Why\nparts:\n  - { prompt: Sum?, answer: 1 + 1 }\n  - { type: written, prompt: Why?, marks: 3, model: So., rubric: ${JSON.stringify(rubric)} }\n`,
    }),
    0,
  );
const outline = [questionWith(['One.'])];
const decision = (id, marks, note = '', given = 'Since.') => ({
  student: { id, email: `${id}@example.org` },
  sheet: 'K7QF',
  answer: { label: '1b', outOf: '3', given, expected: '' },
  marks,
  note,
});
const decided = (text, decisions) =>
  withDecisions(text, decisions, outline, { sheets: [], scripts: decisions });
const rowsOf = (text) => overridesIn(readCsv('overrides.csv', text, OVERRIDES));

describe('a mark given on screen', () => {
  it('begins overrides.csv in the form of review.csv', () => {
    expect(decided(undefined, [decision('0429', '2', 'Good, but brief.')])).toBe(
      'student,label,marks,note,sheet,out of,given,expected,reason,where\n0429,1b,2,"Good, but brief.",K7QF,3,Since.,,,\n',
    );
  });

  it('keeps the title, separator, columns, line endings and rows that a person wrote', () => {
    const [title, theirs] = ['\uFEFFWeek 1\r\n\r\n', '"Too kind?"; 1,5 ;b;1b;Tutor 1\r\n;"stray;c;1b\r\n'];
    const after = decided(`${title}Comment;Mark;Student ID;Part;By\r\n${theirs}`, [decision('a', '2')]);
    expect(after).toBe(
      `${title}Comment;Mark;Student ID;Part;By;sheet;out of;given;expected;reason;where\r\n${theirs};2;a;1b;;K7QF;3;Since.;;;\r\n`,
    );
    expect(rowsOf(after).at(-1)).toMatchObject({ student: 'a', marks: '2', sheet: 'K7QF', given: 'Since.' });
  });

  it('takes the place of a row for the same answer, however that names it, and keeps its other cells', () => {
    const before = 'student,label,marks,note,by\nA@example.org,Q1(b),1,Old,Tutor 1\nb,1b,1';
    const lines = decided(before, [decision('a', '2', 'New')]).split('\n');
    expect(lines.slice(1)).toEqual(['a,1b,2,New,Tutor 1,K7QF,3,Since.,,,', 'b,1b,1', '']);
    expect(decided(before, [decision('a', undefined)])).toBe('student,label,marks,note,by\nb,1b,1\n');
  });

  it('keeps what someone typed past the last heading', () => {
    const remarked = decided('student,label,marks,note\na,1b,1,,Ask the tutor\n', [decision('b', '2')]);
    expect(decided(remarked, [decision('a', '3')])).toMatch(/^a,1b,3,,Ask the tutor,K7QF,/m);
  });

  it('is not added to a file that grade would refuse', () => {
    expect(() => decided('student,note\n', [decision('a', '2')])).toThrow('a column is missing');
  });

  it('reads back whole, whatever its note and its answer hold', () => {
    const pieces = ['"', ',', ';', '\t', '\n', '=1+1', '-', '5', 'é', ' ', 'a,b,c,d,e,f,g,h,i,j,k', '|', '@'];
    const textOf = (seed) =>
      Array.from(
        { length: 1 + (hash(seed) % 5) },
        (_, at) => pieces[hash(`${seed} ${at}`) % pieces.length],
      ).join('');
    const words = (text) => text.split(/\s+/).filter(Boolean).join(' ');
    for (const separator of [',', ';', '\t', '|']) {
      const decisions = Array.from({ length: 15 }, (_, at) =>
        decision(`s${at}`, '1', `N${textOf(`n${at}`)}`, textOf(`g${at}`)),
      );
      const text = decisions.reduce(
        (all, each) => decided(all, [each]),
        ['student', 'label', 'marks'].join(separator),
      );
      expect(rowsOf(text).map(({ student, note, given, fault }) => [student, note, given, fault])).toEqual(
        decisions.map(({ student, note, answer }) => [
          student.id,
          words(note),
          words(answer.given),
          undefined,
        ]),
      );
    }
    expect(decided(undefined, [decision('a', '2', '=HYPERLINK(1)')])).toContain(",'=HYPERLINK(1),");
    expect(rowsOf(decided(undefined, [decision('a', '2', '5')]))[0].fault).toBeUndefined();
  });

  it.each([
    ['1,5', { marks: '1.5' }],
    ['Full', { marks: '3' }],
    ['4', { fault: '4 is out of range; give from 0 to 3' }],
    ['two', { fault: '"two" is not a mark; give a number from 0 to 3' }],
  ])('may be typed as %s', (typed, read) => expect(typedMarks(typed, '3')).toEqual(read));
});

it('voids a part over the marks already given, and brings them back', () => {
  const marksIn = (text) => rowsOf(text).map(({ student, marks }) => `${student} ${marks}`);
  const voided = withVoid(
    'student,label,marks,note\na,1b,2,Good\na,1a,full,\n',
    '1b',
    'Not taught.',
    outline,
  );
  expect(marksIn(voided)).toEqual(['a full', '* void']);
  expect(marksIn(withVoid(voided, '1b', undefined, outline))).toEqual(['a 2', 'a full']);
});

it('brings back typed answers only for the sheet that they were given on', () => {
  const typed = (sheet) => typedBefore('sheet,student,1a,1b\nK7QF,b,2,-\n', { sheet, student: 'b' }, outline);
  expect([typed('K7QF')['1a'], typed('M3TD')]).toEqual(['2', undefined]);
});

describe('like answers', () => {
  const written = (id, given, n = '1', marks = '') => ({
    student: { id },
    answer: { label: '1b', verdict: 'unmarked', given, marks, override: marks && { note: '' } },
    draws: { values: { n } },
  });
  const groupsOf = (...answers) =>
    pilesOf(answers)[0]
      .items.map((alike) =>
        alike
          .map(({ student }) => student.id)
          .sort()
          .join(''),
      )
      .sort();

  it('are marked once, whatever their case and spacing', () => {
    expect(
      groupsOf(written('a', 'Use F1.'), written('b', ' use  f1.', '2'), written('c', 'Use recall.')),
    ).toEqual(['ab', 'c']);
  });

  it('that quote a figure are alike only on the same numbers', () => {
    expect(
      groupsOf(written('a', 'It is 0.8'), written('b', 'It is 0.8', '2'), written('c', 'It is 0.8')),
    ).toEqual(['ac', 'b']);
  });

  it('that cannot be read are alike only after the same earlier answers', () => {
    const unreadable = (id, earlier) => ({
      ...written(id),
      answer: { label: '1b', verdict: 'unreadable', given: 'half or so' },
      others: [{ label: '1a', given: earlier }],
    });
    expect(groupsOf(unreadable('a', '0.4'), unreadable('b', '0.7'), unreadable('c', '0.4'))).toEqual([
      'ac',
      'b',
    ]);
  });

  it('stay apart once they have different marks', () => {
    expect(
      groupsOf(written('a', 'Yes', '1', '1'), written('b', 'Yes', '1', '2'), written('c', 'Yes')),
    ).toEqual(['a', 'b', 'c']);
  });
});

it.each([
  [
    ['A (2 marks).', 'B (1 mark).'],
    [2, 1],
  ],
  [
    ['A.', 'B.'],
    [1.5, 1.5],
  ],
  [
    ['A (1 mark).', 'B (1 mark).'],
    [1.5, 1.5],
  ],
])('shares 3 marks among the points %j', (rubric, worths) => {
  const question = questionWith(rubric);
  expect(pointWorths(question.parts[1], question).map(Number)).toEqual(worths);
});
