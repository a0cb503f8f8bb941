import { cpSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { workspace } from './support/cli.js';

// What a user stored with the first release. These files never change; a new format gets a folder of its own.
const FORMAT_1 = new URL('fixtures/format-1/', import.meta.url);

function stored() {
  const here = workspace();
  cpSync(FORMAT_1, here.dir, { recursive: true });
  return here;
}

describe('format 1', () => {
  it('problems and papers validate', () => {
    expect(stored().run('validate', 'bank')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('2 files: 0 errors'),
    });
  });

  it('a record gives the same marks, with no problem file in sight', () => {
    const { results } = JSON.parse(stored().run('grade', 'class', 'class/answers.csv', '--json').stdout);
    const marks = results.map(({ student, marks: total, answers }) => [
      student,
      {
        total,
        answers: answers.map((each) => `${each.label} ${each.expected} ${each.verdict} ${each.marks}`),
      },
    ]);
    expect(Object.fromEntries(marks)).toEqual(
      JSON.parse(readFileSync(new URL('class/marks.json', FORMAT_1), 'utf8')),
    );
  });

  it('a record takes a late student, and keeps the sheets that it holds', () => {
    const here = stored();
    const before = JSON.parse(here.read('class/record.json')).sheets;
    here.write('late.csv', 'student\ns9\n');
    expect(here.run('generate', 'bank/paper.yaml', '--roster', 'late.csv', '--out', 'class').status).toBe(0);
    expect(JSON.parse(here.read('class/record.json')).sheets).toEqual([
      ...before,
      expect.objectContaining({ student: { id: 's9' } }),
    ]);
  });
});
