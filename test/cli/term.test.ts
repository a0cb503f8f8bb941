import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, utimesSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { MAIN, workspace } from '../support/cli.js';

const STORED = new URL('../fixtures/format-1/', import.meta.url);

/** The key to 1b is wrongly the precision, until it is corrected. */
const PROBLEM = `title: Rates
variables:
  tp: random(50, 95)
  m: confusion(tp=tp, fp=40, fn=20, tn=860)
stem: TP is {{tp}}, FP is 40 and FN is 20.
parts:
  - { prompt: Precision?, answer: precision(m), marks: 2 }
  - { prompt: Recall?, answer: tp / (tp + 40) }
  - { type: written, prompt: Why?, marks: 3, model: Because. }
`;

const rosterOf = (...ids) => `student,email\n${ids.map((id) => `${id},s${id}@example.org\n`).join('')}`;

function totalsIn(here, path) {
  const [header, ...rows] = here
    .read(path)
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  const place = header.includes('total') ? header.indexOf('total') : header.length - 1;
  return Object.fromEntries(rows.map((row) => [row[0], row[place]]));
}

function succeeding(here) {
  return (...args) => {
    const run = here.run(...args);
    expect(run.status, run.stderr).toBe(0);
    return run.stderr;
  };
}

it('carries a class through a term, and ends with every mark right', () => {
  const here = workspace({ 'rates.yaml': PROBLEM, 'roster.csv': rosterOf('01', '02', '03', '04') });
  const run = succeeding(here);
  const issue = () =>
    run('generate', 'rates.yaml', '--roster', 'roster.csv', '--exam', '--format', 'md', '--out', 'o');
  const tp = (id) => Number(/TP is (\d+)/.exec(here.read(`o/sheets/${id}.md`))[1]);
  const [precision, recall] = [40, 20].map((other) => (id) => `${tp(id)}/${tp(id) + other}`);

  issue();
  here.write('roster.csv', rosterOf('05', '01', '02', '03', '04'));
  issue();

  here.write(
    'monday.csv',
    `Timestamp,Email Address,1a,1b,1c\n2026-11-02 10:00,s01@example.org,${precision('01')},${recall('01')},Sound\n2026-11-02 10:05,s02@example.org,0.01,${recall('02')},Vague\n`,
  );
  run('grade', 'o', 'monday.csv');
  here.write(
    'friday.csv',
    `Nummer;P;R;Warum\n03;${precision('03')};${precision('03')};Short\n04;${precision('04')};;\n`,
  );
  const columns = ['Nummer=student', 'P=1a', 'R=1b', 'Warum=1c'].flatMap((each) => ['--column', each]);
  run('grade', 'o', 'friday.csv', '--add', ...columns);

  here.write(
    'late.yaml',
    `student: '05'\nanswers: {1a: ${precision('05')}, 1b: ${recall('05')}, 1c: Late but sound}\n`,
  );
  expect(run('grade', 'o', 'late.yaml')).not.toContain('upload the marks');

  here.write(
    'o/overrides.csv',
    'student,label,marks,note\n01,1c,3,\n02,1c,1,\n03,1c,2,\n04,1c,0,\n05,1c,3,\n05,total,-50%,Late\n',
  );
  expect(run('grade', 'o')).toContain('upload the marks');

  here.write('again.csv', `student,1a,1b,1c\n02,${precision('02')},${recall('02')},Much better\n`);
  expect(here.run('grade', 'o', 'again.csv').stdout).toContain(
    'the mark of 1 for 1c was not given for the answer',
  );
  expect(here.read('o/results/review.csv')).toContain('Much better');
  here.write('o/overrides.csv', here.read('o/overrides.csv').replace('02,1c,1,', '02,1c,2.5,'));

  here.write('roster.csv', 'student,left\n04,yes\n');
  issue();
  here.write('rates.yaml', PROBLEM.replace('tp / (tp + 40)', 'recall(m)'));
  run('grade', 'o', '--rekey');
  here.write('rates.yaml', '');
  expect(run('grade', 'o', 'late.yaml', '--add')).toContain('that --rekey corrected');

  const stayers = { '01': '6', '02': '5.5', '03': '4', '05': '3' };
  expect(totalsIn(here, 'o/results/marks.csv')).toEqual({ ...stayers, '04': '2' });
  expect(totalsIn(here, 'o/results/moodle.csv')).toEqual(stayers);
});

