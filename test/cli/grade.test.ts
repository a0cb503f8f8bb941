import { existsSync, readdirSync, renameSync, rmSync, truncateSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { workspace } from '../support/cli.js';

/** The key to 1a is wrongly 0.800 (the recall) until it is corrected to 0.667. */
const PROBLEM = `title: Rates
variables: { m: 'confusion(tp=80, fp=40, fn=20, tn=860)' }
parts:
  - { prompt: Precision?, answer: recall(m) }
  - { type: written, prompt: Why?, marks: 3, model: Because. }
`;

function issued() {
  const space = workspace({
    'mine/message-filter.yaml': PROBLEM,
    'roster.csv': 'student,name\n0429,Student A\n0430,Student B\n0431,Student C\n',
    'r.csv': 'student,1a,1b\n0429,0.667,Because\n0430,0.8,\n',
  });
  space.run('generate', 'mine/message-filter.yaml', '--roster', 'roster.csv', '--out', 'o', '--format', 'md');
  return { ...space, grade: (...args) => space.run('grade', 'o', ...args) };
}

const totals = ({ stdout }) => JSON.parse(stdout).results.map(({ student, marks }) => [student, marks]);

describe('grade', () => {
  it('only prints with --json', () => {
    const { grade, path, read } = issued();
    const { results, warnings } = JSON.parse(grade('o/answers.csv', 'r.csv', '--json').stdout);
    expect(warnings).toEqual([]);
    expect(results[1]).toEqual({
      student: '0430',
      sheet: JSON.parse(read('o/record.json')).sheets[1].id,
      status: 'held',
      marks: 1,
      outOf: 4,
      answers: [
        {
          label: '1a',
          given: '0.8',
          expected: '0.800',
          verdict: 'correct',
          marks: 1,
          outOf: 1,
          feedback: 'Correct.',
        },
        {
          label: '1b',
          given: '',
          expected: '',
          verdict: 'unmarked',
          marks: 0,
          outOf: 3,
          feedback: expect.any(String),
        },
      ],
    });
    expect(existsSync(path('o/results'))).toBe(false);
  });

  it('takes marks from review to overrides, lists the changes, and leaves nothing stale', () => {
    const { grade, read, write, path } = issued();
    const first = grade('r.csv');
    expect(first.stdout).toContain('Marked 2 scripts; 2 held; 1 absent.');
    expect(first.stdout).toMatch(
      /^2 students are held:\n.*0430.*\n.*--accept blank-answer.*\n.*0429.*\n.*review.csv/,
    );
    expect(first.stderr).toMatch(/Wrote .*review.csv.*\nNext: settle the 2 students.*\n$/);

    write('o/results/review.csv', read('o/results/review.csv').replace('0429,1b,,', '0429,1b,2,Fair'));
    write('o/results/mine.txt', 'Keep me');
    const pasted = read('o/results/review.csv');
    write('o/overrides.csv', pasted);
    write('r.csv', 'student,1a,1b\n0429,0.667,Because\n');
    expect(grade('r.csv')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/"0430".*--add.*--replace/),
    });
    expect(grade('r.csv', '--replace').stdout).toMatch(/0429 +1b +unmarked -> 2/);
    expect(read('o/results/changes.csv')).toBe(
      'student,label,before,after\n0429,1b,,2\n0429,total,0,2\n0430,total,1,\n',
    );
    expect(readdirSync(path('o/results/feedback'))).toEqual(['0429.html']);
    expect(read('o/overrides.csv')).toBe(pasted);

    expect(grade('r.csv').stdout).toContain('No mark has changed');
    expect(existsSync(path('o/results/changes.csv'))).toBe(false);
    expect(read('o/results/mine.txt')).toBe('Keep me');
  });

  it('recovers the earlier results from a run that was cut short, and keeps them when it refuses', () => {
    const { grade, path, read, write } = issued();
    grade('r.csv');
    const marks = read('o/results/marks.csv');
    expect(grade('missing.csv').status).toBe(1);
    expect(read('o/results/marks.csv')).toBe(marks);

    renameSync(path('o/results'), path('o/.results-earlier'));
    write('o/.results-new/feedback/left.html', '');
    expect(grade('r.csv').stdout).toContain('No mark has changed');
    expect(readdirSync(path('o/results/feedback'))).toEqual(['0429.html', '0430.html']);
    expect(readdirSync(path('o')).filter((name) => name.startsWith('.'))).toEqual([]);
  });

  it("uses today's answers only with --rekey, from the user's own file", () => {
    const { grade, read, write, path } = issued();
    const record = read('o/record.json');
    write('mine/message-filter.yaml', PROBLEM.replace('recall(m)', 'precision(m)'));
    expect(totals(grade('r.csv', '--json'))).toEqual([
      ['0429', 0],
      ['0430', 1],
    ]);
    expect(grade('r.csv', '--rekey').stdout).toMatch(/0429 +\w+ +1\/4/);
    expect(grade('r.csv').stdout).toMatch(/0429 +\w+ +1\/4/);

    renameSync(path('mine'), path('moved'));
    expect(grade('r.csv', '--rekey')).toMatchObject({ status: 1, stderr: expect.stringContaining('--bank') });
    expect(totals(grade('r.csv', '--rekey', '--bank', 'moved', '--json'))).toEqual([
      ['0429', 1],
      ['0430', 0],
    ]);
    expect(read('o/record.json')).toBe(record);
  });

  it("reads a folder of students' files, whatever is wrong with one", () => {
    const { grade, write } = issued();
    write('in/a/answers.yaml', 'student: 0429\nanswers:\n  1a: 0.80\n');
    write('in/b.json', '{"student": "0430", "answers": {');
    write('in/c.pdf', '');
    const run = grade('in', '--json');
    expect(totals(run)).toEqual([['0429', 1]]);
    expect(JSON.parse(run.stdout).warnings).toEqual([
      expect.stringMatching(/b.json:1:\d+: not marked/),
      expect.stringMatching(/c.pdf: not marked/),
    ]);
  });

  it('refuses what it cannot read, by name', () => {
    const { grade, write, path } = issued();
    const refusal = (...args) => {
      const { status, stderr } = grade(...args);
      return status === 1 && stderr;
    };
    write('latin.csv', Buffer.from('student,1a\nélève,1', 'latin1'));
    expect(refusal('latin.csv')).toMatch(/not UTF-8.*CSV UTF-8/);
    write('huge.csv', '');
    truncateSync(path('huge.csv'), 200_000_001);
    expect(refusal('huge.csv')).toContain('limit of 200 MB');
    expect(refusal('r.csv', '--column', 'studnet=email')).toContain('did you mean "student"?');
    write('odd.csv', 'student,P,R\n0429,1,1');
    expect(refusal('odd.csv')).toContain('rename them; or map each with --column');
    rmSync(path('o/record.json'));
    expect(refusal('r.csv')).toContain('there is no record here');
  });
});

describe('generate --roster', () => {
  it("adds a late student without changing anyone else's sheet", () => {
    const { run, read, write } = issued();
    const sheets = () => JSON.parse(read('o/record.json')).sheets;
    const before = sheets();
    write('roster.csv', 'student,name\n0001,Student D\n0431,Student C\n0430,Student B\n0429,Student A\n');
    run('generate', 'mine/message-filter.yaml', '--roster', 'roster.csv', '--out', 'o', '--format', 'md');
    expect(sheets()).toEqual([
      ...before,
      expect.objectContaining({ student: { id: '0001', name: 'Student D' } }),
    ]);
    expect(run('generate', 'x', '--roster', 'roster.csv', '--count', '2', '--out', 'p').stderr).toContain(
      'cannot be used with',
    );
  });
});
