import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { workspace } from '../support/cli.js';
import { RATES } from '../support/class.js';

const SECRET = RATES.replace('title: Rates', 'title: Secret');
const SITE = ['site', 'card-fraud'];
const exportTo = (to) => ['export', 'card-fraud', '--count', '1', '--to', to];

describe('site', () => {
  it('holds your own problems only when they, their folder or your paper is named', () => {
    const { run, read } = workspace({
      'mine/secret.yaml': SECRET,
      'quiz.yaml': 'title: Quiz\nquestions: [secret]',
    });
    const holds = (...names) => {
      expect(run('site', ...names, '--bank', 'mine', '--out', 'p.html').status).toBe(0);
      return read('p.html').includes('"title":"Secret"');
    };
    expect([holds(), holds('secret'), holds('mine'), holds('quiz.yaml')]).toEqual([false, true, true, true]);
  });

  it('does not let an unnamed problem in by way of a bundled id', () => {
    const { run } = workspace({ 'mine/card-fraud.yaml': SECRET });
    const { status, stderr } = run(
      'site',
      'message-filter',
      '--bundled',
      '--bank',
      'mine',
      '--out',
      'p.html',
    );
    expect([status, stderr]).toEqual([1, expect.stringContaining('card-fraud.yaml would be published')]);
  });
});

describe('--out', () => {
  it('replaces what the same command wrote', () => {
    const { run } = workspace();
    for (const args of [
      ...['moodle', 'canvas', 'qti21', 'moodle'].map((to) => [...exportTo(to), '--out', 'pool']),
      ...Array(2).fill(['studio', '--out', 's.html']),
    ])
      expect(run(...args).status).toBe(0);
    expect(run(...SITE, '--out', 's.html').stderr).toContain('"site" did not write');
  });

  it('replaces nothing else', () => {
    const { run, read, write } = workspace({ 'index.html': '<p>Mine</p>', 'bank.xml': '<quiz></quiz>' });
    write(
      'course.zip',
      zipSync({ 'imsmanifest.xml': new TextEncoder().encode('<manifest identifier="m"/>') }),
    );
    run('generate', 'card-fraud', '--out', 'week');
    for (const args of [
      [...exportTo('moodle'), 'week/record.json'],
      [...exportTo('moodle'), 'bank.xml'],
      [...exportTo('canvas'), 'course.zip'],
      [...SITE, 'index.html'],
      [...SITE, 'week/sheets/practice.html'],
      ['studio', 'week/sheets/practice.html'],
    ]) {
      const path = args.pop();
      const before = read(path);
      const { status, stderr } = run(...args, '--out', path);
      expect([status, stderr.includes('did not write'), read(path) === before]).toEqual([1, true, true]);
    }
  });
});

it('publishes no problem of the user’s own that only a topic reaches', () => {
  const here = workspace({
    'own/secret.yaml': 'title: Secret\ntopics: [screening]\nparts: [{ prompt: One?, answer: 1 }]\n',
    'quiz.yaml': 'title: Quiz\nquestions: [{ pick: 1, topics: [screening] }]\n',
  });
  const { stderr } = here.run('site', 'quiz.yaml', '--bank', 'own', '--out', 'site.html');
  expect(stderr).toContain('secret.yaml would be published because of a pick by topic');
});
