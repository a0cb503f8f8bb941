import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { workspace } from '../support/cli.js';
import { FILTER } from './examples.js';

const contentsIn = (html) => JSON.parse(/id="contents">(.*?)<\/script>/s.exec(html)[1]);
const idsIn = (html) => contentsIn(html).problems.map(({ id }) => id);

describe('site', () => {
  it('holds the whole bank and the user’s own problems in under 2 MB, with its libraries’ licences', () => {
    const { run, read } = workspace({ 'mine/filter.yaml': FILTER });
    expect(run('site', 'mine', '--bundled', '--out', 'www/p.html').status).toBe(0);
    const html = read('www/p.html');
    const { problems, papers } = contentsIn(html);
    const listed = JSON.parse(run('list', '--bank', 'mine', '--json').stdout).map(({ id }) => id);
    expect(
      new Set(
        [...problems.filter(({ replacedBy }) => !replacedBy), ...papers].map(
          ({ id, bundledAs }) => bundledAs ?? id,
        ),
      ),
    ).toEqual(new Set(listed));
    expect(Buffer.byteLength(html)).toBeLessThan(2_000_000);
    for (const name of ['preact', 'temml', 'markdown-it', 'pure-rand'])
      expect(html).toMatch(new RegExp(`\\n${name}\\n\\n[^]{0,60}Copyright`));
  });

  it('holds a named paper with every problem that it may pick, under its credits', () => {
    const { run, read } = workspace({
      'filter.yaml': FILTER,
      'quiz.yaml':
        'title: Quiz\nmarking: { imprecise: 0 }\nquestions: [{ pick: 1, from: [filter, card-fraud] }]',
    });
    run('site', 'quiz.yaml', '--out', 'p.html');
    expect(idsIn(read('p.html'))).toEqual(['card-fraud', 'filter']);
    expect(contentsIn(read('p.html'))).toMatchObject({ title: 'Quiz', credits: { imprecise: '0' } });
  });

  it('gives the same bytes wherever the problems lie, with nothing of the author’s paths or comments', () => {
    const source = `# A private note.${FILTER}`;
    const { run, pipe, read, path } = workspace({
      'secret-folder/filter.yaml': source,
      'filter.yaml': source,
    });
    run('site', path('secret-folder/filter.yaml'), 'card-fraud', '--out', 'one.html');
    pipe('', 'site', 'card-fraud', 'filter.yaml', 'card-fraud', '--out', 'two.html');
    expect(read('one.html') === read('two.html')).toBe(true);
    expect(/secret-folder|private note|node_modules/.test(read('one.html'))).toBe(false);
  });

  it.each([
    [['mesage-filter', '--out', 'p.html'], /did you mean "message-filter"/],
    [['never.yaml', '--out', 'p.html'], /never\.yaml:\d+:\d+: "x > 5" does not hold/],
    [['filter.yaml', 'other/filter.yaml', '--out', 'p.html'], /have the same id/],
    [['filter.yaml', '--out', 'filter.yaml'], /is not a web page/],
  ])('refuses %j, and writes nothing', (args, message) => {
    const { run, read, path } = workspace({
      'filter.yaml': FILTER,
      'other/filter.yaml': FILTER.replace('80', '81'),
      'never.yaml': 'title: T\nvariables: { x: 1 }\nrequire: [x > 5]\nparts: [{ prompt: P, answer: x }]',
    });
    const { status, stderr } = run('site', ...args);
    expect([status, existsSync(path('p.html')), read('filter.yaml')]).toEqual([1, false, FILTER]);
    expect(stderr).toMatch(message);
  });
});

describe('generate', () => {
  it('writes the page beside practice sheets, from the problems as issued', () => {
    const { run, read, write } = workspace({ 'filter.yaml': FILTER });
    run('generate', 'filter.yaml', '--out', 'week');
    const issued = read('week/sheets/practice.html');
    expect(idsIn(issued)).toEqual(['filter']);
    write('filter.yaml', FILTER.replace('80', '81'));
    expect(run('generate', 'filter.yaml', '--out', 'week', '--count', '2', '--as-issued').status).toBe(0);
    expect(read('week/sheets/practice.html') === issued).toBe(true);
  });

  it('writes none for an exam', () => {
    const { run, path } = workspace();
    expect(run('generate', 'card-fraud', '--exam', '--out', 'exam').status).toBe(0);
    expect(existsSync(path('exam/sheets/practice.html'))).toBe(false);
  });
});
