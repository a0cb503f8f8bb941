import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import { workspace } from '../support/cli.js';
import { follow, textOf } from './follow-page.js';

const page = textOf('guide-instructor.md');

// The marks are worked out from the counts on the sheets, and the totals from the term's weights.
it('takes an instructor through a term, with the results that the guide states', () => {
  const here = workspace();
  const remaining = page.split(/^## \d\. /m).slice(1);
  const next = (heading) => {
    expect(remaining[0].split('\n')[0]).toBe(heading);
    return follow(here, remaining.shift());
  };
  const rowsOf = (name) =>
    here
      .read(name)
      .trim()
      .split(/\r?\n/)
      .map((line) => line.split(','));
  const gradebook = (folder) =>
    Object.fromEntries(
      rowsOf(`${folder}/moodle.csv`)
        .slice(1)
        .map((row) => [row[0], Number(row.at(-1))]),
    );

  expect(next('Set homework')[0]).toContain('message-filter');
  for (const name of ['homework-scorm.zip', 'homework.html'])
    expect(existsSync(here.path(`week1/${name}`))).toBe(true);

  next('Mark it');
  expect(gradebook('week1/results')).toEqual({ s01: 8, s02: 4 });

  next('Add late work');
  expect(gradebook('week1/results')).toEqual({ s01: 8, s02: 4, s03: 7.2 });

  expect(next('Settle a held script')[1]).toMatch(/^1 student is held:\n +s02: .*"s20"/s);
  expect(gradebook('week2/results')).toEqual({ s01: 10, s02: 8 });

  next('Excuse a student');
  expect(rowsOf('week2/results/marks.csv').map((row) => row.at(-1))).toEqual([
    'status',
    'settled',
    'settled',
    'excused',
  ]);

  expect(next('Hold an exam')[1]).toMatch(/^3 students are held/);
  expect(gradebook('exam/results')).toEqual({ s01: 9, s02: 8, s03: 1 });

  next('Hold a resit');
  expect(gradebook('resit/results')).toEqual({ s03: 8 });

  next('Total the term');
  expect(gradebook('totals')).toEqual({ s01: 93, s02: 80, s03: 55 });
  for (const row of rowsOf('totals/totals.csv')) expect(page).toContain(`| ${row.join(' | ')} |`);

  next('Next year');
  const seedOf = (folder) => JSON.parse(here.read(`${folder}/record.json`)).seed;
  expect(seedOf('next-year/exam')).not.toBe(seedOf('exam'));
  expect(remaining).toEqual([]);
});
