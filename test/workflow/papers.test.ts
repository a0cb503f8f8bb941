import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { questionNamed } from '../../src/core/marking/check.js';
import { InputError } from '../../src/core/message/input-error.js';
import { cutLike } from '../../src/core/problem/cut.js';
import { loadDefinition, loadProblem } from '../../src/core/problem/load.js';
import { codeOf } from '../../src/core/question/code.js';
import { problemsOf, questionsOf } from '../../src/paper/sheets/issued.js';
import { planOf } from '../../src/paper/sheets/plan.js';
import {
  contentsJson,
  contentsOfBank,
  contentsOfPlan,
  parseContents,
} from '../../src/student/practice/contents.js';
import { questionFor } from '../../src/student/practice/questions.js';
import { resultOf } from '../../src/student/practice/sitting.js';
import { sheetFor } from '../../src/student/homework/contents.js';
import { gapsIn } from '../../src/student/homework/handing-in.js';
import { contentsIn } from '../support/homework.js';
import { memoryClass } from '../support/memory-class.js';

const LONG = `title: Long
variables: { x: 'random(11, 99)', y: 'random(101, 999)' }
stem: Let x be {{x}}.
parts:
  - { prompt: Double it., answer: 2 * x, as: count }
  - { prompt: 'Let y be {{y}}. Add them.', answer: x + y, as: count }
  - { prompt: Hence square x., answer: x * x, as: count, explain: Unlike (b). }
  - { prompt: 'Add 1 to (c), as in part c and $f(c)$.', answer: x * x + 1, as: count }
  - { prompt: Take x from y., answer: y - x, as: count }
`;
/** Out of 4: 1 for the number, and 3 for the writing. */
const essay = (answer) => `title: Essay
topics: [essays]
parts: [{ prompt: Number?, answer: '${answer}', as: count }, { type: written, prompt: Why?, marks: 3 }]`;
/** Out of 4: 1 and 3. */
const sums = `title: Sums
topics: [sums]
parts: [{ prompt: One?, answer: '11', as: count }, { prompt: Two?, answer: '22', as: count, marks: 3 }]`;

function bankOf(paper, more = {}) {
  const files = { long: LONG, sums, e1: essay(5), e2: essay(6), paper: `title: Test\n${paper}`, ...more };
  const all = new Map(
    Object.entries(files).map(([id, text]) => [id, loadDefinition(id, { path: `${id}.yaml`, text })]),
  );
  const open = (id) => {
    if (!all.has(id)) throw new InputError(`there is no ${id}`);
    return all.get(id);
  };
  return { ids: [...all.keys()], open };
}

async function classOf(paper, ids = ['a'], options = {}) {
  const here = memoryClass();
  const issue = (students, more = {}) =>
    here.issue(students, { bank: bankOf(paper), names: ['paper'], ...more });
  const marks = () =>
    Papa.parse<Record<string, string>>(here.read('results/marks.csv').trim(), { header: true }).data;
  return { ...here, ...(await issue(ids, options)), issue, marks };
}

const CUT = 'questions: [{ problem: long, parts: [a, c, d], marks: { d: 4 } }]';

