import { describe, expect, it } from 'vitest';
import { submissionId } from '../../../src/class/intake/responses/submission.js';
import { loadProblem } from '../../../src/core/problem/load.js';
import { decided, graded, issued, overridden, resultsOf, worked } from '../../support/graded-class.js';
import { example, problemOf } from '../../support/problems.js';

const MATRIX = 'confusion(tp=80, fp=40, fn=20, tn=860)';
const PROBLEM = problemOf({
  variables: { m: MATRIX },
  parts: [
    { prompt: 'Find the precision.', answer: 'precision(m)', marks: 2 },
    { answer: 'recall(m)' },
    { type: 'written', marks: 3, model: 'It finds most.' },
  ],
});
const ANSWERS = { '1a': '0.8', '1b': '4/5', '1c': 'It is fine.' };

const textOf = (html) =>
  html
    .replace(/<style>.*?<\/style>/s, '')
    .replace(/<[^>]*>/g, ' ')
    .replace(/\s+/g, ' ');
const pageFor = async (gradedClass, name = 'a') =>
  textOf((await resultsOf(gradedClass)).files[`feedback/${name}.html`]);
const ONE = graded(issued([PROBLEM], ['a']), [ANSWERS]);

describe('a feedback page', () => {
  it('gives each answer as typed, the reason for its mark, and the working', async () => {
    const page = await pageFor(ONE);
    expect(page).toMatch(/Find the precision\..* 0 \/ 2 Your answer: 0\.8 Incorrect That is the recall\./);
    expect(page).toMatch(/80 80 \+ 40 ≈ 0\.667 Answer: 0\.667/);
    expect(page).toContain('1 / 1 Your answer: 4/5 Correct');
    expect(page).not.toContain('Likely mistakes');
  });

  it('does not show an unmarked answer as 0', async () => {
    const page = await pageFor(ONE);
    expect(page).toContain('Total so far 1 / 6');
    expect(page).toContain('– / 3 Your answer: It is fine. Not yet marked');
  });

  it("gives the instructor's marks and notes in place of the grader's", async () => {
    const page = await pageFor(
      overridden(overridden(ONE, 'a', '1c', '2', 'Quote a figure.'), '*', '1a', 'full'),
    );
    expect(page).toContain('Total 5 / 6');
    expect(page).toContain('Marked by your instructor Note: Quote a figure.');
    expect(page).toContain('2 / 2 Your answer: 0.8 Given full marks by your instructor');
    expect(page).not.toContain('That is the recall');
  });

  it('takes a void answer out of the total', async () => {
    expect(await pageFor(overridden(ONE, '*', '1a', 'void'))).toMatch(/1 \/ 4 .* Not counted in your total/);
  });

  it('tells of nobody else, even the student whose sheet was used, and is not written for an absentee', async () => {
    const set = issued([example('message-filter')], ['first-id', { id: 'second-id', name: 'Second Name' }]);
    const [, sheet] = set.record.sheets;
    const sat = graded(set, [undefined, worked(set, sheet)]);
    const about = { id: submissionId(sat.submissions[0]), about: '', students: [] };
    const { files } = await resultsOf(
      decided(sat, { kind: 'owner', ...about, value: { student: 'first-id', sheet: sheet.id } }),
    );
    expect(Object.keys(files).filter((path) => path.startsWith('feedback/'))).toEqual([
      'feedback/first-id.html',
    ]);
    expect(files['feedback/first-id.html']).not.toMatch(/second-id|Second Name/);
  });

  it('has a file name of its own, inside the folder, whatever the id', async () => {
    const { files } = await resultsOf(graded(issued([PROBLEM], ['../a', 'B?', 'b*']), [{}, {}, {}]));
    const names = Object.keys(files).filter((path) => /^feedback\/[\w-]+\.html$/.test(path));
    expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(3);
  });
});

describe('a total that is not the plain sum', () => {
  const pageOf = async (gradedClass) => textOf((await resultsOf(gradedClass)).files['feedback/a.html']);
  const pair = (answers) => graded(issued([PROBLEM], ['a', 'b']), [answers, answers]);

  it('is provisional while an answer cannot be read', async () => {
    const unread = overridden(pair({ '1a': '0.6 or 0.7' }), '*', '1c', '0');
    expect(await pageOf(unread)).toMatch(
      /Total so far 0 \/ 6 .* gave for 1a could not be read .* provisional/,
    );
    expect(await pageOf(overridden(unread, 'a', '1a', '1'))).not.toMatch(/so far|provisional/);
  });

  it('says what the gradebook shows, if a part is void for this student alone', async () => {
    const right = pair({ '1a': '0.667' });
    // 2 of the 3 marks that are left, on a paper of 6.
    expect(await pageOf(overridden(right, 'a', '1c', 'void'))).toMatch(
      /Total 2 \/ 3 .* taken 1c out .* shows 4 \/ 6/,
    );
    expect(await pageOf(overridden(right, '*', '1c', 'void'))).not.toContain('gradebook');
  });
});

