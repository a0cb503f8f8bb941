import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { workspace } from '../support/cli.js';

const DEMO = fileURLToPath(new URL('../../dist/cli/demo.js', import.meta.url));
const start = ({ dir }) => spawnSync(process.execPath, [DEMO], { cwd: dir, encoding: 'utf8' });

describe('npm start', () => {
  it('marks a sample class with every kind of answer, names files that exist, and can be run again', () => {
    const folder = workspace();
    const first = start(folder);
    expect(first.status).toBe(0);
    const named = first.stdout
      .split('Open these:')[1]
      .match(/out\S+/g)
      .filter((word) => word.includes('.'));
    expect(named.length).toBeGreaterThan(3);
    expect(named.filter((path) => !existsSync(folder.path(path)))).toEqual([]);

    const { results } = JSON.parse(folder.run('grade', 'out', 'out/sample-responses.csv', '--json').stdout);
    const answers = results.flatMap((result) => result.answers);
    expect(answers.map(({ verdict }) => verdict)).toEqual(
      expect.arrayContaining(['correct', 'imprecise', 'follow-through', 'incorrect', 'unreadable', 'blank']),
    );
    expect(answers.map(({ mistake }) => mistake)).toContain('swapped-precision-recall');
    expect(folder.read('out/results/feedback/s02.html')).toContain('Follow-through');

    expect(folder.read('out/results/moodle.csv').trim().split('\n')).toHaveLength(1 + 11);
    expect(results.map(({ status }) => status)).not.toContain('held');

    const marks = folder.read('out/results/marks.csv');
    expect(start(folder).status).toBe(0);
    expect(folder.read('out/results/marks.csv')).toBe(marks);
  });

  it("leaves another paper's record in the folder alone", () => {
    const folder = workspace();
    folder.run('generate', 'message-filter', '--out', 'out');
    const record = folder.read('out/record.json');
    expect(start(folder)).toMatchObject({ status: 1, stderr: expect.stringContaining('move or delete it') });
    expect(folder.read('out/record.json')).toBe(record);
  });
});
