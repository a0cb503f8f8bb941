import { existsSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { workspace } from '../../support/cli.js';
import { readMoodle } from './read-moodle.js';

const mine = (title) =>
  `title: ${title}\nvariables: { x: "random(1, 99)" }\nparts: [{ prompt: "Double {{x}}.", answer: 2 * x }]\n`;
const bank = {
  'bank/one.yaml': mine('One'),
  'bank/two.yaml': mine('Two'),
  'bank/both.yaml': 'title: Both\nquestions: [{ pick: 1, from: [one, two] }]\n',
};

it('exports every problem of a paper once, says what Moodle cannot do, and gives a seed that repeats it', () => {
  const { run, read, path } = workspace(bank);
  const args = ['export', 'both', 'one', '--bank', 'bank', '--to', 'moodle', '--count', '2', '--out'];
  const { status, stdout, stderr } = run(...args, 'lms/a.xml');
  expect([status, stdout]).toEqual([0, '']);
  expect(stderr).toMatch(/4 variants of 2 problems.*no follow-through.*no fractions/s);
  expect(readMoodle(readFileSync(path('lms/a.xml'))).map(({ name }) => name)).toEqual([
    'one 001',
    'one 002',
    'two 001',
    'two 002',
  ]);
  expect(run(...args, 'b.zip', '--seed', /The seed is (\w+)/.exec(stderr)[1]).stderr).toContain(
    'ends in .xml',
  );
  expect(read('b.zip')).toBe(read('lms/a.xml'));
});

it.each([
  [['one', '--to', 'moddle', '--count', '1'], 'did you mean "moodle"?'],
  [['one', '--to', 'canvas', '--count', '0'], '1 or more'],
  [['both', '--to', 'qti21', '--count', '5001'], 'limit of 10,000 variants'],
  [['nothing-such', '--to', 'moodle', '--count', '1'], 'there is no problem or paper'],
])('refuses %j and writes nothing', (args, message) => {
  const { run, path } = workspace(bank);
  const { status, stderr } = run('export', ...args, '--bank', 'bank', '--out', 'out.xml');
  expect(status).toBe(1);
  expect(stderr).toContain(message);
  expect(existsSync(path('out.xml'))).toBe(false);
});

it('does not write over a problem file', () => {
  const { run, read } = workspace(bank);
  expect(
    run('export', 'bank/one.yaml', '--to', 'moodle', '--count', '1', '--out', 'bank/one.yaml').status,
  ).toBe(1);
  expect(read('bank/one.yaml')).toBe(mine('One'));
});
