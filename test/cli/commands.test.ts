import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { workspace } from '../support/cli.js';

const SUM = `title: Adding
topics: [sums]
variables: { x: 'random(100, 900)', y: 'random(100, 900)' }
stem: Take {{x}} and {{y}}.
parts:
  - { prompt: Add them., answer: x + y, as: count }
  - { prompt: Double that., answer: 2 * (x + y), as: count, marks: 2 }
`;

function filesIn({ path, read }, folder) {
  const names = readdirSync(path(folder), { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.includes('.'),
  );
  return Object.fromEntries(names.map((name) => [name, read(`${folder}/${name}`)]));
}

describe('every command', () => {
  it.each(['list', 'generate', 'grade', 'total', 'check', 'site', 'solve', 'validate', 'new', 'export'])(
    '%s has help with an example',
    (name) => {
      expect(workspace().run(name, '--help')).toMatchObject({
        status: 0,
        stdout: expect.stringContaining(`\n  markscheme ${name} `),
      });
    },
  );

  it.each([
    [['generate', 'mesage-filter', '--out', 'o'], 'did you mean "message-filter"?'],
    [['generate', 'missing.yaml', '--out', 'o'], 'missing.yaml: there is no such file'],
    [['generate', 'message-filter', '--out', 'o', '--count', '100001'], 'limit of 100,000 sheets'],
    [['generate', 'message-filter', '--out', 'o', '--count', '0'], '1 or more'],
    [['generate', 'message-filter', '--out', 'o', '--format', 'doc'], 'there is no format "doc"'],
    [['generate', 'tex.yaml', '--out', 'o'], 'tex.yaml:4:'],
    [['generate', 'latin1.yaml', '--out', 'o'], 'save it as UTF-8'],
    [['list', '--bank', 'nowhere'], 'nowhere: there is no such file or folder'],
    [['solve', '1/0'], 'division by zero'],
    [['solve', '--tp', '1'], 'add --fp, --fn and --tn'],
    [['check', 'message-filter/AAAA-AAAA', 'a=1'], 'mistyped'],
    [['new', '../x'], 'cannot be an id'],
  ])('refuses %j with a message, and writes nothing', (args, message) => {
    const here = workspace({
      'tex.yaml': SUM.replace('Take', '$\\nonsense$'),
      'latin1.yaml': Buffer.from('title: é', 'latin1'),
    });
    const { status, stdout, stderr } = here.run(...args);
    expect([status, stdout, existsSync(here.path('o'))]).toEqual([1, '', false]);
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/\n\s+at /);
  });
});

describe('generate', () => {
  it('gives the same bytes for the same seed, and others for another', () => {
    const here = workspace();
    for (const [out, seed] of [
      ['a', '1'],
      ['b', '1'],
      ['c', '2'],
    ]) {
      here.pipe(
        '',
        'generate',
        'first-worksheet',
        '--count',
        '2',
        '--format',
        'html,md',
        '--seed',
        seed,
        '--out',
        out,
      );
    }
    expect(Object.keys(filesIn(here, 'a'))).toHaveLength(13);
    expect(filesIn(here, 'a')).toEqual(filesIn(here, 'b'));
    expect(here.read('a/answers.csv')).not.toEqual(here.read('c/answers.csv'));
  });

  it('adds sheets to a folder, keeping those issued and the answers typed', () => {
    const here = workspace({ 'sum.yaml': SUM });
    here.run('generate', 'sum.yaml', '--out', 'o');
    const sheets = filesIn(here, 'o/solutions');
    const typed = here.read('o/answers.csv').replace(',,', ',12,24');
    here.write('o/answers.csv', typed);
    expect(here.run('generate', 'sum.yaml', '--out', 'o', '--count', '3').status).toBe(0);
    expect(filesIn(here, 'o/solutions')).toMatchObject(sheets);
    expect(here.read('o/answers.csv').slice(typed.length)).toMatch(/^(\w{4},,\n){2}$/);
    expect(here.read('o/answers.csv').startsWith(typed)).toBe(true);
  });

  it('never overwrites a record with different questions', () => {
    const here = workspace({ 'sum.yaml': SUM });
    here.run('generate', 'sum.yaml', '--out', 'o', '--seed', '1');
    const record = here.read('o/record.json');
    const refusal = (...args) => here.run('generate', ...args, '--out', 'o', '--count', '2').stderr;
    expect(refusal('message-filter')).toContain('holds different questions');
    expect(refusal('sum.yaml', '--seed', '2')).toContain('another seed');
    here.write('sum.yaml', SUM.replace('x + y', 'x - y'));
    expect(refusal('sum.yaml')).toContain('has been edited since');
    expect(here.read('o/record.json')).toBe(record);
    expect(refusal('sum.yaml', '--as-issued')).toContain('1 already issued, 1 new');
    expect(here.read('o/record.json')).not.toContain('x - y');
  });

  it("makes a paper's pick once for the whole class, from problems beside it", () => {
    const paper = 'title: P\nquestions:\n  - { pick: 2, from: [a, b, message-filter] }\n';
    const here = workspace({ 'mine/p.yaml': paper, 'mine/a.yaml': SUM, 'mine/b.yaml': SUM });
    here.run('generate', 'mine/p.yaml', '--out', 'o', '--count', '4');
    expect(new Set(JSON.parse(here.read('o/record.json')).questions).size).toBe(2);
  });
});