describe('a cut problem', () => {
  it('is lettered afresh, and its references follow', async () => {
    const { read } = await classOf(CUT);
    expect(read('sheets/a.md')).toMatch(
      /\(b\).*\s+Square x[^]*\(c\).*\s+Add 1 to \(b\), as in part b and \$f\(c\)\$/,
    );
    expect(read('sheets/a.md')).toContain('6 marks');
    expect(read('solutions/a.md')).not.toMatch(/Unlike|Let y/);
  });

  it.each([
    ['parts: [a, d]', /paper.yaml:2:\d+: .*part d speaks of part c/],
    ['parts: [a, e]', /part e needs "y", which part b gives/],
    ['parts: [a, z]', /no part "z"/],
    ['parts: [a, c], marks: { b: 2 }', /part b has marks but is left out/],
    ['pick: 1', /a question is an id/],
  ])('is refused with %s', (cut, message) => {
    expect(() => planOf(bankOf(`questions: [{ problem: long, ${cut} }]`), ['paper'], 's')).toThrow(message);
  });

  it.each([
    ['.5', 0.5],
    ['+2', 2],
    ['1e1', 10],
  ])('is marked out of what the sheet said, where its marks are written %s', async (written, marks) => {
    const { record } = await classOf(`questions: [{ problem: long, parts: [a], marks: { a: ${written} } }]`);
    expect(problemsOf(record)[0].parts.map((part) => Number(part.marks))).toEqual([marks]);
  });

  it('opens by its code as printed, or not at all', async () => {
    const { record } = await classOf(CUT);
    const problems = problemsOf(record);
    const code = codeOf(questionsOf(record.sheets[0], problems)[0]);
    const page = parseContents(contentsJson(contentsOfPlan({ heading: record.heading, problems })));
    for (const { parts } of [questionFor(page, code), questionNamed(bankOf(CUT), code)])
      expect(parts.map((part) => `${part.definition.label}${part.marks.valueOf()}`)).toEqual([
        'a1',
        'b1',
        'c4',
      ]);
    expect(() => questionFor(contentsOfBank(bankOf(CUT), ['long']), code)).toThrow('came with your sheet');
    expect(() => questionNamed(bankOf(CUT), code.replace('.acd4', ''))).toThrow('other numbers');
  });

  it('is marked from the record, for late students too, and can be rekeyed', async () => {
    const here = await classOf(CUT);
    const { record } = await here.issue(['b']);
    const x = Number(record.sheets[1].questions[0].values.x);
    const answers = { 'r.csv': `student,1a,1b,1c\nb,${2 * x},${x * x},${x * x + 2}\n` };
    expect((await here.grade(answers)).totals).toEqual({ b: 2 });
    const rekeyTo = (text) => () =>
      cutLike(loadProblem('long', { path: 'long.yaml', text }), record.problems[0]);
    expect((await here.grade({}, { rekey: rekeyTo(LONG.replace('x + 1', 'x + 2')) })).totals).toEqual({
      b: 6,
    });
    const shifted = LONG.replace('parts:\n', 'parts:\n  - { prompt: New., answer: x }\n');
    await expect(here.grade({}, { rekey: rekeyTo(shifted) })).rejects.toThrow('it now has 6 parts');
  });
});

it('picks by topic without repeats, and gives a late student the same though the bank has grown', async () => {
  const paper = 'questions: [e1, { pick: 2, topics: [essays, sums] }]';
  const here = await classOf(paper);
  expect(here.record.questions).toEqual(['e1', 'sums', 'e2']);
  const bank = bankOf(paper, Object.fromEntries([3, 4, 5, 6, 7, 8].map((n) => [`e${n}`, essay(n)])));
  expect((await here.issue(['b'], { bank })).record.questions).toEqual(['e1', 'sums', 'e2']);
});