describe('the report', () => {
  it('opens with the hardest parts, and counts no mistake that an override has accepted', async () => {
    const answers = [ANSWERS, ANSWERS, ANSWERS, { '1b': '0.8' }];
    const marked = overridden(graded(issued([PROBLEM], ['a', 'b', 'c', 'd']), answers), 'c', '1a', 'full');
    const [, opening] = /What to teach again (.*) Totals/.exec(
      textOf((await resultsOf(marked)).files['report.html']),
    );
    expect(opening).toMatch(
      /^1a\. .* 25% of its marks earned .* 2 \(50%\) swapped-precision-recall .* 1 \(25%\) Left it blank$/,
    );
  });

  it('counts a wrong option by its words, however each sheet ordered them', async () => {
    const text = `title: Choice
parts:
  - { type: choice, prompt: Which?, shuffle: true, options: [{ text: Red, correct: true }, { text: Green }, { text: Blue }] }`;
    const set = issued([loadProblem('choice', { path: 'choice.yaml', text })], 6);
    const answers = ['Green', 'Green', 'Green', 'Green', 'Blue', 'Red'].map((each) => ({ '1a': each }));
    const report = textOf((await resultsOf(graded(set, answers))).files['report.html']);
    expect(report).toMatch(/1a Wrongly chose “Green” 4 \(67%\) 1a Wrongly chose “Blue” 1 \(17%\)/);
  });

  it('gives the totals, the parts and the mistakes, without counting absentees', async () => {
    const answers = [ANSWERS, ANSWERS, { '1a': '0.667', '1b': '0.8' }, undefined];
    const { files } = await resultsOf(graded(issued([PROBLEM], ['a', 'b', 'c', 'd']), answers));
    const report = textOf(files['report.html']);
    // The totals are 1, 1 and 3.
    expect(report).toContain('3 scripts 3 held 1 absent');
    expect(report).toContain('Mean 1.67 28% Median 1 Standard deviation 1.15 Lowest 1 Highest 3');
    expect(report).toContain('1a Find the precision. 2 33%');
    expect(report).toMatch(/1a swapped-precision-recall That is the recall\..* 2 \(67%\)/);
    expect(report).toContain('They give nothing yet for 3 written answers');
  });
});

describe('every file', () => {
  const alike = (count) =>
    graded(
      issued([PROBLEM], 6),
      Array.from({ length: count }, () => ANSWERS),
    );
  const allVoid = ['1a', '1b', '1c'].reduce((each, label) => overridden(each, '*', label, 'void'), alike(6));

  it.each([
    ['no scripts', alike(0)],
    ['one script', alike(1)],
    ['equal marks', alike(6)],
    ['nothing but void answers', allVoid],
  ])('holds no NaN for a class with %s', async (_, gradedClass) => {
    const { 'marks.xlsx': workbook, ...files } = (await resultsOf(gradedClass)).files;
    expect(workbook.length).toBeGreaterThan(0);
    expect(files['marks.csv']).toContain('student,sheet,1a,1b,1c,Q1,total');
    for (const text of Object.values(files)) expect(text).not.toMatch(/NaN|Infinity|∞|undefined|\[object/);
  });

  it('keeps markup as text in both kinds of page', async () => {
    const markup = '</title><img src=x>"{{title}}';
    const problems = [example('message-filter'), example('card-fraud'), { ...PROBLEM, title: markup }];
    const set = issued(
      problems,
      [
        { id: `a${markup}`, name: markup },
        { id: `b${markup}`, name: markup },
      ],
      markup,
    );
    const swapped = set.record.sheets
      .map((sheet) => ({ ...worked(set, sheet), '3a': markup, '3c': markup }))
      .toReversed();
    const { files } = await resultsOf(overridden(graded(set, swapped), '*', '3c', '1', markup));
    const pages = Object.keys(files).filter((path) => path.endsWith('.html'));
    expect(pages).toHaveLength(3);
    expect(files['report.html']).toContain('look swapped');
    for (const path of pages) {
      expect(files[path]).toContain('&lt;img src');
      expect(files[path]).not.toContain('<img');
    }
  });
});