describe('check', () => {
  function sheet() {
    const here = workspace({ 'mine/sum.yaml': SUM });
    here.run('generate', 'sum', '--bank', 'mine', '--out', 'o', '--format', 'md');
    const text = Object.entries(filesIn(here, 'o/sheets')).find(([name]) => name.endsWith('.md'))[1];
    const [, x, y] = /Take (\d+) and (\d+)/.exec(text);
    return { here, code: /sum\/\w{4}-\w{4}/.exec(text)[0], sum: Number(x) + Number(y) };
  }

  it('marks answers worked from the printed sheet', () => {
    const { here, code, sum } = sheet();
    const result = JSON.parse(
      here.run('check', code, `1a=${sum + 1}`, `B=${2 * sum + 2}`, '--bank', 'mine', '--json').stdout,
    );
    expect(result).toMatchObject({
      marks: 2,
      outOf: 3,
      answers: [{ expected: String(sum) }, { verdict: 'follow-through' }],
    });
  });

  it('takes the sheet’s whole line for the code, in quotes or not', () => {
    const { here, code, sum } = sheet();
    for (const line of [[`Question code: ${code}`], ['Question', 'code:', code]]) {
      const { stdout } = here.run('check', ...line, `a=${sum}`, '--bank', 'mine', '--json');
      expect(JSON.parse(stdout)).toMatchObject({ sheet: code, marks: 1 });
    }
  });

  it("speaks in a course's terms, but at the places that were printed", () => {
    const here = workspace({ 'course.yaml': 'decimals: 1\nterms: { accuracy: hit rate }' });
    const code = 'message-filter/9X0G-GM18';
    const { stdout, stderr } = here.pipe('0.5\n', 'check', code, '--conventions', 'course.yaml');
    expect(stderr).toMatch(/\(a\) .*hit rate/);
    expect(stdout).toContain('The answer is 0.872.');
  });

  it('asks for the answers if none are given', () => {
    const { here, code, sum } = sheet();
    const { stdout, stderr } = here.pipe(`${sum}\n\n`, 'check', code, '--bank', 'mine');
    expect(stderr).toContain('(b) Double that.');
    expect(stdout).toContain('Total: 1/3');
  });

  it('gives a second try before the key, and advice that finds the same bank', () => {
    const { here, code, sum } = sheet();
    const { stdout, stderr } = here.pipe(`${sum + 1}\n\n${sum}\n`, 'check', code, '--bank', 'mine');
    expect(stderr).toContain('Try once more');
    expect(stderr).toContain('generate sum --bank mine --out');
    expect(stdout).toContain(`(a) ${sum}: correct`);
  });

  it('lists the steps of each answer, and asks for those of a wrong one', () => {
    const here = workspace();
    const code = 'message-filter/9X0G-GM18';
    const { answers } = JSON.parse(here.run('check', code, '--steps', '--json').stdout);
    expect(answers.map(({ label }) => label)).toEqual(['a', 'b', 'c', 'd']);
    expect(answers[0].steps.at(-1)).toEqual({ ask: 'accuracy', expected: '0.872' });
    const { steps } = answers[3];
    expect(steps.map(({ ask }) => ask)).toEqual(['TP', 'FP', 'FN', 'precision', 'recall', 'F1']);
    const [precision, recall] = [steps[3].expected, steps[4].expected];
    const { stdout, stderr } = here.pipe(
      `\n${precision}\n${recall}\n\n`,
      'check',
      code,
      `b=${precision}`,
      `d=${recall}`,
      '--steps',
    );
    expect(stderr).toMatch(/That is the precision[^]*Correct/);
    expect(stdout).toMatch(/\(d\) The answer is[^]*the value of recall, at step 2/);
  });
});

describe('list, solve and new', () => {
  it("lists the user's own problem in place of a bundled one", () => {
    const { stdout } = workspace({ 'mine/card-fraud.yaml': SUM }).run(
      'list',
      '--bank',
      'mine',
      '--topic',
      'sums',
      '--json',
    );
    expect(JSON.parse(stdout)).toContainEqual({
      id: 'card-fraud',
      kind: 'problem',
      title: 'Adding',
      topics: ['sums'],
    });
  });

  it('solves a formula, or every metric of a matrix', () => {
    const { run } = workspace();
    expect(JSON.parse(run('solve', '8/11', '--decimals', '5', '--json').stdout)).toMatchObject({
      value: '0.72727',
      steps: [{}],
    });
    expect(JSON.parse(run('solve', '-2^2', '--json').stdout).value).toBe('-4.000');
    const { stdout } = run('solve', '--tp', '0', '--fp', '0', '--fn', '5', '--tn', '95');
    expect(stdout).toMatch(/^accuracy .* = 0\.950$/m);
    expect(stdout).toMatch(/^precision .* = undefined$/m);
  });

  it('starts a problem that validates, and will not overwrite it', () => {
    const { run } = workspace();
    expect(run('new', 'mine').status).toBe(0);
    expect(run('validate', 'mine.yaml')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('0 errors, 0 warnings'),
    });
    expect(run('new', 'mine')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('already exists'),
    });
  });
});