describe('a folder of format 1', () => {
  it('carries on from its first release, which kept no copies', () => {
    const here = workspace();
    const run = succeeding(here);
    cpSync(new URL('graded', STORED), here.dir, { recursive: true });
    here.write('roster.csv', `${here.read('roster.csv')}0432,Student 4,s04@example.org\n`);
    run('generate', 'rates.yaml', '--roster', 'roster.csv', '--exam', '--format', 'md', '--out', 'class');
    here.write('late.csv', 'student,1a\n0431,0.667\n');
    run('grade', 'class', 'form.csv', 'late.csv');
    run('grade', 'class');
    expect(totalsIn(here, 'class/results/marks.csv')).toEqual({
      '0429': '4',
      '0430': '0',
      '0431': '2',
      '0432': '',
    });
    expect(here.read('class/results/review.csv')).toMatch(/^0430,1b,,,.*mark of 1 for 1b \(""Draft/m);
  });

  it('marks its received files, and knows which text each written mark was for', () => {
    const here = workspace();
    cpSync(new URL('graded', STORED), here.dir, { recursive: true });
    cpSync(new URL('received', STORED), here.path('class/received'), { recursive: true });
    const totals = (...args) =>
      JSON.parse(here.run('grade', 'class', ...args, '--json').stdout).results.map(({ marks }) => marks);
    expect(totals()).toEqual([4, 0, 2]);
    here.write('form.csv', here.read('form.csv').replace('Of those flagged', 'Another answer'));
    expect(totals('form.csv', '--add')).toEqual([2, 0, 2]);
    // The correction makes 1a worth 4 marks.
    cpSync(new URL('corrections.json', STORED), here.path('class/received/corrections.json'));
    expect(totals()).toEqual([6, 0, 4]);
  });
});

it("tells a person's edit from a run's own file by the checksums of format 1", () => {
  const here = workspace();
  cpSync(new URL('graded', STORED), here.dir, { recursive: true });
  cpSync(new URL('checksums.json', STORED), here.path('class/checksums.json'));
  here.write('class/results/marks.csv', `${here.read('class/results/marks.csv')}Edited`);
  const said = succeeding(here)('grade', 'class', 'form.csv');
  expect(said).toMatch(/results\/marks.csv.* set aside/);
  expect(said).not.toContain('0430.html');
});

describe('the lock', () => {
  function stored() {
    const here = workspace();
    cpSync(new URL('graded', STORED), here.dir, { recursive: true });
    return here;
  }

  it('makes runs at once take turns, so that none loses a file', async () => {
    const here = stored();
    const answers = { '0429': '60/100', '0430': '89/129', '0431': '80/120' };
    const runs = Object.entries(answers).map(([id, answer]) => {
      here.write(`${id}.csv`, `student,1a\n${id},${answer}\n`);
      return once(
        spawn(process.execPath, [MAIN, 'grade', 'class', `${id}.csv`, '--add'], {
          cwd: here.dir,
          stdio: 'ignore',
        }),
        'exit',
      );
    });
    expect((await Promise.all(runs)).map(([status]) => status)).toEqual([0, 0, 0]);
    expect(readdirSync(here.path('class/results/feedback'))).toEqual(['0429.html', '0430.html', '0431.html']);
  });

  it.each([
    ['a run that was killed', []],
    ['a studio that was closed', ['studio']],
  ])('does not outlast %s', (_, files) => {
    const here = stored();
    const aMomentAgo = new Date(Date.now() - 9000);
    mkdirSync(here.path('class/.lock'));
    for (const name of files) here.write(`class/.lock/${name}`, '');
    utimesSync(here.path('class/.lock'), aMomentAgo, aMomentAgo);
    expect(here.run('grade', 'class', 'form.csv').status).toBe(0);
    expect(existsSync(here.path('class/.lock'))).toBe(false);
  });
});