describe('answer-any', () => {
  const ANY = 'answer-any: 2\nquestions: [sums, sums, e1]';
  const TABLE = `student,1a,1b,2a,2b,3a,3b
two,11,22,11,7,,
three,11,22,11,22,5,Because
open,11,22,11,7,9,Because
one,,,11,22,,
`;

  it('needs equal marks', () => {
    expect(() => planOf(bankOf('answer-any: 1\nquestions: [sums, long]'), ['paper'], 's')).toThrow(
      '"sums" has 4 and "long" has 5',
    );
  });

  it('evens a problem that is picked by topic', () => {
    const bank = bankOf('answer-any: 1\nquestions: [long, { pick: 1, topics: [sums] }]');
    expect(planOf(bank, ['paper'], 's').problems[1].parts.map(({ marks }) => marks)).toEqual(['1', '4']);
  });

  it('counts the best, and waits only for writing that could count', async () => {
    const here = await classOf(ANY, ['two', 'three', 'open', 'one']);
    expect(here.read('sheets/two.md')).toMatch(/8 marks[^]*Answer any 2 questions/);
    const { totals, statuses, gradebook } = await here.grade({ 'r.csv': TABLE });
    expect(totals).toEqual({ two: 5, three: 8, open: 5, one: 4 });
    expect(statuses).toMatchObject({ two: 'settled', three: 'settled', open: 'held', one: 'held' });
    expect(gradebook).toEqual({ two: 5, three: 8 });
    expect(here.marks().find((row) => row.student === 'two')).toMatchObject({
      Q1: '4',
      Q2: '1',
      Q3: '',
      'out of': '8',
      percent: '62.5',
      counted: 'Q1 Q2',
    });
    expect(here.read('results/feedback/two.html')).toMatch(/5 \/ 8[^]*Not chosen/);
    expect(here.read('results/report.html')).toContain('Essay (chosen by 2)');

    here.write('overrides.csv', 'student,label,marks,note\nopen,3b,3,\n');
    expect((await here.grade()).gradebook.open).toBe(7);
  });

  it('gives the greatest share after a void, but no free question to those who did not choose it', async () => {
    const here = await classOf('answer-any: 1\nquestions: [sums, sums]', ['a', 'b']);
    here.write('overrides.csv', 'student,label,marks,note\n*,1b,void,\n');
    const { gradebook } = await here.grade({ 'r.csv': 'student,1a,1b,2a,2b\na,11,7,7,22\nb,,,7,22\n' });
    // 1 of 1 beats 3 of 4, and is scaled to the paper's 4.
    expect(gradebook).toEqual({ a: 4, b: 3 });
  });

  it('keeps the maximum when everyone has chosen the question with a void', async () => {
    const here = await classOf('answer-any: 1\nquestions: [sums, sums]');
    here.write('overrides.csv', 'student,label,marks,note\n*,1b,void,\n');
    const { gradebook } = await here.grade({ 'r.csv': 'student,1a,1b,2a,2b\na,11,7,,\n' });
    expect(gradebook).toEqual({ a: 4 });
  });

  it('holds a second attempt that has more marks but a smaller share', async () => {
    const here = await classOf('answer-any: 1\nquestions: [sums, sums]');
    here.write('overrides.csv', 'student,label,marks,note\n*,1b,void,\n');
    await here.grade({ 'r.csv': 'student,1a,1b,2a,2b\na,11,7,,\n' });
    // 1 of 1 is 4 in the gradebook, and 3 of 4 is 3.
    const { issues, statuses } = await here.grade({ 'again.csv': 'student,1a,1b,2a,2b\na,7,7,7,22\n' });
    expect(issues).toMatchObject([{ code: 'lower-attempt', earlier: '4', total: '3' }]);
    expect(statuses).toEqual({ a: 'held' });
  });

  it('chooses the best questions afresh in comparing attempts whose writing differs', async () => {
    const here = await classOf('answer-any: 1\nquestions: [sums, e1]');
    await here.grade({ 'r.csv': 'student,1a,1b,2a,2b\na,7,22,5,Because\n' });
    here.write('overrides.csv', 'student,label,marks,note\na,2b,3,\n');
    expect((await here.grade()).gradebook).toEqual({ a: 4 });
    // Without the writing, question 1 gave 3, and now nothing gives more than 1.
    const { issues } = await here.grade({ 'again.csv': 'student,1a,1b,2a,2b\na,7,7,5,Since\n' });
    expect(issues).toMatchObject([{ code: 'lower-attempt', earlier: '3', total: '1' }]);
  });

  it('does not wait for a mark to be confirmed on writing that cannot count', async () => {
    const here = await classOf('answer-any: 1\nquestions: [sums, e1]');
    await here.grade({ 'r.csv': 'student,1a,1b,2a,2b\na,11,22,9,Because\n' });
    const value = { marks: '3', note: '', saw: 'An earlier answer' };
    await here.decide({ kind: 'mark', student: 'a', label: '2b', value });
    const { gradebook, marked } = await here.grade();
    expect(marked.scripts[0].marks[3].stale).toMatchObject({ marks: '3' });
    expect(gradebook).toEqual({ a: 4 });
  });

  it('excuses nobody for a void question while another may have been answered on paper', async () => {
    const prose = 'title: Prose\nparts: [{ type: written, prompt: Why?, marks: 4 }]';
    const bank = bankOf('answer-any: 1\nquestions: [sums, prose]', { prose });
    const here = await classOf(CUT, ['a'], { bank });
    here.write('overrides.csv', 'student,label,marks,note\n*,1,void,\n');
    expect((await here.grade({ 'r.csv': 'student,1a,1b,2a\na,11,22,\n' })).statuses).toEqual({ a: 'held' });
    expect((await here.grade({}, { accept: ['blank-answer'] })).statuses).toEqual({ a: 'excused' });
  });

  it('asks on homework for no more than counts', async () => {
    const here = await classOf(ANY, ['a'], { exam: false, homework: true });
    const sheet = sheetFor(contentsIn(here.read('homework.html')), 'a');
    expect(gapsIn(sheet, { '1a': '1', '3b': 'Because' }).blank).toEqual(['1b', '3a']);
    expect(gapsIn(sheet, { '1a': '1' }).blank).toHaveLength(5);
  });

  it('holds in a timed paper', () => {
    const questions = [1, 4, 3].map((marks) => ({
      attempt: { typed: { a: '1' } },
      score: { marks, outOf: 4 },
    }));
    expect(resultOf({ questions, answerAny: 2 } as never)).toEqual({ marks: 7, outOf: 8 });
  });
});

