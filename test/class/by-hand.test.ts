import { describe, expect, it } from 'vitest';
import { typedMarks } from '../../src/class/decisions/marks.js';
import { blanksIn, pilesOf } from '../../src/class/decisions/by-hand/piles.js';
import { pointWorths } from '../../src/core/marking/rubric.js';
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

describe('a mark given on screen', () => {
  it.each([
    ['1,5', { marks: '1.5' }],
    ['Full', { marks: '3' }],
    ['4', { fault: '4 is out of range; give from 0 to 3' }],
    ['two', { fault: '"two" is not a mark; give a number from 0 to 3' }],
  ])('may be typed as %s', (typed, read) => expect(typedMarks(typed, '3')).toEqual(read));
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

  it('are never blank, since a mark for a blank is for one student’s work on paper', () => {
    expect(groupsOf(written('a', ''), written('b', '-'), written('c', ''))).toEqual(['a', 'b', 'c']);
  });

  it('can be given no marks together if they are blank, unmarked and not scanned', () => {
    const scanned = written('d', '');
    scanned.answer.picture = 'data:image/png;base64,';
    const [pile] = pilesOf([written('a', ''), written('b', '', '1', '2'), written('c', 'Yes'), scanned]);
    expect(blanksIn(pile).map(({ student }) => student.id)).toEqual(['a']);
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