it('keeps the maximum when every script has a void of its own', async () => {
  const here = await classOf('questions: [sums]', ['a', 'b']);
  here.write('overrides.csv', 'student,label,marks,note\na,1a,void,\nb,1b,void,\n');
  const { gradebook, said } = await here.grade({ 'r.csv': 'student,1a,1b\na,7,22\nb,11,7\n' });
  expect(gradebook).toEqual({ a: 4, b: 4 });
  expect(here.read('results/canvas.csv')).toMatch(/Points Possible"?,,,,,4\n/);
  expect(said).toContain('to be out of 4');
});

describe('marking like answers', () => {
  it.each([
    ['no marks for a blank, which were for work on paper', '', 'a,1b,3', { a: 4 }],
    ['no share of the marks for a whole question', 'Because', 'a,1,4', { a: 4 }],
    ['a mark for what is written', 'Because', 'a,1b,3', { a: 4, b: 4 }],
    ['no 0 for a blank, since the next may have work on paper', '', 'a,1b,0', { a: 1 }],
  ])('copies %s', async (_, text, row, expected) => {
    const here = await classOf('questions: [e1]', ['a', 'b']);
    await here.grade({ 'r.csv': `student,1a,1b\na,5,${text}\nb,5,${text}\n` });
    here.write('overrides.csv', `student,label,marks,note\n${row},\n`);
    expect((await here.grade({}, { alike: true })).gradebook).toEqual(expected);
  });

  it('copies a mark for a described curve only to sheets with the same curve', async () => {
    const text = `title: Curve
variables: { y: 'random(1, 9)' }
stem: It turns at {{y}} tenths.
parts: [{ type: curve, prompt: '{{grid x="x" y="y"}}', points: '[[0, 0], [0, y / 10], [1, 1]]', marks: 2 }]`;
    const bank = bankOf('questions: [curve]', { curve: text });
    const here = await classOf(CUT, ['a', 'b', 'c'], { bank, versions: 2 });
    await here.grade({ 'r.csv': 'student,1a\na,Up halfway\nb,Up halfway\nc,Up halfway\n' });
    here.write('overrides.csv', 'student,label,marks,note\na,1a,2,\n');
    expect((await here.grade({}, { alike: true })).gradebook).toEqual({ a: 2, c: 2 });
  });
});

it('shares out versions evenly, to late students too', async () => {
  const here = await classOf('questions: [long]', ['a', 'b', 'c'], { versions: 2, seed: 'hall' });
  const { record, warnings } = await here.issue(['d'], { seed: 'hall' });
  expect(record.sheets.map(({ version }) => version)).toEqual([1, 2, 1, 2]);
  const [a, b, c, d] = record.sheets.map(({ questions }) => questions[0].values);
  expect([c, d]).toEqual([a, b]);
  expect(a).not.toEqual(b);
  expect(warnings.join()).not.toContain('share numbers');
  await expect(here.issue(['e'], { versions: 3, seed: 'hall' })).rejects.toThrow('has 2 versions');

  const [x, y] = [Number(b.x), Number(b.y)];
  const row = [2 * x, x + y, x * x, x * x + 1, y - x].join();
  await here.grade({ 'r.csv': `student,1a,1b,1c,1d,1e\na,${row}\nb,${row}\nd,${row}\n` });
  expect(here.read('results/report.html').match(/5 of 5<\/strong> on .*/g)).toEqual([
    '5 of 5</strong> on version B',
  ]);
});

it.each([
  [{ names: ['long'], folderName: 'week3' }, 'week3'],
  [{ names: ['paper'], folderName: 'week3' }, 'Test'],
  [{ names: ['paper'], title: 'Resit' }, 'Resit'],
])('titles %j as %s, for good', async (options, title) => {
  const here = await classOf(CUT, ['a'], options);
  const later = { names: options.names, folderName: 'renamed' };
  for (const more of [{}, { asIssued: true }, { title }])
    expect((await here.issue(['b'], { ...later, ...more })).record.heading.title).toBe(title);
  await expect(here.issue(['c'], { ...later, title: 'Other' })).rejects.toThrow('a title never changes');
});
